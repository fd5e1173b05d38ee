// @ts-check
// A room that is over: what is said about it, its answer step by step, and the way on.

import { el, p, span } from "../../dom.js";
import { statusText } from "../../frames.js";
import { starRow } from "../../play/ladder-result.js";
import { icon } from "../../shell/icons.js";
import { counted } from "../fight/words.js";
import { standingOf } from "./outcomes.js";

/**
 * @typedef {import("#api").Frame} Frame
 * @typedef {import("../../play/button-row.js").Face} Face
 * @typedef {import("#api").LadderResult & {onward: () => void}} Climbed
 */

export class Result {
  /** The room at its start and after each move of the answer, once that is opened. @type {Frame[]} */
  steps = [];
  at = 0;
  /** What the run earned on the ladder. @type {Climbed | null} */
  climbed = null;

  /** @param {Frame} frame */
  constructor(frame) {
    this.frame = frame;
    this.standing = standingOf(frame);
  }

  /** What Enter does. */
  get primary() {
    if (this.standing === "failed") return "retry";
    return this.at < this.steps.length - 1 ? "right" : "onward";
  }

  /** @returns {Face[]} */
  get faces() {
    const onward = this.climbed?.next_label ?? (this.frame.outcome ? "Finish" : "Next room");
    /** @type {Face[]} */
    const failed = [
      { action: "reveal", text: "Show the answer" },
      { action: "retry", text: "Try again", art: () => icon("retry") },
    ];
    /** @type {Face[]} */
    const answer = this.steps.length
      ? [
          { action: "left", text: "Back", key: "←", dim: !this.at, repeats: true },
          { action: "right", text: "Step", key: "→", dim: this.primary !== "right", repeats: true },
        ]
      : [{ action: "right", text: "See the answer", key: "→" }];
    const all =
      this.standing === "failed" ? failed : [...answer, { action: "onward", text: onward }];
    return all.map((face) =>
      face.action === this.primary ? { ...face, primary: true, key: "Enter" } : face,
    );
  }

  get words() {
    const { frame, steps, at, climbed } = this;
    if (this.standing === "failed") {
      return [
        p("", el("b", "text-base text-bad", statusText(frame, "failure"))),
        p("", "Try it another way."),
      ];
    }
    const moral = p("", statusText(frame, "moral"));
    if (at) return [p("", el("b", "", steps[at].messages[0])), moral];
    if (steps.length) {
      const heading = el("b", "", `The answer, in ${counted(steps.length - 1, "move")}.`);
      return [p("", heading, climbed?.stars === null && ` ${climbed.text}`), moral];
    }
    if (!climbed) return [p("", el("b", "", frame.messages.at(-1))), moral];
    const { stars, text } = climbed;
    return [p("", stars !== null && [starRow(stars), " "], span("font-bold", text)), moral];
  }
}
