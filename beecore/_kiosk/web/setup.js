// Seats, names and options for a new game.
import { button, html, spaced } from "/dom.js";
import { ask } from "/line.js";
import {
  close,
  cycler,
  dialog,
  gameNamed,
  howToPlay,
  kiosk,
  open,
  page,
  redraw,
  show,
} from "/shell.js";

const KINDS = { human: "Person", easy: "Easy bot", normal: "Bot", hard: "Hard bot" };
const BOT_NAMES = ["Bumble", "Clover", "Buzz", "Poppy", "Mead", "Waggle"];
const LONGEST_NAME = 14;
const seats = [{ kind: "human" }, { kind: "normal" }];

const nameOf = (seat, at) =>
  seat.name || (seat.kind === "human" ? `Player ${at + 1}` : BOT_NAMES[at]);

// A kiosk may have no keyboard.
function editName(seat) {
  const change = (name) => {
    seat.name = name.slice(0, LONGEST_NAME);
    redraw();
  };
  const key = (letter) =>
    button(
      "",
      letter,
      () =>
        change(
          /\S$/.test(seat.name ?? "")
            ? seat.name + letter.toLowerCase()
            : (seat.name ?? "") + letter,
        ),
      letter,
    );
  open(() =>
    dialog(
      "Name",
      html("input", {
        value: seat.name,
        maxlength: LONGEST_NAME,
        "aria-label": "Name",
        oninput: ({ target }) => (seat.name = target.value),
        onkeydown: (event) => event.key === "Enter" && (event.preventDefault(), close()),
      }),
      html(
        ".letters",
        [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map(key),
        button("", "erase", () => change((seat.name ?? "").slice(0, -1)), "⌫"),
      ),
      html("footer", button(".back.go", "done", close, "Done")),
    ),
  );
  document.querySelector("input").focus();
}

function seatRow(seat, at) {
  const kindChanged = (kind) => (seat.kind = kind);
  return html(
    `.row.seat${at}`,
    button(
      ".name",
      `name${at}`,
      () => editName(seat),
      html("span.who", html("b", at + 1), html("span", nameOf(seat, at))),
      "✎",
    ),
    cycler(`kind${at}`, Object.keys(KINDS), seat.kind, (kind) => KINDS[kind], kindChanged),
  );
}

function optionRow(option, values, chosen) {
  if (!values.includes(chosen[option.name])) chosen[option.name] = option.usual;
  const textOf = (value) => {
    if (option.name === "first" && value !== null) return `Player ${value + 1}`;
    return { true: "Yes", false: "No", null: "As usual" }[value] ?? String(value);
  };
  const control = cycler(
    option.name,
    values,
    chosen[option.name],
    textOf,
    (value) => (chosen[option.name] = value),
  );
  return (
    values.length > 1 &&
    html(
      ".row",
      html("span.about", html("strong", spaced(option.name)), html("small", option.meaning)),
      control,
    )
  );
}

export function setUp(name, back) {
  const game = gameNamed(name);
  const [options, table] = [{}, { real_dice: kiosk.realDice }];
  const resize = (count) => {
    while (seats.length < count) seats.push({ kind: "normal" });
    seats.length = count;
  };
  resize(game.players.includes(seats.length) ? seats.length : 2);
  const resizer = (by, text) =>
    button(
      "",
      text,
      game.players.includes(seats.length + by) && (() => (resize(seats.length + by), redraw())),
      text,
    );
  const start = () =>
    ask("start", {
      game: name,
      seats: seats.map((seat) => seat.kind),
      names: seats.map(nameOf),
      options,
      ...table,
    });
  const dice = { name: "real_dice", meaning: "throw your own, and enter them", usual: false };
  show(() =>
    page(
      game.title,
      back,
      html(
        ".columns.scrolls",
        html(
          "section.panel",
          seats.map(seatRow),
          game.players.length > 1 &&
            html(".row", resizer(1, "Add a seat"), resizer(-1, "One fewer")),
        ),
        html(
          "section.panel",
          html("p", game.pitch),
          game.options.map((option) => optionRow(option, option.values[seats.length], options)),
          game.hasDice && optionRow(dice, [false, true], table),
        ),
      ),
      html(
        "footer",
        button("", "rules", () => howToPlay(name), "How to play"),
        button(".go.first", "start", start, "Start the game"),
      ),
    ),
  );
}
