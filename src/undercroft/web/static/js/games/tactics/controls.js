// @ts-check
// Playing Tactics. A finger's first tap shows a move and its second makes it, since a slip costs a
// try. A mouse has shown it by hovering, and a key or a swipe makes it at once.

import { showsTips, touchScreen } from "../../catalogue.js";
import { refill } from "../../dom.js";
import { DIRECTIONS, statusNumber, statusText } from "../../frames.js";
import { screenChanged, surprise } from "../../input/too-soon.js";
import { remember } from "../../router.js";
import { icon } from "../../shell/icons.js";
import { beltVerb, fightFaces } from "../fight/buttons.js";
import { FightControls } from "../fight/controls.js";
import { movesOf, movesWith, slotOf, STEP } from "../fight/moves.js";
import { moveWords, nameOf, topicOf } from "../fight/words.js";
import { moveTag } from "./look.js";
import { hurts, previewWords, standingOf } from "./outcomes.js";
import { Result } from "./result.js";

/**
 * @typedef {import("../fight/controls.js").Move} Move
 * @typedef {import("../fight/controls.js").Press} Press
 * @typedef {import("#api").Preview} Preview
 */

const HOW_TO_TAP = "Tap a green tile. Hold an enemy to learn its rule.";
const NO_STEP = "Every step would hurt. Try a button below.";
const HOW_TO_CLICK = "Move with a click or the arrows. Point at anything to see what it does.";

export class TacticsControls extends FightControls {
  /** Of the room, once it is failed, solved or revealed. @type {Result | null} */
  #result = null;
  /** Lets the end screen come. @type {(() => void) | null} */
  #finish = null;

  /** @param {import("../fight/controls.js").Parts} parts */
  constructor(parts) {
    const instruct = (/** @type {string | null} */ text) => parts.instruct(text ?? this.#howTo);
    super({ ...parts, instruct });
  }

  get #howTo() {
    const { frame } = this;
    const isFresh =
      frame?.legal.length && standingOf(frame) === "fight" && !statusNumber(frame, "fight_turn");
    if (!isFresh || !showsTips()) return null;
    if (movesWith(frame, STEP).every(hurts)) return NO_STEP;
    return touchScreen.matches ? HOW_TO_TAP : HOW_TO_CLICK;
  }

  /** @param {Press} press */
  async act({ action, digit, keypad, shift, repeat, byKey }) {
    if (repeat) return;
    const verb = beltVerb(this.frame, digit && !keypad ? `item${digit}` : action);
    const move = movesOf(this.frame).find(({ command }) => command === action);
    if (this.#result) await this.#actAfterwards(this.#result, action);
    else if (["retry", "reveal", "hint"].includes(action)) await this.session.send(action);
    else if (this.aiming.shown) await this.#actWhileAiming(action, verb, byKey);
    else if (verb) await this.#use(verb);
    else if (move) await this.#make(move, shift || (move.verb === "wait" && this.#taps(byKey)));
    else if (DIRECTIONS.has(action)) await this.session.send(action);
    else if (action === "choose") this.#showMoves();
    else if (action === "cancel") this.pointAt(null);
  }

  /** @param {number[]} spot */
  async click(spot) {
    const [shown, move] = [this.aimed, this.moveTo(spot)];
    this.board.finish();
    if (this.#result) return;
    if (shown && ![STEP, "wait"].includes(shown.verb)) await this.aiming.click(spot);
    // People click on their piece to pick it up, and that must not cost a turn.
    else if (!move || (move.verb === "wait" && !this.#taps())) this.pointAt(spot);
    else await this.#make(move, this.#taps() && move.command !== shown?.command);
  }

  /** @param {number[]} [spot] */
  async chooseLookedAt(spot) {
    const move = spot && this.moveTo(spot);
    if (move) await this.#make(move, false);
  }

  /** @param {number[] | null} spot */
  hover(spot) {
    if (!this.#result) super.hover(spot);
  }

  /** @param {number[]} spot */
  isDescribable(spot) {
    return Boolean(this.moveTo(spot)) || /[^-|.]/.test(this.frame.map[spot[1]][spot[0]]);
  }

  /** @param {import("#api").RunView} [view] */
  afterDraw(view) {
    const { frame } = this;
    super.afterDraw();
    if (view?.frame) {
      const before = this.#result?.standing;
      this.#result = standingOf(frame) === "fight" ? null : new Result(frame);
      [this.holdsEnding, this.#finish] = [Boolean(frame.outcome), null];
      this.#guard(before, this.#result?.standing);
      if (this.#result?.standing === "revealed") this.#step(this.#result, 0);
    }
    this.drawButtons();
    this.instruct(null);
    // The preview names the move.
    this.showHint(view?.answer && { ...view.answer, text: "Hint:" });
  }

  /**
   * The last room has its moment like any other, and the ladder goes on with no end screen at all.
   * @param {import("./result.js").Climbed | null} [climbed]
   */
  async beforeEnding(climbed) {
    const { finished } = this.session.view;
    if (this.#result && history.state?.endSeen !== finished) {
      this.#result.climbed = climbed ?? null;
      await new Promise((resolve) => {
        this.#finish = () => resolve(null);
        this.drawButtons();
      });
    }
    remember({ endSeen: finished });
    this.holdsEnding = false;
  }

  endingParts() {
    const [score, rooms] = ["score", "rooms"].map((name) => statusNumber(this.frame, name));
    const isWon = this.frame.outcome === "won";
    return {
      headline: !isWon ? `You scored ${score}` : rooms > 1 ? "Every room solved" : "Solved",
    };
  }

  faces() {
    const { game, frame } = this;
    if (this.#result) return this.#result.faces;
    const refused = { badge: () => moveTag({ cost: 1 }), note: "would hurt", isRefused: true };
    const outlook = (/** @type {Move} */ best) => (hurts(best) ? refused : {});
    const { wait, signature, items } = fightFaces(game, frame, this.aimed?.verb, outlook);
    const retry = { action: "retry", text: "Retry", note: "start over", art: () => icon("retry") };
    return [wait, signature, ...items, { ...retry, dim: !frame.legal.includes("retry") }];
  }

  drawButtons() {
    const words = this.#result?.words ?? [];
    super.drawButtons();
    refill(this.scene.tray, String(words.map((each) => each.textContent)), () => words);
  }

  /** @param {string | null} [action] */
  hoverButton(action) {
    if (!this.#result) super.hoverButton(action);
  }

  menuChoices() {
    const { keys } = this.game;
    const send = (/** @type {string} */ command) => () => this.session.enqueue(command);
    /** @type {import("../../play/menu.js").Choice[]} */
    const choices = [];
    if (!this.#result) {
      choices.push(["List my moves", () => this.#showMoves(), "Enter"]);
      choices.push(["Hint", send("hint"), keys.hint]);
    }
    if (this.frame.legal.includes("reveal")) {
      choices.push(["Show the answer", send("reveal"), keys.reveal]);
    }
    if (this.#finish && this.holdsEnding) choices.push(["Result and sharing", this.#finish]);
    return choices;
  }

  /** @param {Move | null} move @param {Preview} [preview] */
  showPreview(move, preview) {
    if (!move || !hurts(move)) return super.showPreview(move, preview);
    if (move.command === this.aimed?.command) this.instruct("Choose another way, or another move.");
    this.board.preview(move, preview);
  }

  /** @param {Move} move @param {Preview} preview */
  previewWords(move, preview) {
    const slot = slotOf(this.frame, move.verb);
    const struck = this.aimed && move.target && topicOf(this.game, move.target.kind);
    // Its full HP, with which the rule begins, would be taken for what it has left.
    const rule = slot?.effect ?? (struck && `(${struck.text.replace(/^\d+ HP\. /, "")})`);
    return [previewWords(this.frame, move, preview), rule].filter(Boolean).join(" ");
  }

  /** @param {boolean} [byKey] */
  #taps(byKey) {
    return touchScreen.matches && !byKey;
  }

  /**
   * A move that would hurt is sent at once, since the game declines it and says why.
   * @param {Move} move
   * @param {boolean | undefined} showFirst
   */
  async #make(move, showFirst) {
    if (showFirst && !hurts(move)) return void this.aiming.begin(move.verb, move.direction);
    if (hurts(move)) this.aiming.end();
    await this.session.send(move.command);
    const { refusal, frame } = this.session.view;
    if (!refusal || frame) return;
    const answer = await this.session.ask(`preview ${move.command}`);
    if (answer?.preview) this.showPreview(move, answer.preview);
  }

  /** @param {string} action @param {string | undefined} verb @param {boolean} [byKey] */
  async #actWhileAiming(action, verb, byKey) {
    const wait = this.moveTo(this.frame.you);
    if (action === "wait" && wait && this.aimed?.verb !== "wait") await this.#make(wait, true);
    else if (verb && verb !== this.aimed?.verb) await this.#use(verb);
    else await this.aiming.press(action, verb, byKey);
  }

  /** @param {string} verb */
  async #use(verb) {
    if (this.aiming.begin(verb)) return;
    const slot = slotOf(this.frame, verb);
    const heading = `The ${statusText(this.frame, "hero")}'s ${verb}`;
    const rule = slot?.effect ?? this.game.help[heading];
    const why = statusNumber(this.frame, "shove_in") && !slot ? "not ready" : "no use just here";
    if (rule) this.messageBar.describe(`${nameOf(slot?.name ?? verb)}: ${why}. ${rule}`);
    else await this.session.send(verb);
  }

  /** @param {Result} result @param {string} pressed */
  async #actAfterwards(result, pressed) {
    const action = pressed === "choose" ? result.primary : pressed;
    if (result.standing === "failed") {
      if (["retry", "reveal"].includes(action)) await this.session.send(action);
    } else if (action === "left" || action === "right") {
      await this.#step(result, result.steps.length && result.at + (action === "left" ? -1 : 1));
    } else if (action !== "onward") return;
    else if (!this.frame.outcome) await this.session.send("next");
    else (result.climbed?.onward ?? this.#finish)?.();
  }

  /** @param {Result} result @param {number} to */
  async #step(result, to) {
    if (!result.steps.length) {
      const { frames } = await this.session.answer("answer", this.session.view.finished);
      result.steps = frames ?? [];
    }
    if (result !== this.#result || !result.steps[to]) return;
    this.scene.draw(result.steps[to], { isNext: to === result.at + 1, unstamped: true });
    result.at = to;
    this.drawButtons();
    // Enter has just come to mean something else.
    if (result.primary === "onward") screenChanged();
  }

  /**
   * Nothing that was meant for one room may skip its result, or play in the next. A retry is not held up.
   * @param {string | undefined} before
   * @param {string | undefined} now
   */
  #guard(before, now) {
    const isDone = (/** @type {string | undefined} */ each) => each && each !== "failed";
    if (isDone(before) || isDone(now)) {
      this.session.queue.clear();
      surprise(() => {});
    } else if (before !== now) screenChanged();
  }

  #showMoves() {
    const choices = movesOf(this.frame).map((move) => ({
      command: move.command,
      picture: moveTag(move),
      name: moveWords(this.frame, move),
      effect: hurts(move) ? "would hurt" : "safe",
    }));
    this.showList("Your moves", choices);
  }
}
