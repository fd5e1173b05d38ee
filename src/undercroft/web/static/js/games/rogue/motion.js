// One turn's animation: who is where at each moment, and the numbers that float up.

import { cameFrom, eventsOf, same } from "../../frames.js";

const STEP_MS = 90;
const TRAIL_STEP_MS = 22;
const LONGEST_TRAIL_MS = 380;
const PAN_MS = 110;
const BLOW_MS = 170;
const LUNGE = 0.22; // of a tile
const FLOAT_MS = 650;
const MOST_FLOATS = 12;
const COLOURS = { dealt: "#fff3c4", taken: "#ff7a70", miss: "#c3c9d6", took: "#ffd84f" };

export function between(from, to, share) {
  return from.map((start, axis) => start + (to[axis] - start) * share);
}

export class Motion {
  #started = performance.now();

  /** Without a `trail`, nothing moves. With one, it is where your steps led. */
  constructor(frame, trail) {
    Object.assign(this, { frame, trail });
    this.blows = trail ? eventsOf(frame, "attacked") : [];
    this.floats = trail ? floatsOf(frame) : [];
    this.walkMs = trail && Math.min(LONGEST_TRAIL_MS, STEP_MS + TRAIL_STEP_MS * (trail.length - 2));
    this.tick();
  }

  /** Move the clock on, and say whether anything is still moving. */
  tick() {
    this.elapsed = performance.now() - this.#started;
    return this.walked < 1 || (this.floats.length > 0 && this.faded < 1);
  }

  /** How far the walk has come, from 0 to 1. It starts ahead, so the first picture has moved. */
  get walked() {
    return this.trail ? Math.min(1, 0.15 + this.elapsed / this.walkMs) : 1;
  }

  /** How far the camera has come. It slows down as it arrives, a little after you. */
  get panned() {
    return this.trail ? 1 - (1 - Math.min(1, this.elapsed / (this.walkMs + PAN_MS))) ** 2 : 1;
  }

  placeOf(who, spot) {
    if (!this.trail) return spot;
    const way = who === "you" ? this.trail : [cameFrom(this.frame, who, spot), spot];
    const along = this.walked * (way.length - 1);
    const at = between(way[Math.floor(along)], way[Math.ceil(along)], along % 1);
    const blow = this.blows.find(({ start }) => same(start, spot));
    const lunge = blow ? LUNGE * Math.sin(Math.PI * Math.min(1, this.elapsed / BLOW_MS)) : 0;
    return blow ? between(at, blow.end, lunge) : at;
  }

  isStruck(spot) {
    return this.elapsed < BLOW_MS && this.blows.some((b) => b.damage > 0 && same(b.end, spot));
  }

  /** How far the floating words and the dying have come, from 0 to 1. */
  get faded() {
    return this.trail ? Math.min(1, this.elapsed / FLOAT_MS) : 1;
  }
}

function floatsOf(frame) {
  const floats = [];
  // Several on one tile stand above one another.
  const add = (at, text, colour) =>
    floats.push({ at, text, colour, row: floats.filter((other) => same(other.at, at)).length });
  for (const { who, end, damage } of eventsOf(frame, "attacked").slice(0, MOST_FLOATS)) {
    if (damage) add(end, `-${damage}`, who === "you" ? COLOURS.dealt : COLOURS.taken);
    else add(end, "miss", COLOURS.miss);
  }
  const finds = eventsOf(frame, "took").slice(0, MOST_FLOATS - floats.length);
  for (const { at, what } of finds) add(at, `+ ${what}`, COLOURS.took);
  return floats;
}
