// The two hives, for the kiosk.
import { html, range, svg, when } from "/dom.js";
import {
  badge,
  bee,
  die,
  drop,
  flower,
  hexagon,
  icon,
  label,
  placed,
  shape,
  wasp,
} from "/pieces.js";

const shield = () => [
  shape("M20 3l14 5v12q0 12-14 17Q6 32 6 20V8z", "#9cc7e8"),
  hexagon(".gold", 20, 19, 7),
];

function spots(count) {
  const rows = count <= 19 ? [3, 4, 5, 4, 3] : [4, 5, 6, 7, 6, 5, 4];
  const scale = 5 / rows.length;
  const across = (width, row) =>
    range(width).map((at) => [
      100 + (at - (width - 1) / 2) * 38 * scale,
      92 + (row - (rows.length - 1) / 2) * 33 * scale,
      21 * scale,
    ]);
  return rows.flatMap(across).slice(0, count);
}

function hive({ saying, touch, seat }, player, own) {
  const used = [...player.combs, ...player.crossed_out];
  const combs = spots(used.length + player.free_combs).map(([x, y, radius], at) => {
    const live = at < player.combs.length;
    const taking =
      live && own !== seat ? [...saying("erase", used[at]), ...saying("steal", used[at])] : [];
    const banking = at === used.length && own === seat ? saying("bank") : [];
    const comb = svg(
      "g",
      hexagon(live ? ".gold" : at < used.length ? ".spoilt" : ".empty", x, y, radius),
      at < used.length && label("", x, y, radius * 0.8, live ? used[at] : "✕"),
      banking.length > 0 && label("", x, y, radius, "+"),
      hexagon(".ring", x, y, radius - 2),
    );
    return touch(comb, [...taking, ...banking]);
  });
  return svg("svg.hive", { viewBox: "0 0 200 184" }, combs);
}

function sheet(table, player, own) {
  const { saying, touch, seat, view, names } = table;
  const store = (picture, count, title, moves) =>
    touch(
      html(".store", icon(picture), html("b", count), html("small", title)),
      own === seat ? moves : [],
    );
  return html(
    `.mat.seat${own}${when(view.waiting.includes(own), ".moving")}`,
    badge(own, names[own]),
    hive(table, player, own),
    html(
      ".jar",
      html("progress", { max: 100, value: player.honey }),
      html("b", `${player.honey} of 100 litres`),
    ),
    html(
      ".stores",
      store(flower(), player.nectar, `swarm at ${player.nectar + 23 - (player.nectar % 23)}`, [
        ...saying("nectar"),
        ...saying("keep"),
      ]),
      store(shield(), player.guardians, "guards", saying("guard")),
      store(wasp("#f7b92b"), player.wasps, "wasp marks", [
        ...saying("wasp"),
        ...saying("bank", null, "wasp"),
        ...saying("cancel"),
      ]),
    ),
  );
}

export const draw = (table) => [
  html(
    ".throw.rolled",
    table.view.dice.map(die),
    table.view.threshold && html("small", `Bank with a guardian from ${table.view.threshold}`),
  ),
  html(
    ".sheets",
    table.view.players.map((player, own) => sheet(table, player, own)),
  ),
];

export const emblem = () =>
  svg(
    "svg.honey-nectar",
    { viewBox: "0 0 100 100" },
    shape("M0 0h100v100H0z", "#ffe9a8"),
    [
      [35, 42],
      [65, 42],
      [50, 68],
      [20, 68],
      [80, 68],
    ].map(([x, y], at) => hexagon(at < 3 ? ".gold" : ".empty", x, y, 16.5)),
    placed(icon(drop("#fff3c9")), 40, 57, 20),
    label("", 35, 42, 13, 8),
    label("", 65, 42, 13, 12),
    bee(56, 2, 30),
    placed(icon(flower()), 8, 5, 24),
  );
