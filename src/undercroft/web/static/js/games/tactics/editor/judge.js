// @ts-check
// Asks the game about the latest drawing, one request at a time, so that none piles up behind a search.

import { pageTimeout } from "../../../page-scope.js";
import { ask } from "../../../transport.js";

// A search waits for a pause in the drawing.
const PAUSE_MS = 80;

/**
 * `answers` is 0, 1 or 2 for several, once that is known.
 * @typedef {{sketch?: import("#api").Sketched, solution?: string, answers?: number, fault?: string}} Verdict
 */

export class Judge {
  #text = "";
  #isBusy = false;

  /** @param {string} game @param {(verdict: Verdict) => void} tell */
  constructor(game, tell) {
    this.game = game;
    this.tell = tell;
  }

  /** @param {string} text */
  async consider(text) {
    this.#text = text;
    if (this.#isBusy) return;
    this.#isBusy = true;
    await this.#judge(text).finally(() => (this.#isBusy = false));
    if (this.#text !== text) await this.consider(this.#text);
  }

  /** @param {string} text */
  async #judge(text) {
    const isStale = () => text !== this.#text;
    const sketch = await ask(`${this.game}/sketch`, { text });
    if (isStale()) return;
    if (sketch.fault) return this.tell({ fault: sketch.fault });
    this.tell({ sketch });
    await new Promise((resolve) => pageTimeout(resolve, PAUSE_MS));
    if (isStale()) return;
    const {
      fault,
      text: solution,
      answers,
    } = await ask(`${this.game}/solve`, { text }, { slow: "unseen" });
    if (isStale()) return;
    this.tell({ sketch, fault, solution, answers });
  }
}
