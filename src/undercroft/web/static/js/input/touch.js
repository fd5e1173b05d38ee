// Moving by touch: a swipe on the board, or the pad under it.

import { div } from "../dom.js";
import { DIRECTIONS } from "../frames.js";
import { pageTimeout } from "../page-scope.js";
import { iconButton } from "../shell/widgets.js";
import { repeating } from "./pointer.js";

const SWIPE_PIXELS = 24;
const LONG_PRESS_MS = 400;

export function onSwipe(element, move) {
  let start = null;
  element.addEventListener("touchstart", (event) => {
    start = event.touches.length === 1 ? event.touches[0] : null;
  });
  // Left to the browser, a quick swipe becomes a fling, which swallows the next tap.
  const keep = (event) => start && event.cancelable && event.preventDefault();
  element.addEventListener("touchmove", keep);
  element.addEventListener("touchend", (event) => {
    if (!start) return;
    const end = event.changedTouches[0];
    const [dx, dy] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    if (Math.abs(dx) > Math.abs(dy)) move(dx > 0 ? "right" : "left");
    else move(dy > 0 ? "down" : "up");
  });
}

/** A finger that rests. Lifting it then makes no click. */
export function onLongPress(element, show) {
  let [timer, shown] = [null, false];
  element.addEventListener("touchstart", ({ touches: [touch] }) => {
    clearTimeout(timer);
    shown = false;
    timer = pageTimeout(() => ((shown = true), show(touch)), LONG_PRESS_MS);
  });
  for (const type of ["touchmove", "touchend", "touchcancel"]) {
    element.addEventListener(type, () => clearTimeout(timer));
  }
  for (const type of ["touchend", "contextmenu"]) {
    element.addEventListener(type, (event) => shown && event.cancelable && event.preventDefault());
  }
}

export function pad(move) {
  const buttons = [...DIRECTIONS.keys()].map((direction) => {
    const step = iconButton(direction, `Move ${direction}`, () => move(direction));
    step.style.gridArea = step.dataset.action = direction;
    return repeating(step);
  });
  return div({ class: "pad", role: "group", "aria-label": "Direction pad" }, buttons);
}
