// Moving by touch: a swipe on the board, or the pad under it.

import { div } from "../dom.js";
import { DIRECTIONS } from "../frames.js";
import { pageListener, pageTimeout } from "../page-scope.js";
import { iconButton } from "../shell/widgets.js";
import { repeating } from "./pointer.js";

const SWIPE_PIXELS = 24;
// A finger that has strayed no further than this is still at rest.
const RESTING_PIXELS = 10;
const LONG_PRESS_MS = 400;

/** One finger that sets off at once. On a page that is zoomed in, it pans instead. */
export function onSwipe(element, move) {
  let swipe = null;
  const isZoomed = () => visualViewport.scale > 1.01;
  const allowPanning = () => (element.style.touchAction = isZoomed() ? "manipulation" : "");
  const offset = ({ changedTouches: [touch] }) => [
    touch.clientX - swipe.x,
    touch.clientY - swipe.y,
  ];
  allowPanning();
  pageListener(visualViewport, "resize", allowPanning);
  // A pinch's second finger may land anywhere.
  pageListener(window, "touchstart", ({ touches, target, timeStamp: time }) => {
    const begins = touches.length === 1 && element.contains(target) && !isZoomed();
    swipe = begins ? { x: touches[0].clientX, y: touches[0].clientY, time, setOff: false } : null;
  });
  element.addEventListener("touchmove", (event) => {
    if (!swipe) return;
    // Left to the browser, a quick swipe becomes a fling, which swallows the next tap.
    if (event.cancelable) event.preventDefault();
    const isPrompt = event.timeStamp - swipe.time < LONG_PRESS_MS;
    swipe.setOff ||= isPrompt && Math.hypot(...offset(event)) > RESTING_PIXELS;
  });
  element.addEventListener("touchend", (event) => {
    const [dx, dy] = swipe?.setOff ? offset(event) : [0, 0];
    swipe = null;
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    if (Math.abs(dx) > Math.abs(dy)) move(dx > 0 ? "right" : "left");
    else move(dy > 0 ? "down" : "up");
  });
}

/** A finger that rests. Lifting it then makes no click. */
export function onLongPress(element, show) {
  let [timer, shown] = [null, false];
  element.addEventListener("touchstart", ({ touches: [touch, second] }) => {
    clearTimeout(timer);
    shown = false;
    if (!second) timer = pageTimeout(() => ((shown = true), show(touch)), LONG_PRESS_MS);
  });
  for (const type of ["touchmove", "touchend", "touchcancel"]) {
    element.addEventListener(type, () => clearTimeout(timer));
  }
  for (const type of ["touchend", "contextmenu"]) {
    element.addEventListener(type, (event) => shown && event.cancelable && event.preventDefault());
  }
}

/** Unless it `isShown`, it is there only for a screen reader, whose user cannot tap a tile. */
export function pad(move, isShown) {
  const buttons = [...DIRECTIONS.keys()].map((direction) => {
    const step = iconButton(direction, `Move ${direction}`, () => move(direction));
    step.style.gridArea = step.dataset.action = direction;
    if (!isShown) step.tabIndex = -1;
    return repeating(step);
  });
  const classes = isShown ? "pad shown" : "pad sr-only";
  return div({ class: classes, role: "group", "aria-label": "Direction pad" }, buttons);
}
