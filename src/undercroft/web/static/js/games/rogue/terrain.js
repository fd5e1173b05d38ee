// The known level as one picture: stone that is repainted where it changes, under light and fog.

import { isDark } from "../../catalogue.js";
import { extent, marked, sizeOf, statusNumber } from "../../frames.js";
import { canvasOf, PIXELS } from "../../pixels/sprites.js";
import { changedTiles, terrainOf } from "../../pixels/terrain.js";
import { hasTorch, paintTile, paletteAt } from "./tiles.js";

// Red, green, blue and opacity. By day, what you remember fades into the parchment.
const FOG = { dark: [13, 15, 34, 0.6], light: [226, 213, 182, 0.6] };
// How warm all that is in sight is, and how dark its far edge.
const DAYLIGHT = { dark: 0.01, light: 0.14 };
const DUSK = { dark: 0.36, light: 0 };
const GLOOM = [20, 14, 34];
const FLAME = [255, 190, 96];
const REACH = 10;
const ITEMS = /[^ |.#'+%-]/g;

export class Terrain {
  picture = canvasOf(1, 1);
  rows = [];
  #stone = canvasOf(1, 1);
  /** One pixel a tile. Stretched over the stone, its edges blur into soft light. */
  #shade = canvasOf(1, 1);
  #style = "";
  #lit = [];

  update(frame) {
    const [width, height] = sizeOf(frame);
    const palette = paletteAt(statusNumber(frame, "depth"));
    const style = JSON.stringify([width, height, palette, isDark()]);
    if (style !== this.#style) {
      for (const canvas of [this.picture, this.#stone])
        Object.assign(canvas, { width: width * PIXELS, height: height * PIXELS });
      Object.assign(this.#shade, { width, height });
      this.rows = [];
      this.#style = style;
    }
    const before = this.rows;
    this.rows = terrainOf(frame, ITEMS);
    const at = (x, y) => this.rows[y]?.[x] ?? " ";
    const pen = this.#stone.getContext("2d");
    const changed = changedTiles(before, this.rows);
    for (const [x, y] of changed) paintTile(pen, palette, at, x, y);
    this.#light(frame, at);
    this.#compose([...changed, ...this.#lit, ...marked(frame, "lit")]);
    this.#lit = marked(frame, "lit");
  }

  /** Blending is the dearest part of a turn, so it is done only around these tiles. */
  #compose(spots) {
    if (!spots.length) return;
    const [[left, right], [top, bottom]] = extent(spots);
    const area = [left - 1, top - 1, right - left + 3, bottom - top + 3].map((n) => n * PIXELS);
    const pen = this.picture.getContext("2d");
    pen.save();
    pen.beginPath();
    pen.rect(...area);
    pen.clip();
    pen.clearRect(...area);
    pen.drawImage(this.#stone, 0, 0);
    pen.globalCompositeOperation = "source-atop";
    pen.drawImage(this.#shade, 0, 0, this.picture.width, this.picture.height);
    pen.restore();
  }

  #light(frame, at) {
    const { width, height } = this.#shade;
    const image = new ImageData(width, height);
    const put = (x, y, [red, green, blue], opacity) =>
      image.data.set([red, green, blue, opacity * 255], 4 * (y * width + x));
    const scheme = isDark() ? "dark" : "light";
    const fog = FOG[scheme];
    put(0, 0, fog, fog[3]);
    const pixels = new Uint32Array(image.data.buffer);
    pixels.fill(pixels[0]);
    for (const [x, y] of marked(frame, "lit")) {
      if (x >= width || y >= height) continue;
      const away = Math.hypot(x - frame.you[0], y - frame.you[1]);
      const torchlit = hasTorch(at, x, y) || hasTorch(at, x, y - 1);
      const warmth = Math.max(0, 0.22 - 0.04 * away) + (torchlit ? 0.13 : 0) + DAYLIGHT[scheme];
      const gloom = Math.min(1, away / REACH) ** 1.5 * DUSK[scheme];
      const share = warmth / (warmth + gloom);
      const colour = GLOOM.map((part, index) => part + (FLAME[index] - part) * share);
      put(x, y, colour, warmth + gloom);
    }
    this.#shade.getContext("2d").putImageData(image, 0, 0);
  }
}
