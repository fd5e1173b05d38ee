// This tab's hold on a run: it sends commands in order, and passes on what comes back.

import { pageListener, whenLeft } from "../page-scope.js";
import { remember } from "../router.js";
import { ask, askOnce } from "../transport.js";
import { transposed, transposedCommand } from "../upright.js";
import { Queue } from "../input/queue.js";
import { askFirst, startRun } from "../shell/question.js";

const CHECK_MS = 2000;
const KEPT_MESSAGES = 30;

export class Session {
  queue = new Queue();
  view = null;
  frame = null;
  /** The view that would draw the page afresh, as the game sent it. */
  #fullView = null;
  #show;
  #standsUpright;
  #isUpright = false;
  #quietSince = 0;
  #asked = 0;
  #heldKeyStopped = false;

  /**
   * `show` is given each view. While `standsUpright` holds of the frame, the page gets it with its
   * rows as columns, and its commands are turned back.
   */
  constructor(game, show, standsUpright) {
    this.game = game;
    this.#show = show;
    this.#standsUpright = standsUpright;
  }

  /** The view that draws the page afresh. */
  get shownView() {
    return this.#shown(this.#fullView);
  }

  /** A reload keeps to its run, and keeps the end screen, which the server may have forgotten. */
  async open(options, slot) {
    const isBare =
      !slot && (options.seed ?? options.board_code) === null && !Object.keys(options.chosen).length;
    const kept = (isBare && history.state) || { slot };
    const request = { ...options, slot: kept.slot };
    this.#take(kept.ended || (await ask(`${this.game.name}/open`, request, { slow: true })));
    const timer = setInterval(() => this.#check(), CHECK_MS / 2);
    whenLeft(() => clearInterval(timer));
    pageListener(window, "resize", () => this.queue.addIfIdle(() => this.#turnIfNeeded()));
  }

  /** Call this and `start` from a job in the queue. `held` is for a key's repeats. */
  async send(command, { held = false, confirmed = false } = {}) {
    if (held && this.#heldKeyStopped) return;
    this.#heldKeyStopped = false;
    const move = { ...this.#place(), command: this.#meant(command), held, confirmed };
    const view = await askOnce(`${this.game.name}/move`, move);
    this.#take(view);
    if (!view.question) return;
    this.queue.clear();
    askFirst(view.question, () => this.enqueue(command, { confirmed: true }));
  }

  /** `reason` goes before the question, if a run would be lost. */
  async start(options, reason) {
    const retry = (agreed) => this.queue.add(() => this.start(agreed));
    const view = await startRun(this.game, options, retry, reason);
    if (view) this.#take(view);
    else this.queue.clear();
  }

  /** For a click: send a command when its turn comes. */
  enqueue(command, options) {
    this.queue.add(() => this.frame.outcome || this.send(command, options));
  }

  /** The answer, or null if a newer question, a command or `forget` has made it stale. */
  async ask(question) {
    const number = this.forget();
    const answer = await this.answer(question);
    return number === this.#asked ? { tiles: [], ...answer } : null;
  }

  /** With the `id` of a finished run, it is answered whatever has been started since. */
  async answer(question, id = null) {
    const request = { question: this.#meant(question), slot: this.view.slot, id };
    const answer = await ask(`${this.game.name}/ask`, request);
    return this.#isUpright ? transposed(answer) : answer;
  }

  forget() {
    return ++this.#asked;
  }

  /** The "review" or "log" of this tab's run, whatever has been started since its end. */
  report(name) {
    const { finished, slot } = this.view;
    return ask(`${this.game.name}/${name}`, { id: finished, slot }, { slow: true });
  }

  #place() {
    const { slot, position, warning } = this.view;
    return { slot, position, unsaved: Boolean(warning) };
  }

  #check() {
    if (document.hidden || performance.now() - this.#quietSince < CHECK_MS) return;
    // The end screen stays, whatever other windows start, unless it is still to be saved.
    if (this.view.finished && !this.view.warning) return;
    const check = () => ask(`${this.game.name}/check`, this.#place());
    this.queue.addIfIdle(async () => this.#take(await check()));
  }

  #meant(command) {
    return this.#isUpright ? transposedCommand(command) : command;
  }

  #shown(view) {
    if (!this.#isUpright) return view;
    const { frame, answer, messages, recent, refusal } = view;
    return { ...view, ...transposed({ frame, answer, messages, recent, refusal }) };
  }

  #turnIfNeeded() {
    if (this.#standsUpright(this.#fullView.frame) !== this.#isUpright) this.#take(this.#fullView);
  }

  #take(sent) {
    const wasUpright = this.#isUpright;
    if (sent.answer) sent.answer.tiles ??= [];
    if (sent.frame) this.#isUpright = this.#standsUpright(sent.frame);
    const view = { ...this.#shown(sent), hasTurned: wasUpright !== this.#isUpright };
    this.view = view;
    this.frame = view.frame ?? this.frame;
    this.#quietSince = performance.now();
    this.#remember(sent);
    if (view.stopped || view.recent) this.#heldKeyStopped = true;
    if (view.frame || view.answer || view.refusal) this.forget();
    // Keys that were typed ahead were meant for a game that is no longer there.
    if (view.frame?.outcome || (view.recent && view.refusal)) this.queue.clear();
    this.#show(view);
  }

  #remember(view) {
    const { frame, tip, advice, rival } = view.frame ? view : this.#fullView;
    const { slot, position, terms, chosen, finished, unranked, warning } = view;
    const recent =
      view.recent ?? [...this.#fullView.recent, ...view.messages].slice(-KEPT_MESSAGES);
    const manual = view.manual ?? this.#fullView?.manual;
    const run = { manual, slot, position, terms, chosen, finished, unranked, warning };
    this.#fullView = { ...run, frame, tip, advice, rival, recent, messages: [], notices: [] };
    if (history.state?.slot !== slot) remember({ slot });
    if (finished || history.state?.ended) remember({ ended: finished && this.#fullView });
  }
}
