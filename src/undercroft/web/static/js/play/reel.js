// A recording's frames, fetched a stretch at a time.

import { ask, Rejection } from "../transport.js";
import { chosenFile } from "../shell/chosen.js";

const STRETCH = 50;
const KEPT_STRETCHES = 20;

export class Reel {
  #stretches = new Map();
  #file = null;
  programme = null;

  constructor(key) {
    this.key = key;
  }

  async open() {
    this.#file = await chosenFile(this.key);
    this.programme = await this.#ask("summary", {}, { slow: true });
    return this;
  }

  /** A frame, and the last messages up to and including its own. */
  async at(index) {
    const start = index - (index % STRETCH);
    const { frames, earlier } = await this.#stretch(start);
    // Fetched ahead, so that playing does not stutter. A failure shows when it is needed.
    if (start + STRETCH < this.programme.length) this.#stretch(start + STRETCH);
    const said = frames.slice(0, index - start + 1).flatMap(({ messages }) => messages);
    return { frame: frames[index - start], said: earlier.concat(said) };
  }

  verdict() {
    return this.#ask("verify", {}, { slow: true });
  }

  #stretch(start) {
    const stretch = this.#stretches.get(start) ?? this.#ask("frames", { start, count: STRETCH });
    stretch.catch(() => this.#stretches.delete(start));
    this.#stretches.delete(start);
    this.#stretches.set(start, stretch);
    if (this.#stretches.size > KEPT_STRETCHES) {
      this.#stretches.delete(this.#stretches.keys().next().value);
    }
    return stretch;
  }

  /** A server that has been restarted must be given a chosen file again. */
  async #ask(name, request, options) {
    const attempt = () => ask(`recordings/${name}`, { ...request, key: this.key }, options);
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Rejection && this.#file)) throw error;
      await ask("recordings/upload", this.#file, { slow: true });
      return attempt();
    }
  }
}
