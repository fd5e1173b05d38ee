// Input waits here for the server, so that quick keys arrive in order and none is lost.

import { whenLeft } from "../page-scope.js";
import { isServerAway, Rejection, whenServerAway } from "../transport.js";
import { notify } from "../shell/notices.js";

export class Queue {
  #jobs = [];
  #busy = false;

  /** What is typed at a server that does not answer is dropped: it would be played blind. */
  constructor() {
    whenServerAway(() => this.clear());
    whenLeft(() => this.clear());
  }

  add(job) {
    if (isServerAway()) return;
    this.#jobs.push(job);
    if (!this.#busy) this.#work();
  }

  /** For a held key's repeats, which must not pile up and walk on after its release. */
  addIfIdle(job) {
    if (!this.#busy) this.add(job);
  }

  clear() {
    this.#jobs = [];
  }

  async #work() {
    this.#busy = true;
    while (this.#jobs.length) {
      try {
        await this.#jobs.shift()();
      } catch (error) {
        this.clear();
        if (error instanceof Rejection) notify(error.message);
        else reportError(error);
      }
    }
    this.#busy = false;
  }
}
