// The moon and its tunnels, for the kiosk.
import { groupBy, html, range, svg, when } from "/dom.js";
import { badge, bee, die, disc, drop, icon, label, placed, shape, tally } from "/pieces.js";

const CELL = 20;
const HEADINGS = { up: [-1, 0, "↑"], down: [1, 0, "↓"], left: [0, -1, "←"], right: [0, 1, "→"] };
const FINDS = {
  h: ["honey", () => drop("#f7b92b")],
  c: [
    "chocolate",
    () => [shape("M9 5h22v30H9z", "#8a4f2a"), shape("M20 5v30M9 15h22M9 25h22", "none")],
  ],
  g: [
    "gummy",
    () => [
      [
        [12, 7],
        [28, 7],
        [11, 34],
        [29, 34],
      ].map(([x, y]) => disc(x, y, 4.5, "#ee4b52")),
      disc(20, 27, 10, "#ee4b52"),
      disc(20, 13, 8.5, "#ee4b52"),
    ],
  ],
  m: [
    "marshmallow",
    () => [
      shape("M8 12v17c0 8 24 8 24 0V12z", "#fbc6dc"),
      shape("M8 12c0-8 24-8 24 0s-24 8-24 0z", "white"),
    ],
  ],
  y: [
    "candy",
    () => [
      shape("M2 11l36 18V11L2 29z", "#a9e4ee"),
      disc(20, 20, 10, "#35b4cf"),
      shape("M15 25l10-10", "none", { stroke: "white", "stroke-width": 3 }),
    ],
  ],
  p: [
    "pickles",
    () => [
      shape("M9 25Q20 22 24 9c3-8 14-4 11 5Q30 32 13 36c-9 1-11-9-4-11z", "#5da03f"),
      shape("M28 15v.1M23 24v.1M15 30v.1", "none", { "stroke-width": 2.6 }),
    ],
  ],
};

const middle = ([row, column]) => [(column + 0.5) * CELL, (row + 0.5) * CELL];
const square = (classes, [row, column], inset = 0) =>
  svg(`rect${classes}`, {
    x: column * CELL + inset,
    y: row * CELL + inset,
    width: CELL - 2 * inset,
    height: CELL - 2 * inset,
    rx: 4,
  });

function spacesOf({ words: [, start, direction, length] }) {
  const [down, across] = HEADINGS[direction];
  return range(Number(length)).map((at) => [
    start.slice(1) - 1 + at * down,
    start.charCodeAt(0) - 97 + at * across,
  ]);
}

function tunnels(dug) {
  const touching = (one, other) => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) <= 1;
  const joints = dug.flatMap((one) =>
    dug.filter((other) => touching(one, other)).map((other) => `M${middle(one)}L${middle(other)}`),
  );
  return svg("path.tunnel", { d: joints.join("") });
}

// First the spaces where a dig can begin. Once one is touched, its digs, each by its last space.
function offers({ saying, touch, narrowed }) {
  const digs = saying("dig");
  const byStart = groupBy(digs, ({ words }) => words[1]);
  if (byStart.size > 1 || !narrowed)
    return [...byStart.values()].map((own) =>
      touch(svg("g", square(".ring", spacesOf(own[0])[0], 1)), own, { preview: true }),
    );
  return digs.toReversed().map((dig) => {
    const spaces = spacesOf(dig);
    return touch(
      svg(
        "g",
        svg("path.plan", { d: `M${middle(spaces[0])}L${middle(spaces.at(-1))}` }),
        square(".ring", spaces.at(-1), 1),
      ),
      [dig],
    );
  });
}

function moon(table, seat) {
  const { sheet, starts, players, single_entrance } = table.view;
  const [rows, columns, { dug }] = [sheet.length, sheet[0].length, players[seat]];
  const spaces = sheet
    .flatMap((line, row) => [...line].map((sign, column) => [sign, [row, column]]))
    .filter(([sign]) => sign !== " ");
  const arrow = ([row, column, direction]) => {
    const [down, across, sign] = HEADINGS[direction];
    return label(".arrow", ...middle([row - 0.85 * down, column - 0.85 * across]), 13, sign);
  };
  return svg(
    `svg.moon.seat${seat}`,
    { viewBox: `-27 -27 ${columns * CELL + 45} ${rows * CELL + 45}` },
    svg("ellipse.crust", {
      cx: (columns * CELL) / 2,
      cy: (rows * CELL) / 2,
      rx: (columns + 1.5) * 10,
      ry: (rows + 1.5) * 10,
    }),
    range(columns).map((column) =>
      label(".index", (column + 0.5) * CELL, -22, 8, String.fromCharCode(97 + column)),
    ),
    range(rows).map((row) => label(".index", -21, (row + 0.5) * CELL, 8, row + 1)),
    spaces.map(([sign, space]) =>
      square(sign === "#" ? ".chunk" : ".soil", space, sign === "#" ? 0 : 0.7),
    ),
    !(single_entrance && dug.length) && starts.map(arrow),
    tunnels(dug),
    spaces
      .filter(([sign]) => FINDS[sign])
      .map(([sign, [row, column]]) =>
        placed(icon(FINDS[sign][1]()), column * CELL + 2, row * CELL + 2, CELL - 4),
      ),
    seat === table.seat && offers(table),
  );
}

export function draw(table) {
  const { view, names, memory } = table;
  const seat = memory.looking ?? table.seat ?? 0;
  const tab = (player, at) =>
    html(
      `.mat.seat${at}${when(at === seat, ".moving")}`,
      { onclick: () => ((memory.looking = at), table.redraw()) },
      badge(at, names[at]),
      html("b", player.score),
    );
  const timer =
    view.timer === null
      ? "No timer yet"
      : view.timer
        ? `Timer ${"●".repeat(view.timer)}${when(view.timer_runs_again, " + again")}`
        : "Last turn!";
  const finds = Object.values(FINDS).map(([name, picture]) =>
    tally(icon(picture()), view.players[seat][name], name),
  );
  return [
    html(
      ".status",
      html("span.rolled", view.die && die(view.die)),
      html(".facts", html("b", timer), html("span", `${view.players[seat].slots} slots for a 1`)),
      html(".finds", finds),
    ),
    html(".sky", moon(table, seat), html(".diggers", view.players.map(tab))),
  ];
}

export const emblem = () =>
  svg(
    "svg.honey-moon",
    { viewBox: "0 0 100 100" },
    shape("M0 0h100v100H0z", "#2e2a5c"),
    [
      [10, 12],
      [88, 86],
      [8, 84],
      [60, 5],
    ].map(([x, y]) => disc(x, y, 1.3, "white")),
    disc(48, 54, 38, "#f6e3a6"),
    shape("M40 22v34h30M40 56v18", "none", {
      stroke: "#b85c00",
      "stroke-width": 13,
      "stroke-linecap": "round",
    }),
    [
      ["h", 32, 64],
      ["g", 61, 47],
      ["y", 55, 27],
      ["c", 15, 45],
      ["p", 54, 68],
    ].map(([sign, x, y]) => placed(icon(FINDS[sign][1]()), x, y, 16)),
    bee(69, 3, 28),
  );
