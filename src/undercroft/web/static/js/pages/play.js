// Playing a game: input goes to its controls, and each view to its scene.

import { catalogue, whenSettingsChange } from "../catalogue.js";
import { button, el, fill } from "../dom.js";
import { word } from "../frames.js";
import { listen } from "../input/keyboard.js";
import { repeating } from "../input/pointer.js";
import { onSwipe } from "../input/touch.js";
import { LOOKS } from "../looks.js";
import { endScreen } from "../play/ending.js";
import { showHelp } from "../play/help.js";
import { hints } from "../play/hints.js";
import { Session } from "../play/session.js";
import { tipFor } from "../play/tips.js";
import { isAway } from "../transport.js";
import { moveFocus, topDialog } from "../shell/dialog.js";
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

  constructor(page, game) {
    this.page = page;
    this.game = game;
    this.look = LOOKS[game.name];
    this.session = new Session(game, (view) => this.#show(view));
  }

  async open(options) {
    const { game, session } = this;
    const wish = { seed: options.get("seed"), difficulty: options.get("difficulty") };
    this.#build();
    this.#ticker.say("Setting up…");
    const opened = session.open(wish);
    // Keys that are typed meanwhile wait their turn. A failure is for our caller to show.
    session.queue.add(() => opened.catch(() => session.queue.clear()));
    const schedule = (job, { action, repeat }) => {
      if (isAway() && action === "cancel") job();
      else session.queue[repeat ? "addIfIdle" : "add"](job);
    };
    listen(game, (press) => this.#press(press), { schedule, named: () => this.controls.named });
    await opened;
    whenSettingsChange(() => {
      this.#build();
      this.#draw(session.whole);
    });
    const { contradiction } = session.view;
    if (contradiction) {
      session.queue.clear();
      this.#deal(wish, `Your run in progress ${contradiction}, unlike this link. `);
    }
  }

  /** All that depends on the settings is made here. */
  #build() {
    const { game, session } = this;
    const scene = (this.scene = new this.look.Scene());
    const instruct = (text) => this.#ticker.instruct(text && tipFor(text, game, this.look));
    this.controls = new this.look.Controls(session, scene, this.#ticker, instruct);
    const act = (action) => session.queue.add(() => this.#press({ action, digit: null }));
    const top = header(game.title, this.#details, [
      button(
        "small phone:w-12 phone:px-0 phone:text-xs/none phone:whitespace-normal",
        () => act("new"),
        "New Game",
      ),
      iconButton("help", "How to play", () => showHelp(game, this.look)),
    ]);
    const parts = { top, scene, side: this.#side, ticker: this.#ticker, bottom: hints(game, act) };
    layOut(this.page, game, parts);
    for (const action of this.controls.repeating ?? []) {
      this.page.querySelectorAll(`[data-action=${action}]`).forEach(repeating);
    }
    onSwipe(scene.stage, act);
    instruct(null);
  }

  async #press(press) {
    const { action, repeat } = press;
    const { frame } = this.session;
    const shared = {
      leave: () => location.assign("/"),
      help: () => showHelp(this.game, this.look),
      new: () => this.#newGame(),
    }[action];
    if (shared) await (repeat || shared());
    // What is still being revealed can be skipped, but no move is made before it is seen.
    else if (this.scene.suspense) ["choose", "cancel"].includes(action) && this.scene.skip();
    else if (!frame.outcome || this.look.AFTER_THE_END?.includes(action)) {
      await this.controls.press(press);
    } else if (!repeat) moveFocus(this.#side, action);
  }

  async #newGame() {
    const difficulty = word(this.session.frame, "difficulty");
    const wish = this.game.difficulties.includes(difficulty) ? { difficulty } : {};
    this.#ticker.glance("Setting up…");
    await this.session.deal(wish).finally(() => this.#ticker.glance(null));
  }

  #deal(wish, reason) {
    this.session.queue.add(() => this.session.deal(wish, reason));
  }

  #show(view) {
    notify(...view.notices);
    standingNotice("disk", view.warning);
    // An open question or backpack is about a position that is gone.
    if (view.recent && topDialog()?.menu) topDialog().close();
    this.#draw(view);
    if (view.frame && this.scene.suspense) this.session.queue.clear();
    this.#tell(view);
  }

  #draw(view) {
    const { frame } = this.session;
    const standing = view.unranked
      ? el("span", { title: `Unranked, since ${view.unranked}` }, "unranked")
      : "ranked";
    const line = seedLine(frame.seed, word(frame, "difficulty"), standing);
    // Left alone, a seed that is being selected stays so.
    if (line.textContent !== this.#details.textContent) fill(this.#details, line);
    if (view.frame) {
      const said = view.recent ?? view.messages;
      this.scene.draw(frame, { onward: !view.recent, trail: view.trail, said });
      const tip = view.advice ?? (catalogue.settings.tips ? view.tip : null);
      this.#ticker.tip(tip && tipFor(tip, this.game, this.look));
      this.#showSide(frame);
    }
    if (view.frame || view.answer) this.controls.shown(view);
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
    const ending = await this.session.report("ending");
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
      retry: () => this.#deal({ again: ending.score.id }),
    });
    document.body.dataset.over = "";
    fill(this.#side, screen);
    // No button has the focus, so a key that is still being tapped starts nothing.
    if (!topDialog()) screen.focus({ preventScroll: true });
    // On a phone it comes up under the thumb that was tapping the pad.
    screen.style.pointerEvents = "none";
    setTimeout(() => (screen.style.pointerEvents = ""), SETTLING_MS);
  }
}
