// Playing a game: input goes to its controls, and each view to its scene.

import { button, el, fill } from "../dom.js";
import { DIRECTIONS, word } from "../frames.js";
import { listen } from "../input/keyboard.js";
import { onSwipe } from "../input/touch.js";
import { LOOKS } from "../looks.js";
import { endScreen } from "../play/ending.js";
import { showHelp } from "../play/help.js";
import { hints } from "../play/hints.js";
import { Session } from "../play/session.js";
import { tipFor } from "../play/tips.js";
import { get } from "../server.js";
import { confirmAbandon, moveFocus, topDialog } from "../shell/dialog.js";
import { header } from "../shell/header.js";
import { layOut, seedLine } from "../shell/layout.js";
import { notify, standingNotice } from "../shell/notices.js";
import { Ticker } from "../shell/ticker.js";
import { iconButton } from "../shell/widgets.js";

const SETTLING_MS = 600;

export async function showPlay(page, game, options) {
  await new Play(page, game).open(options);
}

class Play {
  #details = el("div", "min-w-0");
  #side = el("aside", "side");
  #ticker = new Ticker();
  // Whether the key that is being held may go on walking.
  #striding = false;

  constructor(page, game) {
    this.page = page;
    this.game = game;
    this.look = LOOKS[game.name];
    this.scene = new this.look.Scene();
    this.session = new Session(game, (view, before) => this.#show(view, before));
    this.controls = new this.look.Controls(this.session, this.scene, this.#ticker);
  }

  async open(options) {
    const { game, scene, session } = this;
    const act = (action) => session.queue.add(() => this.#press({ action, digit: null }));
    const top = header(game.title, this.#details, [
      button(
        "small max-sm:w-12 max-sm:px-0 max-sm:text-[0.68rem]/none max-sm:whitespace-normal",
        () => act("new"),
        "New Game",
      ),
      iconButton("help", "How to play", () => showHelp(game, this.look)),
    ]);
    const parts = { top, scene, side: this.#side, ticker: this.#ticker, bottom: hints(game, act) };
    layOut(this.page, game, parts);
    this.#ticker.say("Setting up…");
    const opened = session.open(options);
    // Keys that are typed meanwhile wait their turn. A failure is for our caller to show.
    session.queue.add(() => opened.catch(() => session.queue.clear()));
    const schedule = (job, { repeat }) => session.queue[repeat ? "addIfIdle" : "add"](job);
    listen(game.keys, (press) => this.#press(press), { schedule });
    onSwipe(scene.stage, act);
    await opened;
    if (session.view.contradiction) {
      const wish = { seed: options.get("seed"), difficulty: options.get("difficulty") };
      const question = `Your run in progress ${session.view.contradiction}, unlike this link.`;
      confirmAbandon(question, () => this.#deal(wish));
    }
  }

  async #press(press) {
    const { action, repeat } = press;
    const { frame } = this.session;
    if (repeat && !this.#mayRepeat(press)) return;
    if (!repeat) this.#striding = true;
    if (action === "leave") location.assign("/");
    else if (action === "help") showHelp(this.game, this.look);
    else if (action === "new") await this.#newGame();
    else if (!frame?.outcome) await (frame && this.controls.press(press));
    else if (this.scene.suspense) this.scene.skip();
    else if (action === "log") await this.controls.press(press);
    else moveFocus(this.#side, action);
  }

  #mayRepeat({ action }) {
    const { frame } = this.session;
    if (!DIRECTIONS.has(action) && action !== "wait") return false;
    return this.#striding && !frame.outcome && !this.controls.wary(action);
  }

  async #newGame() {
    const { view, frame } = this.session;
    const wish = { difficulty: word(frame, "difficulty") };
    if (!this.game.difficulties.includes(wish.difficulty)) wish.difficulty = null;
    // A game with a key for it is short enough to drop without a question.
    if (view.begun && !frame.outcome && !this.game.keys.new) {
      confirmAbandon(`Your run is on turn ${frame.turn}.`, () => this.#deal(wish));
    } else {
      this.#ticker.say("Setting up…");
      await this.session.deal(wish);
    }
  }

  #deal(wish) {
    this.session.queue.add(() => this.session.deal(wish));
  }

  #show(view, before) {
    const { frame } = this.session;
    notify(...view.notices);
    standingNotice("disk", view.warning);
    const standing = view.unranked
      ? el("span", { title: `Unranked, since ${view.unranked}` }, "unranked")
      : "ranked";
    const line = seedLine(frame.seed, word(frame, "difficulty"), standing);
    // Left alone, a seed that is being selected stays so.
    if (line.textContent !== this.#details.textContent) fill(this.#details, line);
    if (view.frame) {
      if (view.recent && topDialog()?.menu) topDialog().close();
      if (view.recent || this.controls.startles(before, frame)) this.#striding = false;
      const said = view.recent ?? view.messages;
      this.scene.draw(frame, { onward: !view.recent, trail: view.trail, said });
      this.#ticker.tip(view.tip && tipFor(view.tip, this.game, this.look));
      this.#showSide(frame);
    }
    if (view.frame || view.answer) this.controls.shown(view);
    this.#tell(view);
  }

  async #tell(view) {
    if (this.scene.suspense) await this.scene.suspense;
    const messages = view.recent ? view.frame.messages : view.messages;
    if (view.refusal) this.#ticker.say(view.refusal, "refusal");
    else if (view.frame || view.answer) this.#ticker.say(messages.slice(-4).join(" "));
  }

  async #showSide(frame) {
    if (!frame.outcome) {
      delete document.body.dataset.over;
      if (!this.scene.side.isConnected) fill(this.#side, this.scene.side);
      return;
    }
    const ending = await get(`${this.game.name}/ending`);
    notify(...ending.notices);
    const epilogue = await this.controls.epilogue(ending);
    await this.scene.suspense;
    if (frame !== this.session.frame) return;
    const screen = endScreen({
      game: this.game,
      ending,
      epilogue,
      unranked: this.session.view.unranked,
      newGame: () => this.session.queue.add(() => this.#newGame()),
      retry: () =>
        this.#deal({ again: true, seed: frame.seed, difficulty: ending.score.difficulty }),
    });
    document.body.dataset.over = "";
    fill(this.#side, screen);
    // No button has the focus, so a key that is still being tapped starts nothing.
    screen.focus({ preventScroll: true });
    // On a phone it comes up under the thumb that was tapping the pad.
    screen.style.pointerEvents = "none";
    setTimeout(() => (screen.style.pointerEvents = ""), SETTLING_MS);
  }
}
