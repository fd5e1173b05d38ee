// A sprite as an inline drawing. A browser gives each canvas a layer of its own, and with the dozens
// that a fight shows, stacking the layers is most of the work of a frame.

import { svg } from "../dom.js";

const drawings = new WeakMap();

/** A new element that shows what a small canvas holds. */
export function traced(canvas) {
  if (!drawings.has(canvas)) drawings.set(canvas, trace(canvas));
  return drawings.get(canvas).cloneNode(true);
}

/** One path for each colour, made of its runs of pixels. */
function trace(canvas) {
  const { width, height, data } = canvas
    .getContext("2d")
    .getImageData(0, 0, canvas.width, canvas.height);
  const view = new DataView(data.buffer);
  const colourAt = (x, y) => view.getUint32(4 * (y * width + x));
  const runs = new Map();
  for (let y = 0; y < height; y++) {
    for (let x = 0, end = 1; x < width; x = end++) {
      const colour = colourAt(x, y);
      while (end < width && colourAt(end, y) === colour) end++;
      if (colour) runs.set(colour, `${runs.get(colour) ?? ""}M${x} ${y}H${end}v1H${x}z`);
    }
  }
  const path = ([colour, d]) =>
    svg("path", { d, fill: `#${colour.toString(16).padStart(8, "0")}` });
  const box = { viewBox: `0 0 ${width} ${height}`, "shape-rendering": "crispEdges" };
  return svg("svg", { ...box, class: "sprite", "aria-hidden": "true" }, [...runs].map(path));
}
