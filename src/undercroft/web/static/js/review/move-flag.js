// The frame and the sign that mark a tile as the move that was played, or as the better one.

import { svg } from "../dom.js";

const SIGNS = { played: "M14 14l14 14M28 14L14 28", better: "M12 21l7 7 11-14" };

/** `name` is "played" or "better", and `size` is a tile's side. */
export function moveFlag(name, size = null) {
  return svg(
    "svg",
    { class: `move-flag ${name}`, viewBox: "0 0 100 100", width: size, height: size },
    svg("rect", { x: 3, y: 3, width: 94, height: 94, rx: 14 }),
    svg("circle", { cx: 21, cy: 21, r: 20 }),
    svg("path", { d: SIGNS[name] }),
  );
}
