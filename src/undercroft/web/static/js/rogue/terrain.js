// The known level as one picture: stone that is repainted where it changes, under light and fog.

import { isDark } from "../catalogue.js";
import { figure, marked, same, sizeOf } from "../frames.js";
import { hasTorch, paintTile, stratumAt } from "./masonry.js";
import { canvasOf, PIXELS } from "./sprites.js";

// Red, green, blue and opacity. By day, what you remember fades into the parchment.
const FOG = { dark: [13, 15, 34, 0.6], light: [226, 213, 182, 0.6] };
// How warm all that is in sight is, and how dark its far edge.
const DAYLIGHT = { dark: 0.01, light: 0.14 };
const DUSK = { dark: 0.36, light: 0 };
const GLOOM = [20, 14, 34];
const FLAME = [255, 190, 96];
const REACH = 10;

/** The map's rows without creatures and items. */
export function terrainOf(frame) {
  const rows = [...frame.map];
  const [x, y] = frame.you;
  for (const each of [...frame.others, { x, y, ground: frame.ground }]) {
    const row = rows[each.y];
    if (!row || each.x >= row.length) continue;
    rows[each.y] = row.slice(0, each.x) + (each.ground?.[0] ?? ".") + row.slice(each.x + 1);
  }
  return rows.map((row) => row.replace(/[^ |.#'+%-]/g, "."));
}

export class Terrain {
  stone = canvasOf(1, 1);
  /** One pixel a tile. Stretched over the stone, its edges blur into soft light. */
  shade = canvasOf(1, 1);
  rows = [];
  #stratum = null;

  update(frame) {
    const [width, height] = sizeOf(frame);
    const stratum = stratumAt(figure(frame, "depth"));
    if (
      stratum !== this.#stratum ||
      !same([width, height], [this.shade.width, this.shade.height])
    ) {
      Object.assign(this.stone, { width: width * PIXELS, height: height * PIXELS });
      Object.assign(this.shade, { width, height });
      this.rows = [];
      this.#stratum = stratum;
    }
    const before = this.rows;
    this.rows = terrainOf(frame);
    const at = (x, y) => this.rows[y]?.[x] ?? " ";
    const pen = this.stone.getContext("2d");
    for (const tile of changedTiles(before, this.rows)) {
      paintTile(pen, stratum, at, tile % width, Math.floor(tile / width));
    }
    this.#light(frame, at);
  }

  #light(frame, at) {
    const { width, height } = this.shade;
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
    this.shade.getContext("2d").putImageData(image, 0, 0);
  }
}

/** Each tile that differs, and its neighbours, whose edges depend on it. */
function changedTiles(before, after) {
  const width = after[0].length;
  const tiles = new Set();
  after.forEach((row, y) => {
    if (row === before[y]) return;
    for (let x = 0; x < width; x++) {
      if (row[x] === (before[y]?.[x] ?? " ")) continue;
      for (const offset of [0, -1, 1, -width, width]) tiles.add(y * width + x + offset);
    }
  });
  return [...tiles].filter((tile) => tile >= 0 && tile < width * after.length);
}
