// Playing a game: input goes to its controls, and each view to its scene.

import { catalogue, showsTips, whenSettingsChange, withManual } from "../catalogue.js";
import { div, el, fill, p, refill, span } from "../dom.js";
import { pageTimeout, whenLeft } from "../page-scope.js";
import { goTo } from "../router.js";
import { isServerAway } from "../transport.js";
import { listenToKeys } from "../input/keyboard.js";
import { isTooSoon, screenChanged } from "../input/too-soon.js";
import { onSwipe } from "../input/touch.js";
import { sendWaiting } from "../league/asking.js";
import { showChoices } from "../play/choosing.js";
import { endScreen } from "../play/ending.js";
import { uiOf } from "../play/game-ui.js";
import { showHelp } from "../play/help.js";
import { askLadderResult, ladderResult } from "../play/ladder-result.js";
import { chosenIn } from "../play/options.js";
import { Session } from "../play/session.js";
import { tipFor } from "../play/tips.js";
import { askEnding } from "../sharing/share-box.js";
import { moveFocus, topDialog } from "../shell/dialog.js";
import { bareHeader, fillGamePage, seedLine } from "../shell/layout.js";
import { MessageBar } from "../shell/message-bar.js";
import { notify, standingNotice } from "../shell/notices.js";
import { iconButton } from "../shell/widgets.js";
import { playFrame } from "../sound/player.js";

const SETTLING_MS = 600;
// Of a journey, at least so many of the last messages are told. Its last turn is told whole.
const LEAST_TOLD = 4;

export class Play {
  #details = div("min-w-0");
  #side = el("aside", "side");
  #rival = p({ class: "rival-line", "aria-live": "polite" });
  #messageBar = new MessageBar();
  #offered = "";

  constructor(game) {
    this.game = withManual(game);
    this.ui = uiOf(game);
    this.session = new Session(this.game, (view) => this.#show(view), this.ui.standsUpright);
  }

  async open(query) {
    const options = {
      seed: query.get("seed"),
      chosen: chosenIn(query),
      board_code: query.get("board"),
    };
    const { game, session } = this;
    whenLeft(() => standingNotice("disk", null));
    this.#build();
    this.#messageBar.say("Setting up…");
    const opened = session.open(options, query.get("run"));
    // Keys that are typed meanwhile wait their turn. A failure is for our caller to show.
    session.queue.add(() => opened.catch(() => session.queue.clear()));
    const schedule = (job, { action, repeat }) => {
      if (isServerAway() && action === "cancel") job();
      else session.queue[repeat ? "addIfIdle" : "add"](job);
    };
    const namedKeys = () => this.controls.namedKeys;
    listenToKeys(game, (press) => this.#press(press), { schedule, namedKeys });
    await opened;
    let builtFor = appearance();
    whenSettingsChange(() => {
      if (builtFor === appearance()) return;
      builtFor = appearance();
      this.#build();
      this.#draw(session.shownView);
    });
    const { contradiction } = session.view;
    if (contradiction) {
      session.queue.clear();
      this.#start(options, `Your run in progress ${contradiction}, unlike this link. `);
    }
  }

  /** All that depends on the settings is made here. */
  #build() {
    const { game, session } = this;
    const scene = (this.scene = new this.ui.Scene(game));
    const messageBar = this.#messageBar;
    const instruct = (text) =>
      messageBar.instruct(text && tipFor(text, game, this.ui, session.frame));
    const act = (action) => session.queue.add(() => this.#press({ action, digit: null }));
    const top = bareHeader(game.title, this.#details, [
      iconButton("help", "How to play", () => showHelp(game, this.ui, session.frame)),
      iconButton("menu", "Menu", () => act("menu")),
    ]);
    const buttons = this.ui.BUTTONS;
    this.controls = new this.ui.Controls({ session, scene, messageBar, buttons, instruct, act });
    const [rival, side, controls] = [this.#rival, this.#side, this.controls.element];
    fillGamePage(game, { top, rival, scene, side, messageBar, controls });
    onSwipe(scene.stage, act);
    instruct(null);
  }

  async #press(press) {
    const { action, repeat } = press;
    const { frame } = this.session;
    const shared = {
      leave: () => goTo(),
      help: () => showHelp(this.game, this.ui, frame),
      new: () => this.#newGame(),
      menu: () => this.controls.openMenu(),
    }[action];
    if (shared) await (repeat || shared());
    // What is still being revealed can be skipped, but no move is made before it is seen.
    else if (this.scene.pendingReveal) ["choose", "cancel"].includes(action) && this.scene.skip();
    else if (isTooSoon()) return;
    else if (
      !frame.outcome ||
      this.controls.holdsEnding ||
      this.ui.BUTTONS.some((each) => each.lasts && each.action === action)
    ) {
      await this.controls.press(press);
    } else if (!repeat) moveFocus(this.#side, action);
  }

  async #newGame() {
    const options = { chosen: this.session.view.chosen };
    this.#messageBar.describe("Setting up…");
    await this.session.start(options).finally(() => this.#messageBar.describe(null));
  }

  #start(options, reason) {
    this.session.queue.add(() => this.session.start(options, reason));
  }

  #show(view) {
    Object.assign(this.game, view.manual);
    notify(...view.notices);
    standingNotice("disk", view.warning);
    // An open question or backpack is about a position that is gone.
    if (view.recent && topDialog()?.menu) topDialog().close();
    this.#draw(view);
    if (view.frame && this.scene.pendingReveal) this.session.queue.clear();
    if (view.frame) this.#guardOffers(view);
    this.#tell(view);
  }

  /** A choice between levels is a screen of its own, which comes and goes with a move. */
  async #guardOffers({ frame, recent }) {
    const before = this.#offered;
    this.#offered = String(frame.offers.map(({ kind }) => kind));
    if (recent || before === this.#offered) return;
    if (this.scene.pendingReveal) await this.scene.pendingReveal;
    this.controls.stopForSurprise();
  }

  #draw(view) {
    const { frame } = this.session;
    const rank = view.unranked
      ? span({ title: `Unranked, since ${view.unranked}` }, "unranked")
      : "ranked";
    const title = this.ui.runName(frame);
    // A phone cuts a long line short, and the rank matters more than the last of the terms.
    const details = view.terms.includes(",") ? [rank, view.terms] : [view.terms, rank];
    const line = title ? p("seed-line", title) : seedLine(frame.seed, ...details);
    // Left alone, a seed that is being selected stays so.
    if (line.textContent !== this.#details.textContent) fill(this.#details, line);
    if (view.frame) {
      const advice = this.ui.SHOWS_OWN_ADVICE ? null : view.advice;
      const tip = advice ?? (showsTips() ? view.tip : null);
      this.scene.draw(frame, {
        isNext: !view.recent && !view.hasTurned,
        trail: view.trail,
        advice: view.advice,
        isLearning: Boolean(tip && !advice),
      });
      this.#messageBar.tip(tip && tipFor(tip, this.game, this.ui, frame));
      refill(this.#rival, view.rival, () => view.rival && `Rival: ${view.rival}`);
      this.#showSide(frame);
    }
    if (view.frame || view.answer) this.controls.afterDraw(view);
    if (view.frame) this.controls.drawButtons();
  }

  async #tell(view) {
    if (this.scene.pendingReveal) await this.scene.pendingReveal;
    if (view.frame && !view.recent) playFrame(view.frame, this.ui);
    const ofTheTurn = view.frame?.messages ?? [];
    const told = Math.max(LEAST_TOLD, ofTheTurn.length);
    const messages = view.recent ? ofTheTurn : view.messages.slice(-told);
    if (view.refusal) this.#messageBar.say(view.refusal, "refusal");
    else if (view.frame || view.answer) this.#messageBar.tell(messages);
  }

  async #showSide(frame) {
    if (!frame.outcome) {
      if (this.#side.querySelector(".ending")) screenChanged();
      if (!this.scene.side.isConnected) fill(this.#side, this.scene.side);
      return;
    }
    const { finished, unranked } = this.session.view;
    sendWaiting();
    const climbed = await askLadderResult(this.game, finished, (options) => this.#start(options));
    if (frame !== this.session.frame) return;
    await this.controls.beforeEnding(climbed);
    const ending = await askEnding(this.game, finished);
    notify(...ending.notices);
    if (frame !== this.session.frame) return;
    const ownParts = this.controls.endingParts(ending);
    await this.scene.pendingReveal;
    if (frame !== this.session.frame) return;
    const screen = endScreen(this.game, ending, {
      ...ownParts,
      ladder: climbed && ladderResult(this.game, climbed),
      unranked,
      playAgain: () => this.session.queue.add(() => this.#newGame()),
      chooseAgain: () =>
        showChoices(this.game, this.session.view.chosen, (chosen) => this.#start({ chosen })),
      retry: () => this.#start({ again: finished }),
    });
    fill(this.#side, screen);
    screenChanged();
    // No button has the focus, so a key that is still being tapped starts nothing.
    if (!topDialog()) screen.focus({ preventScroll: true });
    // On a phone it comes up under the thumb that was tapping the pad.
    screen.style.pointerEvents = "none";
    pageTimeout(() => (screen.style.pointerEvents = ""), SETTLING_MS);
  }
}

/** What the page is built from. Neither a name that is given at the end nor a new day redraws it. */
function appearance() {
  const settings = { ...catalogue.settings, name: null, named: null, sound: null };
  return JSON.stringify(settings);
}
