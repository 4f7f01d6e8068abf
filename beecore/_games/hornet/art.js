// Hexes, fences, hornets and the turnboard, for the kiosk.
import { groupBy, html, range, svg, when } from "/dom.js";
import {
  badge,
  corner,
  disc,
  drop,
  flower,
  hexagon,
  icon,
  label,
  placed,
  shape,
  tally,
  wasp,
} from "/pieces.js";

const RADIUS = 58;
const STEPS = { e: [2, 0], se: [1, 1], sw: [-1, 1], w: [-2, 0], nw: [-1, -1], ne: [1, -1] };
const SIDES = Object.keys(STEPS);
const CARDS = ["Take 3", "Take all", "Switch", "Make, break", "Fly +3", "Fly +1"];
const RISKY = [2, 3, 5];

const centre = ({ x, y }) => [x * RADIUS * 0.866, y * RADIUS * 1.5];
const skep = () => [
  shape("M5 35Q3 6 20 5q17 1 15 30z", "#f7b92b"),
  shape("M9 14h22M6 24h28", "none"),
  shape("M16 35a4 5 0 0 1 8 0z", "#3d2610"),
];

function fences(x, y, sides, turn = 0) {
  return sides.map((side) => {
    const ends = [0, 1].map((end) => corner(x, y, RADIUS - 4, SIDES.indexOf(side) + turn + end));
    return [
      svg("path.hedge", { d: `M${ends.join("L")}` }),
      svg("path.leaves", { d: `M${ends.join("L")}` }),
    ];
  });
}

function combs(field, x, y) {
  const owners = field.honey.flatMap((pieces, seat) => Array(pieces).fill(seat));
  const wide = Math.max(Math.ceil(field.spaces / 2), 1);
  const pitch = Math.min(16, 78 / wide);
  return range(field.spaces).map((at) => {
    const [row, owner] = [Math.floor(at / wide), owners[at]];
    const inRow = row ? field.spaces - wide : wide;
    const spot = [x + ((at % wide) - (inRow - 1) / 2) * pitch, y - 6 + row * 16];
    if (owner === undefined) return hexagon(".space", ...spot, pitch * 0.55);
    return [
      hexagon(`.piece.seat${owner}`, ...spot, pitch * 0.57),
      label(".pale", ...spot, pitch * 0.7, owner + 1),
    ];
  });
}

function hornets({ view }, name, x, y) {
  const seats = view.players.flatMap(({ hornets }, seat) =>
    hornets.filter((at) => at === name).map(() => seat),
  );
  const pitch = Math.min(24, 62 / seats.length);
  return seats.map((seat, at) => {
    const left = x + (at - (seats.length - 1) / 2) * pitch;
    return svg(
      `g.seat${seat}`,
      placed(icon(wasp("var(--seat)")), left - 14, y + 19, 28),
      disc(left, y + 37, 6.5, "var(--seat)"),
      label(".pale", left, y + 37, 10, seat + 1),
    );
  });
}

// A flight is the hornet's field and then where it lands. Other moves name just one field.
function movesAt({ moves, saying }, name) {
  const flights = saying("fly");
  if (new Set(flights.map(({ words }) => words[1])).size === 1) return saying("fly", null, name);
  return moves.filter(({ words }) => words[1] === name && words[0] !== "lay");
}

function drawField(table, field) {
  const [x, y] = centre(field);
  const result =
    field.winner === null
      ? label("", x, y, 15, "tied")
      : [
          hexagon(`.piece.seat${field.winner}`, x, y + 2, 17),
          label(".pale", x, y + 2, 13, `★${field.winner + 1}`),
        ];
  const node = svg(
    "g",
    hexagon(
      field.scored ? ".meadow.scored" : field.spaces ? ".meadow" : ".meadow.wild",
      x,
      y,
      RADIUS - 1,
    ),
    label("", x - 19, y - 24, 16, field.name),
    placed(icon(flower()), x - 6, y - 32, 15),
    label("", x + 18, y - 24, 13, field.nectar),
    field.scored ? result : combs(field, x, y),
    hornets(table, field.name, x, y),
    fences(x, y, field.fences),
    hexagon(".ring", x, y, RADIUS - 8),
  );
  return table.touch(node, movesAt(table, field.name.toLowerCase()));
}

// Where the field in hand may go, with one move for each way to turn it.
function places({ view, saying }) {
  const spotOf = ({ words: [, name, side] }) => {
    const { x, y } = view.fields.find((field) => field.name.toLowerCase() === name);
    return `${x + STEPS[side][0]} ${y + STEPS[side][1]}`;
  };
  return [...groupBy(saying("lay"), spotOf)].map(([spot, moves]) => {
    const [x, y] = spot.split(" ").map(Number);
    return {
      x,
      y,
      moves: [...groupBy(moves, ({ words }) => words[3]).values()].map(([move]) => move),
    };
  });
}

function meadow(table) {
  const spots = places(table);
  const centres = [...table.view.fields, ...spots].map(centre);
  const [xs, ys] = [0, 1].map((axis) => (centres.length ? centres.map((each) => each[axis]) : [0]));
  const [left, top] = [Math.min(...xs) - 53, Math.min(...ys) - 60];
  const ghost = (spot) =>
    table.touch(
      svg("g", hexagon(".ring", ...centre(spot), RADIUS - 8), label("", ...centre(spot), 30, "+")),
      spot.moves,
      { preview: spots.length > 1 },
    );
  const viewBox = [left, top, Math.max(...xs) + 53 - left, Math.max(...ys) + 60 - top].join(" ");
  return svg(
    "svg.fields",
    { viewBox },
    table.view.fields.map((field) => drawField(table, field)),
    spots.map(ghost),
  );
}

function tray(table) {
  const { view, saying, touch } = table;
  const loose = (tile, turn, moves) =>
    touch(
      html(
        ".loose",
        svg(
          "svg",
          { viewBox: "-60 -60 120 120" },
          hexagon(".meadow", 0, 0, RADIUS),
          fences(0, 0, tile.fences, turn),
          label("", 0, 0, 44, tile.name),
        ),
      ),
      moves,
    );
  const inHand = view.unlaid.find((tile) => tile.in_hand);
  if (inHand)
    return places(table).length === 1
      ? table.moves.map((move) => loose(inHand, Number(move.words[3]), [move]))
      : loose(inHand, 0, []);
  if (view.unlaid.length)
    return view.unlaid.map((tile) => loose(tile, 0, saying("take", tile.name.toLowerCase())));
  const card = (title, at) => {
    const picture = icon([flower(), drop("#f7b92b"), wasp("#9cc7e8")][Math.floor(at / 2)]);
    const face = [
      html(".row", html("b", at + 1), picture, RISKY.includes(at + 1) && html("b.risk", "!")),
      html("small", title),
    ];
    return touch(html(`.action.kind${Math.floor(at / 2)}`, face), saying("card", at + 1));
  };
  return saying("card").length > 0 && CARDS.map(card);
}

function player({ view, names, touch, saying }, own, seat) {
  const shown = own.cards.map((card) =>
    html("b.shown.turned", `${card}${when(view.penalised.includes(card), "!")}`),
  );
  const mat = html(
    `.mat.seat${seat}${when(view.waiting.includes(seat), ".moving")}`,
    html(".row", badge(seat, names[seat] + when(view.first === seat, " ⚑")), shown),
    html(
      ".row",
      tally(icon(skep()), own.hives, "hives won"),
      tally(icon(drop("#f7b92b")), own.track, "honey on the track"),
      tally(icon(flower()), own.nectar, "nectar"),
    ),
  );
  return touch(mat, saying("target", seat + 1));
}

export function draw(table) {
  const { rounds, players } = table.view;
  const steps = rounds.map((due) =>
    due === "action" ? html("span.step") : html("b.scoring", due),
  );
  return [
    rounds.length > 0 && html(".turnboard", html("small", "Rounds"), steps),
    meadow(table),
    html(".tray", tray(table)),
    html(
      ".players",
      players.map((own, seat) => player(table, own, seat)),
    ),
  ];
}

export const emblem = () =>
  svg(
    "svg.hornet",
    { viewBox: "0 0 200 200" },
    shape("M0 0h200v200H0z", "#8fbf63"),
    [
      [50, 56],
      [150, 56],
      [100, 143],
      [0, 143],
      [200, 143],
    ].map(([x, y]) => hexagon(".meadow", x, y, RADIUS - 2)),
    fences(50, 56, ["sw", "e"]),
    placed(icon(skep()), 62, 102, 76),
    placed(icon(wasp("#f08a24")), 114, 18, 74),
    placed(icon(flower()), 22, 30, 48),
  );
