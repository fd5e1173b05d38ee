// Which part of the level is in the window. It follows you, but not at every step.

import { isAscii } from "../catalogue.js";
import { clamp, extent, marked } from "../frames.js";
import { PIXELS } from "./sprites.js";

// A tile's size on screen, by the least width and height of the window that gets it.
const TILE_SIZES = [
  { least: [900, 460], side: 48 },
  { least: [560, 280], side: 32 },
  { least: [0, 0], side: 24 },
];
// So many tiles stay in view across and down, if the window has room.
const MARGIN = [8, 5];

/** What to keep in view: in a room its middle, so that a phone shows all of it; otherwise you. */
export function focusOf(frame) {
  const lit = marked(frame, "lit");
  if (!lit.length || /[#']/.test(frame.ground)) return frame.you;
  return extent(lit).map(([low, high]) => (low + high) / 2);
}

export class Camera {
  /** The middle of the window, in tiles. */
  centre = [0, 0];
  /** In pixels of the canvas. */
  tile = PIXELS;
  size = [1, 1];

  /** `tiles` fixes how many go across. */
  resize(size, density, tiles) {
    this.size = size;
    const fits = ({ least }) => least.every((pixels, axis) => size[axis] / density >= pixels);
    const wanted = (isAscii() ? TILE_SIZES.at(-1) : TILE_SIZES.find(fits)).side * density;
    // A whole number of screen pixels for each of a sprite's keeps the drawing crisp.
    this.tile = PIXELS * Math.ceil((tiles ? size[0] / tiles : wanted) / PIXELS);
  }

  /** Where the middle must be for `spot` to have its margin. */
  following(spot) {
    return this.centre.map((middle, axis) => {
      const slack = Math.max(0, Math.floor(this.size[axis] / this.tile / 2) - MARGIN[axis]);
      return clamp(middle, spot[axis] - slack, spot[axis] + slack);
    });
  }

  /** Show all of the terrain that is known. */
  fit(rows) {
    const known = rows.flatMap((row, y) =>
      row.trim()
        ? [
            [row.search(/\S/), y],
            [row.trimEnd().length - 1, y],
          ]
        : [],
    );
    if (!known.length) return;
    for (const [axis, [low, high]] of extent(known).entries()) {
      this.centre[axis] = (low + high) / 2;
      this.tile = clamp(Math.floor(this.size[axis] / (high - low + 3)), 1, this.tile);
    }
  }

  /** The top left pixel of a tile. */
  toScreen(spot) {
    return spot.map(
      (place, axis) =>
        Math.round(this.size[axis] / 2 - (this.centre[axis] + 0.5) * this.tile) +
        Math.round(place * this.tile),
    );
  }

  toSpot(pixel) {
    const origin = this.toScreen([0, 0]);
    return pixel.map((place, axis) => Math.floor((place - origin[axis]) / this.tile));
  }
}
