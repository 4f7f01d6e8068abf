// A result, by category.
import { html, spaced, when } from "/dom.js";
import { badge } from "/pieces.js";

export function headline({ winners }, names) {
  if (!winners.length) return "Nobody wins";
  return `${winners.map((side) => names[side]).join(" and ")} ${winners.length > 1 ? "share the win" : "wins"}!`;
}

export function scoreTable({ winners, scores, breakdown }, names) {
  const all = Object.keys(breakdown[0]);
  const categories =
    all.length > 1 ? all.filter((name) => breakdown.some((points) => points[name])) : [];
  const row = (classes, title, cells) =>
    html(
      `tr${classes}`,
      html("th", title),
      cells.map((cell) => html("td", cell)),
    );
  return html(
    `table.scores${when(categories.length > 7, ".long")}${when(scores.length > 4, ".crowded")}`,
    row(
      "",
      "",
      scores.map((_, side) => badge(side, names[side])),
    ),
    categories.map((name) =>
      row(
        "",
        spaced(name),
        breakdown.map((points) => points[name]),
      ),
    ),
    row(
      ".total",
      all.length > 1 ? "score" : all[0],
      scores.map((score, side) => `${when(winners.includes(side), "★ ")}${score}`),
    ),
  );
}
