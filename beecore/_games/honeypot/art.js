// Cards, folders and tableaux, for the kiosk.
import { groupBy, html, range, svg, when } from "/dom.js";
import { badge, bee, disc, hexagon, icon, label, placed, shape, tally } from "/pieces.js";

const paper = (fill, text) => [
  shape("M9 3h16l7 7v27H9z", fill),
  shape("M25 3v7h7", "none"),
  label("", 20.5, 24, 15, text),
];
const berries = () => [
  shape("M20 14q-1-9 9-10 0 8-9 10z", "#6bb35a"),
  [
    [13, 20],
    [27, 20],
    [20, 30],
  ].map(([x, y]) => disc(x, y, 7.5, "#7d62c9")),
];
const mask = (mark) => [
  shape("M3 7q17-6 34 0 0 14-10 14-5 0-7-5-2 5-7 5Q3 21 3 7z", "#54486b"),
  disc(12.5, 12, 3.4, "white"),
  disc(27.5, 12, 3.4, "white"),
  label("", 20, 31, 17, mark),
];
const PICTURES = {
  good: (value) => paper("#c9ecb4", `+${value}`),
  bad: (value) => paper("#f7b4a8", `−${value}`),
  disguise: (mark) => mask(mark === "wild" ? "★" : mark.toUpperCase()),
  berry: berries,
  codebook: () => [
    shape("M8 4h24v32H11q-3 0-3-3z", "#4b86c2"),
    shape("M8 33q0-3 3-3h21v6H11q-3 0-3-3z", "white"),
    label(".pale", 20, 17, 15, "#"),
  ],
  honeycomb: () =>
    [
      [12, 14],
      [28, 14],
      [20, 28],
    ].map(([x, y]) => hexagon(".wax", x, y, 9)),
  dipper: () => [
    shape("M35 4L18 21", "none", { "stroke-width": 4 }),
    disc(14, 25, 10, "#f7b92b"),
    shape("M7 20l12 12M11 16l12 12M5 26l8 8", "none"),
  ],
  "wire tap": () => [
    shape("M7 24v-5a13 13 0 0 1 26 0v5", "none", { "stroke-width": 3.5 }),
    shape("M4 21h8v14H4zM28 21h8v14h-8z", "#8fce76"),
  ],
  "spy camera": () => [
    shape("M4 12h9l3-5h8l3 5h9v21H4z", "#8a7fa3"),
    disc(20, 22, 7, "#e4f3f7"),
    disc(20, 22, 2.5, "#3d2610"),
  ],
  "berry jammer": () => [
    shape("M10 12h20l3 6v18H7V18z", "#7d62c9"),
    shape("M9 5h22v7H9z", "#f7b4a8"),
    shape("M22 16l-8 10h6l-2 8 8-11h-6z", "#ffd95a"),
  ],
  "blind swap": () => [
    shape("M5 10h20V4l11 9-11 9v-6H5z", "#f7b92b"),
    shape("M35 25H15v-6L4 28l11 9v-6h20z", "#9cc7e8"),
  ],
  "dead drop": () => [
    shape("M14 12V6h12v6", "none", { "stroke-width": 3 }),
    shape("M4 12h32v23H4z", "#b9814a"),
    label(".pale", 20, 24, 14, "×2"),
  ],
  decoder: () => [
    disc(20, 20, 16, "#9cc7e8"),
    disc(20, 20, 9, "white"),
    shape("M20 4v7M20 29v7M4 20h7M29 20h7M20 20l5-5", "none"),
  ],
};
const gem = () =>
  icon(
    shape("M11 7h18l8 11-17 18L3 18z", "#e0314b"),
    shape("M3 18h34M14 18l6 18 6-18", "none", { stroke: "#ffc2cb" }),
  );
const token = () =>
  icon(
    disc(20, 20, 16, "#b9814a"),
    disc(20, 25, 5, "#fff3c9"),
    [
      [11, 17],
      [20, 12],
      [29, 17],
    ].map(([x, y]) => disc(x, y, 3, "#fff3c9")),
  );

const kindOf = (name) => name.replace(" ruby", "");
const movesFor = ({ moves }, verb, name) =>
  moves.filter(({ words }) => words.join(" ") === `${verb} ${name}`);

function picture(name) {
  const [family, detail] = kindOf(name).split(" ");
  return icon((PICTURES[kindOf(name)] ?? PICTURES[family])(detail));
}

const ruby = (name) => name.endsWith(" ruby") && html("span.ruby", gem());
const card = ({ legend }, name) =>
  html(
    ".card.turned",
    ruby(name),
    picture(name),
    html("b", kindOf(name)),
    html("small", legend[kindOf(name)]),
  );
const chip = (name, count = 1) =>
  html("span.chip", { title: name }, picture(name), ruby(name), count > 1 && html("b", count));
const folder = (title, ...content) =>
  html(".folder", html("span.inside", content), html("small", title));

function arranging(table) {
  const { view, touch } = table;
  const pairs = ["top pair", "middle", "bottom"].map((title, at) =>
    folder(
      title,
      (view.cache[at] ?? []).map((name) => chip(name)),
    ),
  );
  return [
    html(
      ".cards",
      view.hand.map((name) => touch(card(table, name), movesFor(table, "stack", name))),
    ),
    html(".folders", pairs),
  ];
}

function taking(table) {
  const { view, touch, saying } = table;
  const left = view.face_down[view.arranger ?? 0];
  const pile = folder(
    `${left} face down`,
    range(Math.ceil(left / 2)).map(() => html("span.back")),
  );
  const pair = html(
    ".cards.pair",
    view.revealed.map((name) => card(table, name)),
  );
  const captioned = (node, moves) =>
    html(".captioned", touch(node, moves), html("b", moves[0]?.words[0]));
  const actions = view.actions.map((name) =>
    touch(card(table, name), movesFor(table, "use", name)),
  );
  return [
    html(
      ".cards",
      captioned(pile, [...saying("pass"), ...saying("swipe")]),
      view.revealed.length > 0 && captioned(pair, [...saying("keep"), ...saying("take")]),
      actions,
    ),
    view.seen.length > 0 &&
      html(
        ".folders",
        folder(
          "you saw",
          view.seen.map((name) => chip(name)),
        ),
      ),
  ];
}

function tableau(table, player, side) {
  const { view, names, touch, seat } = table;
  const held = [...groupBy(player.cards, (name) => name)];
  return html(
    `.mat.seat${side}${when(view.waiting.includes(side), ".moving")}`,
    html(
      ".row",
      badge(side, names[side]),
      player.bees && html("img.bees", { src: "/bee.svg", alt: "has the bees" }),
      !view.family && tally(token(), player.tokens, "swiping tokens"),
      html("b.points", { title: "points" }, player.score),
    ),
    html(
      ".chips",
      held.map(([name, copies]) =>
        touch(chip(name, copies.length), side === seat ? movesFor(table, "discard", name) : []),
      ),
      player.bonus.map((name) => html("small.bonus", `★ ${name}`)),
    ),
  );
}

export function draw(table) {
  const { view } = table;
  const way = view.difficulty
    ? `Solo, ${view.difficulty}`
    : view.clockwise
      ? "Caches pass to the next seat ↻"
      : "Caches pass to the seat before ↺";
  return [
    html(
      ".desk",
      html(".row", html("b", `Round ${view.round} of ${view.rounds}`), html("span", way)),
      view.hand.length ? arranging(table) : taking(table),
    ),
    html(
      `.tableaux${when(view.players.length > 4, ".crowded")}`,
      view.players.map((player, side) => tableau(table, player, side)),
    ),
  ];
}

export const emblem = () =>
  svg(
    "svg.honeypot",
    { viewBox: "0 0 100 100" },
    shape("M0 0h100v100H0z", "#3f6152"),
    svg(
      "g.inked",
      shape("M12 34h24l5 6h47v48H12z", "#c99a52"),
      shape("M22 22l34-5 7 48-34 5z", "#fffaec"),
      shape("M48 20l34 5-7 48-34-5z", "#fffaec"),
    ),
    placed(icon(mask("")), 51, 30, 26),
    placed(icon(berries()), 26, 25, 21),
    svg("g.inked", shape("M8 54h84l-4 34H12z", "#e8c078")),
    bee(35, 55, 30),
  );
