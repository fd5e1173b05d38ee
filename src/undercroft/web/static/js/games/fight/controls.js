// @ts-check
// What every game with fights does alike: aiming, previews, hints, and pointing at a tile.

import { touchScreen } from "../../catalogue.js";
import { same } from "../../frames.js";
import { Controls } from "../../play/controls.js";
import { Aiming } from "./aiming.js";
import { beltVerb } from "./buttons.js";
import { cheapest, movesOf, movesWith, slotOf, STEP } from "./moves.js";
import { nameOf, outcomeWords } from "./words.js";

/**
 * @typedef {number[] | null} Spot
 * @typedef {ReturnType<typeof movesOf>[number]} Move
 * @typedef {import("#api").Preview} Preview
 * @typedef {Record<"session" | "scene" | "messageBar" | "buttons" | "instruct" | "act", any>} Parts
 * @typedef {{action: string, digit?: number | null, keypad?: boolean, shift?: boolean, repeat?: boolean, byKey?: boolean}} Press
 */

export class FightControls extends Controls {
  aiming = new Aiming(this);
  lookingHelp = " Beside you, it previews the step.";

  /** @param {Parts} parts */
  constructor(parts) {
    super(parts);
    parts.scene.onDrawn = () => this.#showHeadings();
  }

  /** The move that is being shown before it is made. @returns {Move | null} */
  get aimed() {
    return this.aiming.shown;
  }

  /**
   * For a button: do a job when its turn comes.
   * @param {() => unknown} job
   */
  later(job) {
    this.session.queue.add(() => this.frame.outcome || job());
  }

  /** @param {Press} press */
  async press(press) {
    // A move's own frame ends the animation in a moment. Ending it here too would paint twice.
    if (press.shift || !(press.action in this.frame.forecast)) this.board.finish();
    if (press.action === "look") this.aiming.end();
    await super.press(press);
  }

  /** @param {Spot} spot */
  hover(spot) {
    if (this.aiming.shown) this.aiming.hover(spot);
    else super.hover(spot);
  }

  /** @param {string | null} [action] */
  hoverButton(action) {
    if (!this.frame || this.aimed) return;
    const verb = action && (beltVerb(this.frame, action) ?? action);
    this.describe(null, cheapest(movesWith(this.frame, verb)));
  }

  afterDraw() {
    this.aiming.end();
    super.afterDraw();
    this.instruct(null);
    // In a fight the board is the control, so every quick tap on it counts.
    const isFighting = "wait" in this.frame.forecast;
    this.board.element.toggleAttribute("data-repeats", isFighting && touchScreen.matches);
  }

  /** @param {import("#api").Answer | null | undefined} answer */
  showHint(answer) {
    const hinted = movesOf(this.frame).find(({ command }) => command === answer?.command);
    if (hinted) this.aiming.begin(hinted.verb, hinted.direction, answer?.text);
  }

  /**
   * Say what is on a tile, and show the ghosts of a move: by default the one that goes there.
   * @param {Spot} spot
   * @param {Move | null} [move]
   * @param {string | null} [words]
   */
  async describe(spot, move = this.moveTo(spot), words = null) {
    const { session, frame } = this;
    session.forget();
    this.showPreview(null);
    const looked = spot && (!move || move.target || this.lookingAt);
    const look = looked ? await session.ask(`look ${spot.join(" ")}`) : {};
    const answer = look && (move ? await session.ask(`preview ${move.command}`) : {});
    if (!answer) return;
    if (move && answer.preview) this.showPreview(move, answer.preview);
    const slot = move && slotOf(frame, move.verb);
    const outcome =
      move && answer.preview
        ? this.previewWords(move, answer.preview)
        : slot && `${nameOf(slot.name)}: ${slot.effect}`;
    this.messageBar.describe([words, outcome, look.text].filter(Boolean).join(" ") || null);
  }

  /**
   * @param {Move | null} move
   * @param {Preview} [preview]
   */
  showPreview(move, preview) {
    this.board.preview(move, preview, Boolean(move) && move?.command === this.aimed?.command);
  }

  /**
   * @param {Move} move
   * @param {Preview} preview
   */
  previewWords(move, preview) {
    return outcomeWords(this.frame, move, preview);
  }

  /** @param {Spot} spot */
  moveTo(spot) {
    return movesWith(this.frame, STEP, "wait").find((move) => same(move.spot, spot));
  }

  /** @param {Spot} spot */
  pointAt(spot) {
    this.aiming.end();
    super.pointAt(spot);
    // A rule needs the room of the tip.
    this.instruct(spot && "");
  }

  /** Where each enemy steps if you stay. */
  async #showHeadings() {
    const { frame } = this;
    if (!("wait" in frame.forecast)) return;
    const { preview } = await this.session.answer("preview wait");
    if (preview && frame === this.frame) this.board.showHeadings(preview);
  }
}
