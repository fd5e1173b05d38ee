// What the page asks about one recording. Its frames are fetched a batch at a time.

import { unlessLeft } from "../page-scope.js";
import { ask, Rejection } from "../transport.js";
import { lastFile } from "../shell/last-file.js";

const BATCH = 50;
const KEPT_BATCHES = 20;

export class Recording {
  #batches = new Map();
  #file = null;
  summary = null;

  constructor(key) {
    this.key = key;
  }

  async open() {
    this.#file = await unlessLeft(lastFile(this.key));
    this.summary = await this.#ask("recordings/summary", {}, { slow: true });
    return this;
  }

  async at(index) {
    const start = index - (index % BATCH);
    const { frames } = await this.#batch(start);
    // Fetched ahead, so that playing does not stutter. A failure shows when it is needed.
    if (start + BATCH < this.summary.length) this.#batch(start + BATCH);
    return frames[index - start];
  }

  verify() {
    return this.#ask("recordings/verify", {}, { slow: true });
  }

  /** The review, a little further on each time, until it has no `progress`. */
  review() {
    return this.#ask("reviews/advance", {}, { slow: true });
  }

  /** The moves and frames of the review's moment with this index. */
  lines(moment) {
    return this.#ask("reviews/lines", { moment }, { slow: true });
  }

  #batch(start) {
    const batch =
      this.#batches.get(start) ?? this.#ask("recordings/frames", { start, count: BATCH });
    batch.catch(() => this.#batches.delete(start));
    this.#batches.delete(start);
    this.#batches.set(start, batch);
    if (this.#batches.size > KEPT_BATCHES) {
      this.#batches.delete(this.#batches.keys().next().value);
    }
    return batch;
  }

  /** A server that has been restarted must be given a chosen file again. */
  async #ask(name, request, options) {
    const attempt = () => ask(name, { ...request, key: this.key }, options);
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Rejection && this.#file)) throw error;
      await ask("recordings/upload", this.#file, { slow: true });
      return attempt();
    }
  }
}
