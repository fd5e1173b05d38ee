// One figure over a whole run, as a small chart.

import { el, svg } from "../dom.js";

const [WIDTH, HEIGHT] = [300, 44];

/** A long run's `values` are samples, which may miss its `peak`. */
export function chart(name, label, values, peak) {
  const x = (index) => (index * WIDTH) / Math.max(1, values.length - 1);
  const y = (value) => HEIGHT - 1 - (Math.max(0, value) * (HEIGHT - 3)) / (peak || 1);
  const points = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const area = svg("polygon", { points: `0,${HEIGHT} ${points} ${WIDTH},${HEIGHT}` });
  const box = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img" };
  const picture = svg("svg", box, area, svg("polyline", { points }));
  picture.ariaLabel = `${label} over the run, from ${values[0]} to ${values.at(-1)}`;
  const caption = el("figcaption", "", el("b", "", label), `peak ${peak}`);
  return el("figure", { class: "chart", "data-name": name }, caption, picture);
}
