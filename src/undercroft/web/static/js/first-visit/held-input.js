// @ts-check
// Stands in for a session's queue while the engine loads: it keeps each key and tap, and says so.

import { topDialog } from "../shell/dialog.js";

/** @typedef {() => unknown} Job */

export class HeldInput {
  /** @type {Job[]} */
  #jobs = [];
  #released = new AbortController();
  #messageBar;

  /** @param {import("../pages/play.js").Play} play */
  constructor({ scene: { board }, controls }) {
    this.#messageBar = controls.messageBar;
    const mark = (/** @type {Event} */ event) => board.point(board.spotAt(event));
    board.element.addEventListener("click", mark, { signal: this.#released.signal });
  }

  get count() {
    return this.#jobs.length;
  }

  /** A key for an open dialog needs no engine. @param {Job} job */
  add(job) {
    if (topDialog()) return void job();
    const count = this.#jobs.push(job);
    const taken =
      count === 1 ? "1 press is kept, and plays" : `${count} presses are kept, and play`;
    this.#messageBar.say(`Got it. ${taken} as soon as the game has loaded.`);
  }

  /** A held key's repeats, and the page's own checks, are not worth keeping. */
  addIfIdle() {}

  clear() {
    this.#jobs = [];
  }

  release() {
    this.#released.abort();
    return this.#jobs;
  }
}
