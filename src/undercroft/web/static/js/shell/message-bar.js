// The lines under the board: what was just said, and a tip. Screen readers hear both.

import { div, fill, p, span } from "../dom.js";
import { icon } from "./icons.js";

export class MessageBar {
  #said = ["", "news"];
  #advice = null;
  #instruction = null;
  // It takes the focus since it may have to be scrolled.
  #line = p({ class: "message-line", role: "status", "aria-live": "polite", tabindex: 0 });
  #tip = p({ class: "tip-line", "aria-live": "polite" });
  element = div("message-bar", this.#line, this.#tip);

  /** `tone` is "news" or "refusal". */
  say(text, tone = "news") {
    this.#said = [text, tone];
    this.#show(text, tone);
  }

  /** Words about a tile that was asked for. With `null`, what was said comes back. */
  describe(text, tone = "description") {
    this.#show(...(text === null ? this.#said : [text, tone]));
  }

  /** Words about the tile under the pointer. They go below what was said, which may be a reason. */
  hover(text, tone = "description") {
    const [said] = this.#said;
    if (text === null || !said) return this.describe(text, tone);
    this.describe(null);
    const ink = tone === "refusal" ? "text-bad" : "text-ink";
    this.#line.append(" ", span(`block font-normal ${ink}`, text));
  }

  tip(content) {
    this.#advice = content;
    this.#showTip();
  }

  /** How to work a mode that the player is in. With `null`, the tip comes back. */
  instruct(content) {
    this.#instruction = content;
    this.#showTip();
  }

  /** A tip that stays is left alone, so that it is read out only once. */
  #showTip() {
    const content = this.#instruction ?? this.#advice;
    const fresh = span("", content && [icon("tip"), content]);
    if (fresh.textContent !== this.#tip.textContent) fill(this.#tip, fresh);
  }

  #show(text, tone) {
    this.#line.dataset.tone = tone;
    fill(this.#line, tone === "refusal" && icon("warning"), text);
    this.#line.scrollTop = tone === "news" ? this.#line.scrollHeight : 0;
  }
}
