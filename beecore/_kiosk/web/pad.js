// A score pad for games that are played with the real box.
import { button, html, range, spaced, when } from "/dom.js";
import { ask } from "/line.js";
import { badge } from "/pieces.js";
import { headline, scoreTable } from "/scores.js";
import { close, cycler, dialog, kiosk, open, page, redraw, show } from "/shell.js";

function counter(counts, name) {
  const step = (by) => () => {
    counts[name] = (counts[name] ?? 0) + by;
    redraw();
  };
  const typed = ({ target }) => (counts[name] = Number(target.value));
  return html(
    ".counter",
    html("span", spaced(name)),
    button("", `${name}-`, step(-1), "−"),
    html("input", {
      value: counts[name],
      placeholder: 0,
      inputmode: "numeric",
      "aria-label": name,
      oninput: typed,
    }),
    button("", `${name}+`, step(1), "+"),
  );
}

export function scorePad(back) {
  let game, players, current;
  const pick = (chosen) => ([game, players, current] = [chosen, range(2).map(() => ({})), 0]);
  const names = () => players.map((_, at) => `Player ${at + 1}`);
  const add = () => {
    current = players.push({}) - 1;
    redraw();
  };
  const total = () =>
    ask("score", { game: game.name, players }, (result) =>
      open(() =>
        dialog(
          headline(result, names()),
          scoreTable(result, names()),
          result.doubts.map((doubt) => html("small", doubt)),
          html("footer", button(".back.first.go", "close", close, "Close")),
        ),
      ),
    );
  const tab = (_, at) =>
    button(
      when(at === current, ".chosen"),
      `tab${at}`,
      () => ((current = at), redraw()),
      badge(at, ""),
    );
  pick(kiosk.games[0]);
  show(() =>
    page(
      "Score pad",
      back,
      html(
        ".row.wraps",
        cycler("game", kiosk.games, game, ({ title }) => title, pick),
        players.map(tab),
        game.sides.includes(players.length + 1) && button("", "add", add, "Add a player"),
      ),
      html(
        "section.panel.counters.scrolls",
        game.counters.map((name) => counter(players[current], name)),
      ),
      html("footer", button(".go.first", "total", total, "Add it up")),
    ),
  );
}
