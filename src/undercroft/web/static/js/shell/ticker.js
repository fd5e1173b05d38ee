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

  /** A tip that stays is left alone, so that it is read out only once. */
  tip(content) {
    const fresh = el("span", "", content && [icon("tip"), content]);
    if (fresh.textContent !== this.#tip.textContent) fill(this.#tip, fresh);
  }

  #show(text, tone) {
    this.#line.dataset.tone = tone;
    fill(this.#line, tone === "refusal" && icon("warning"), text);
    this.#line.scrollTop = tone === "news" ? this.#line.scrollHeight : 0;
  }
}
