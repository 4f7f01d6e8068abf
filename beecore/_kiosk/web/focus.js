// Four buttons, or the arrow keys, reach every control.

const [PREVIOUS, NEXT, SELECT, BACK] = [0, 1, 2, 3];
const KEYS = {
  ArrowLeft: PREVIOUS,
  ArrowUp: PREVIOUS,
  ArrowRight: NEXT,
  ArrowDown: NEXT,
  Escape: BACK,
  Backspace: BACK,
};

const scope = () => document.querySelector(".dialog") ?? document;
const controls = () => [...scope().querySelectorAll("button:enabled")];

export function press(button) {
  document.body.classList.add("steered");
  const all = controls();
  const at = all.indexOf(document.activeElement);
  if (button === SELECT) all[at]?.click();
  else if (button === BACK) scope().querySelector("button.back:enabled")?.click();
  else all.at(button === NEXT ? (at + 1) % all.length : Math.max(at, 0) - 1)?.focus();
}

// While nothing is asked, no control has the focus, so that an early select does nothing.
export function redrawKeepingFocus(redraw, keep) {
  const key = keep && document.activeElement?.dataset.key;
  redraw();
  const same = [...scope().querySelectorAll("[data-key]:enabled")].find(
    (each) => each.dataset.key === key,
  );
  (same ?? scope().querySelector("button.first:enabled"))?.focus({ preventScroll: true });
}

document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || (event.target.matches("input") && !/Up|Down|Escape/.test(event.key)))
    return;
  event.preventDefault();
  press(KEYS[event.key]);
});
document.addEventListener("pointerdown", () => document.body.classList.remove("steered"));
