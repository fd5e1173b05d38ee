// Keeps a busy turn or a long walk from becoming noise, by leaving effects out.

import { EFFECTS } from "./effects.js";
import { synthesise } from "./synth.js";

const BY_IMPORTANCE = Object.keys(EFFECTS);
const MOST_IN_A_BURST = 3;
const MOST_SOUNDING = 3;
// In seconds: between the effects of a burst, and before an effect may be heard again.
const SPACING = 0.09;
const REPEAT_AFTER = 0.15;

export class Mixer {
  #latest = new Map();

  constructor(context) {
    this.context = context;
  }

  /** Plays the most important few of `names`, in their order, and returns those. */
  play(names, now = this.context.currentTime) {
    const isFresh = (name) => !(now < this.#latest.get(name)?.start + REPEAT_AFTER);
    const fresh = [...new Set(names)].filter(isFresh);
    const kept = BY_IMPORTANCE.filter((name) => fresh.includes(name)).slice(0, MOST_IN_A_BURST);
    const played = fresh.filter((name) => kept.includes(name) && this.#hasRoomFor(name, now));
    played.forEach((name, index) => {
      const start = now + index * SPACING;
      this.#latest.set(name, { start, end: synthesise(this.context, EFFECTS[name], start) });
    });
    return played;
  }

  #hasRoomFor(name, now) {
    const above = BY_IMPORTANCE.slice(0, BY_IMPORTANCE.indexOf(name));
    return above.filter((other) => now < this.#latest.get(other)?.end).length < MOST_SOUNDING;
  }
}
