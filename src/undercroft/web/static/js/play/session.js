// This tab's hold on a run: it sends commands in order, and passes on what comes back.

import { Queue } from "../input/queue.js";
import { post, postOnce } from "../server.js";

const CHECK_MS = 2000;

export class Session {
  queue = new Queue();
  view = null;
  frame = null;
  #show;
  #quietSince = 0;
  #asked = 0;

  /** `show` is given each view, and the frame that stood before it. */
  constructor(game, show) {
    this.game = game;
    this.#show = show;
  }

  async open(options) {
    const [seed, difficulty] = [options.get("seed"), options.get("difficulty")];
    const visit = { seed, difficulty, position: history.state?.position };
    this.#take(await post(`${this.game.name}/visit`, visit));
    setInterval(() => this.#check(), CHECK_MS / 2);
  }

  /** Call this and `deal` from a job in the queue. */
  async send(command) {
    const move = { command, position: this.view.position };
    return this.#take(await postOnce(`${this.game.name}/move`, move));
  }

  async deal(wish) {
    const deal = { ...wish, position: this.view.position };
    return this.#take(await postOnce(`${this.game.name}/deal`, deal));
  }

  /** For a click: send a command when its turn comes. */
  order(command) {
    this.queue.add(() => this.frame.outcome || this.send(command));
  }

  /** The answer, or null if a newer question, a command or `forget` has made it stale. */
  async ask(question) {
    const number = this.forget();
    const answer = await post(`${this.game.name}/ask`, { question });
    return number === this.#asked ? { tiles: [], ...answer } : null;
  }

  forget() {
    return ++this.#asked;
  }

  #check() {
    if (document.hidden || performance.now() - this.#quietSince < CHECK_MS) return;
    // The end screen stays, whatever other windows start, unless it is still to be saved.
    if (this.frame.outcome && !this.view.warning) return;
    this.queue.addIfIdle(async () => {
      this.#take(await post(`${this.game.name}/check`, { position: this.view.position }));
    });
  }

  #take(view) {
    const before = this.frame;
    if (view.answer) view.answer.tiles ??= [];
    this.view = view;
    this.#quietSince = performance.now();
    if (view.frame || view.answer || view.refusal) this.forget();
    if (view.frame) {
      this.frame = view.frame;
      // Keys that were typed ahead were meant for a game that is no longer there.
      if (view.frame.outcome || (view.recent && view.refusal)) this.queue.clear();
      if (view.frame.outcome) history.replaceState({ position: view.position }, "");
    }
    this.#show(view, before);
    return view;
  }
}
