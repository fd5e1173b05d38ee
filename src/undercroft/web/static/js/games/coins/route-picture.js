// A whole race in one small picture: the walls that were built, the way that was run, and the coins.

import { svg } from "../../dom.js";
import { marked, same, sizeOf, spotOf } from "../../frames.js";

export function routePicture(frames) {
  // After an undo a turn comes again, and it is the later one that stood.
  const stood = [];
  for (const frame of frames) stood.splice(frame.turn, Infinity, frame);
  const [first, last] = [stood[0], stood.at(-1)];
  const fixed = first.map.flatMap((row, y) =>
    [...row].flatMap((glyph, x) => (glyph === "#" ? [[x, y]] : [])),
  );
  const built = marked(last, "yours");
  const route = stood.map(({ you }) => you).filter((spot, n, all) => !same(spot, all[n - 1]));
  const coin = (spot) => {
    const taken = stood.find(({ things }) => !things.some((each) => same(spotOf(each), spot)));
    const isYours = same(spot, taken?.you);
    return disc(spot, isYours ? "fill-amber-400 stroke-amber-700" : "fill-red-200 stroke-red-600");
  };
  const [width, height] = sizeOf(first);
  const walls = built.map(([x, y]) => `(${x}, ${y})`).join(", ");
  const label = `Walls at ${walls}, and a route of ${route.length - 1} steps`;
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    svg("rect", { class: "fill-gray-200", width, height }),
    squares(fixed, "fill-gray-400"),
    squares(built, "fill-blue-900"),
    svg("polyline", {
      class: "fill-none stroke-blue-600",
      points: route.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" "),
      "stroke-width": 0.2,
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    }),
    first.things.map(spotOf).map(coin),
    disc(first.you, "fill-blue-600"),
    first.others.map((monster) => disc(spotOf(monster), "fill-red-600")),
  );
}

function squares(spots, classes) {
  return svg("path", { class: classes, d: spots.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("") });
}

function disc([x, y], classes) {
  return svg("circle", { class: classes, cx: x + 0.5, cy: y + 0.5, r: 0.34, "stroke-width": 0.1 });
}
