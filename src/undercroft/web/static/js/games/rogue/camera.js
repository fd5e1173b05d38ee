// Which part of the level is in the window. It follows you, but not at every step, and it never
// leaves out an enemy in sight.

import { isAscii } from "../../catalogue.js";
import { clamp, extent, marked, spotOf } from "../../frames.js";
import { PIXELS } from "../../pixels/sprites.js";

// A tile's size on screen, by the least width and height of the window that gets it.
const TILE_SIZES = [
  { least: [900, 460], side: 48 },
  { least: [560, 280], side: 32 },
  { least: [0, 0], side: 24 },
];
// So many tiles stay in view across and down, if the window has room.
const MARGIN = [8, 5];
// So much of a tile stays free around a creature, for its signs.
const CLEARANCE = 0.4;
// If the whole level would have smaller tiles than this, it is drawn as a plan with large signs.
const LEAST_TILE = 14;
const PLAN_SIGN = 20;
const MOST_STRETCH = 3;

/** What to keep in view: in a room its middle, so that a phone shows all of it; otherwise you. */
export function focusOf(frame) {
  const lit = marked(frame, "lit");
  if (!lit.length || /[#']/.test(frame.ground)) return frame.you;
  return extent(lit).map(([low, high]) => (low + high) / 2);
}

export function creaturesOf(frame) {
  return [frame.you, ...frame.others.map(spotOf)];
}

/** Lengths are in pixels of the canvas. */
export class Camera {
  /** The tile in the middle of the free part of the window. */
  centre = [0, 0];
  size = [1, 1];
  density = 1;
  /** The side of a creature or a thing. */
  tile = PIXELS;
  /** The width and height of the ground under it, which differ from that only on a plan. */
  cell = [PIXELS, PIXELS];
  #usualTile = PIXELS;
  #covered = 0;

  get isPlan() {
    return this.cell[0] !== this.tile;
  }

  /** `covered` is how much of the top lies under something else. `tiles` fixes how many go across. */
  resize(size, density, covered, tiles) {
    Object.assign(this, { size, density });
    this.#covered = covered;
    const fits = ({ least }) => least.every((pixels, axis) => size[axis] / density >= pixels);
    const wanted = (isAscii() ? TILE_SIZES.at(-1) : TILE_SIZES.find(fits)).side * density;
    // A whole number of screen pixels for each of a sprite's keeps the drawing crisp.
    this.#usualTile = PIXELS * Math.ceil((tiles ? size[0] / tiles : wanted) / PIXELS);
    this.#zoom(this.#usualTile);
  }

  /** Zoom out until they all fit. It zooms in again only when you are alone, so as not to pump. */
  makeRoomFor(creatures) {
    const most = creatures.length > 1 ? this.tile : this.#usualTile;
    this.#zoom(Math.min(most, ...this.#largestCell(creatures, CLEARANCE)));
  }

  /** Where the middle must be for `spot` to have its margin. */
  following(spot) {
    return this.centre.map((middle, axis) => {
      const slack = Math.max(0, Math.floor(this.#free[axis] / this.tile / 2) - MARGIN[axis]);
      return clamp(middle, spot[axis] - slack, spot[axis] + slack);
    });
  }

  /** The middle that is nearest to `centre` and has all `spots` in view. */
  holding(centre, spots) {
    return extent(spots).map(([low, high], axis) => {
      const reach = this.#free[axis] / this.tile / 2 - 0.5 - CLEARANCE;
      return clamp(centre[axis], high - reach, low + reach);
    });
  }

  /** Show all of the terrain that is known. */
  fit(rows) {
    const known = rows.flatMap((row, y) =>
      row.trim() ? [row.search(/\S/), row.trimEnd().length - 1].map((x) => [x, y]) : [],
    );
    if (!known.length) return;
    this.centre = extent(known).map(([low, high]) => (low + high) / 2);
    const [across, down] = this.#largestCell(known, 1);
    this.#zoom(Math.min(this.#usualTile, across, down));
    if (this.tile >= LEAST_TILE * this.density) return;
    const width = Math.min(across, down);
    this.cell = [width, Math.min(down, width * MOST_STRETCH)];
    this.tile = PLAN_SIGN * this.density;
  }

  /** The top left pixel of the ground of a tile. */
  toScreen(spot) {
    const middle = [this.size[0] / 2, (this.size[1] + this.#covered) / 2];
    return spot.map(
      (place, axis) =>
        Math.round(middle[axis] - (this.centre[axis] + 0.5) * this.cell[axis]) +
        Math.round(place * this.cell[axis]),
    );
  }

  /** A pixel of what stands on a tile: from [0, 0] at its top left to [1, 1]. */
  within(spot, shares) {
    return this.toScreen(spot).map((corner, axis) =>
      Math.round(corner + (this.cell[axis] - this.tile) / 2 + shares[axis] * this.tile),
    );
  }

  toSpot(pixel) {
    const origin = this.toScreen([0, 0]);
    return pixel.map((place, axis) => Math.floor((place - origin[axis]) / this.cell[axis]));
  }

  get #free() {
    return [this.size[0], Math.max(1, this.size[1] - this.#covered)];
  }

  #largestCell(spots, border) {
    return extent(spots).map(
      ([low, high], axis) => this.#free[axis] / (high - low + 1 + 2 * border),
    );
  }

  #zoom(tile) {
    this.tile = Math.max(1, Math.floor(tile));
    this.cell = [this.tile, this.tile];
  }
}
