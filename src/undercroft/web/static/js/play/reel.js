// A recording's frames, fetched a stretch at a time.

import { get } from "../server.js";

const STRETCH = 50;
const KEPT_STRETCHES = 20;

export class Reel {
  #stretches = new Map();

  constructor(key, length) {
    this.key = key;
    this.length = length;
  }

  async frame(index) {
    const start = index - (index % STRETCH);
    const frames = await this.#stretch(start);
    // Fetched ahead, so that playing does not stutter. A failure shows when it is needed.
    if (start + STRETCH < this.length) this.#stretch(start + STRETCH).catch(() => {});
    return frames[index - start];
  }

  #stretch(start) {
    const frames =
      this.#stretches.get(start) ??
      get(`recordings/${this.key}/frames?start=${start}&count=${STRETCH}`);
    this.#stretches.delete(start);
    this.#stretches.set(start, frames);
    if (this.#stretches.size > KEPT_STRETCHES) {
      this.#stretches.delete(this.#stretches.keys().next().value);
    }
    return frames;
  }
}
