// The frame and the sign that mark a tile as the move that was played, or as the better one.

import { svg } from "../dom.js";

const SIGNS = { played: "M7 7l18 18M25 7L7 25", better: "M4 16l9 9 14-17" };

/** `name` is "played" or "better", and `size` is a tile's side. */
export function moveFlag(name, size = null) {
  return svg(
    "svg",
    { class: `move-flag ${name}`, viewBox: "0 0 100 100", width: size, height: size },
    svg("rect", { x: 3, y: 3, width: 94, height: 94, rx: 14 }),
    svg("circle", { cx: 16, cy: 16, r: 25 }),
    svg("path", { d: SIGNS[name] }),
  );
}
