// The lines under the board: what was just said, and a tip. Screen readers hear both.

import { el, fill } from "../dom.js";
import { icon } from "./icons.js";

export class Ticker {
  #said = ["", "news"];
  #line = el("p", { class: "ticker-line", role: "status", "aria-live": "polite" });
  #tip = el("p", { class: "ticker-tip", "aria-live": "polite" });
  element = el("div", "ticker", this.#line, this.#tip);

  /** `tone` is "news" or "refusal". */
  say(text, tone = "news") {
    this.#said = [text, tone];
    this.#show(text, tone);
  }

  /** Words about the tile under the pointer. With `null`, what was said comes back. */
  glance(text, tone = "glance") {
    if (text === null) this.#show(...this.#said);
    else this.#show(text, tone);
  }

  tip(text) {
    if (this.#tip.textContent !== (text ?? "")) fill(this.#tip, text && [icon("tip"), text]);
  }

  #show(text, tone) {
    this.#line.dataset.tone = tone;
    fill(this.#line, tone === "refusal" && icon("warning"), text);
    this.#line.scrollTop = this.#line.scrollHeight;
  }
}
