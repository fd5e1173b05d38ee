// A small chart of one figure over a whole run.

import { el, svg } from "../dom.js";

const [WIDTH, HEIGHT] = [300, 44];

/** A long run's `values` are samples, which may miss its `peak`. */
export function chart(name, label, values, peak) {
  const points = values.map((value, index) => {
    const x = (index * WIDTH) / Math.max(1, values.length - 1);
    return `${x},${HEIGHT - 1 - (Math.max(0, value) * (HEIGHT - 3)) / Math.max(1, peak)}`;
  });
  const attributes = {
    class: "h-11 w-full",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": `${label} over the run, from ${values[0]} to ${values.at(-1)}`,
  };
  return el(
    "figure",
    { class: "chart", "data-name": name },
    el("figcaption", "flex justify-between text-xs text-muted", el("b", "", label), `peak ${peak}`),
    svg(
      "svg",
      attributes,
      svg("polygon", { points: `0,${HEIGHT} ${points.join(" ")} ${WIDTH},${HEIGHT}` }),
      svg("polyline", { points: points.join(" ") }),
    ),
  );
}
