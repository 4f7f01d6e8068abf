// The legal moves as buttons. A long list is narrowed down a word at a time, as on the panel.
import { button, groupBy, html, when } from "/dom.js";

const LONGEST_LIST = 6;

function fork(moves) {
  let depth = 0;
  while (moves.length > 1 && moves.every(({ words }) => words[depth] === moves[0].words[depth]))
    depth++;
  return depth;
}

// `advice` has the hint's text for a move.
export function choices(moves, pick, advice) {
  const depth = fork(moves);
  const short = moves.length <= LONGEST_LIST;
  const groups = short
    ? moves.map((move) => [move])
    : [...groupBy(moves, ({ words }) => words[depth]).values()];
  const many = groups.length > LONGEST_LIST;
  const choice = (group, at) => {
    const [{ words, about, id }] = group;
    const shown = group.length > 1 ? [...words.slice(0, depth + 1), "…"] : words;
    const tip = [...advice].find(([move]) => group.some((each) => each.id === move))?.[1];
    const node = button(
      `.choice${when(!at, ".first")}${when(tip?.startsWith("★"), ".advised")}`,
      `move${id}`,
      () => pick(group),
      html(
        "strong",
        (many && shown[depth] ? shown.slice(depth) : shown)
          .join(" ")
          .replace(" …", many ? "" : " …"),
      ),
      tip && html("em", tip),
      !many && group.length === 1 && about && html("small", about),
    );
    const point = (on) => () => {
      for (const spot of document.querySelectorAll(".lit"))
        spot.classList.toggle("pointed", on && spot.moves.some((move) => group.includes(move)));
    };
    for (const [event, on] of Object.entries({
      focus: true,
      pointerenter: true,
      blur: false,
      pointerleave: false,
    }))
      node.addEventListener(
        event,
        point(on && !(event === "focus" && !document.body.matches(".steered"))),
      );
    return node;
  };
  const lead = many && depth > 0 && html("span.lead", moves[0].words.slice(0, depth).join(" "));
  return html(`.choices${when(many, ".words")}`, lead, groups.map(choice));
}
