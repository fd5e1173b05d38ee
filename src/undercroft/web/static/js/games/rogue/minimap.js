// The whole level in small, with you, the exit and the locked doors on it.

import { isDark } from "../../catalogue.js";
import { el } from "../../dom.js";
import { sizeOf } from "../../frames.js";
import { colourOf, OUTLINE } from "../../pixels/sprites.js";

const DOT = 7;
// For a dark and a light page.
const GROUND = [
  [/[-|]+/g, "#8f8068", "#7a6644"],
  [/[.%]+/g, "#3a3344", "#f7f0dd"],
  [/[#'+]+/g, "#625a6c", "#ab9a76"],
];

/** Rooms and corridors in flat colours. `toPixel` gives the top left of a tile. */
export function paintPlan(pen, rows, toPixel) {
  for (const [runs, dark, light] of GROUND) {
    pen.fillStyle = isDark() ? dark : light;
    rows.forEach((row, y) => {
      for (const { 0: run, index } of row.matchAll(runs)) {
        const [left, top] = toPixel([index, y]);
        const [right, bottom] = toPixel([index + run.length, y + 1]);
        pen.fillRect(left, top, right - left, bottom - top);
      }
    });
  }
}

export function outlinedText(pen, text, middle, size, fillStyle, strokeStyle, lineWidth) {
  const font = `bold ${size}px system-ui, sans-serif`;
  Object.assign(pen, { font, fillStyle, strokeStyle, lineWidth, lineJoin: "round" });
  pen.strokeText(text, ...middle);
  pen.fillText(text, ...middle);
}

export class Minimap {
  element = el("canvas", { class: "minimap", "aria-hidden": "true" });
  #ground = el("canvas", "");
  #drawn = "";

  draw(frame, rows) {
    const state = [isDark(), ...rows].join("\n");
    if (state !== this.#drawn) this.#drawGround(frame, rows);
    this.#drawn = state;
    const pen = this.element.getContext("2d");
    const ink = isDark() ? "#fff" : OUTLINE;
    Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
    pen.clearRect(0, 0, this.element.width, this.element.height);
    pen.drawImage(this.#ground, 0, 0);
    const sign = (text, x, y, colour, edge) =>
      outlinedText(pen, text, [(x + 0.5) * DOT, (y + 0.5) * DOT], DOT * 4, colour, edge, 4);
    for (const { kind, x, y, colour = "" } of frame.things) {
      if (kind === "door") sign(colour.charAt(0).toUpperCase(), x, y, colourOf(colour), OUTLINE);
      if (kind === "exit") sign("▼", x, y, "#ffd84f", OUTLINE);
    }
    sign("●", ...frame.you, "#4f8ff5", ink);
  }

  #drawGround(frame, rows) {
    const [width, height] = sizeOf(frame).map((side) => side * DOT);
    for (const canvas of [this.element, this.#ground]) Object.assign(canvas, { width, height });
    paintPlan(this.#ground.getContext("2d"), rows, (spot) => spot.map((place) => place * DOT));
  }
}
