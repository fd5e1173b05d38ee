// Try again from here: from a moment of a recording into a practice run.

import { catalogue } from "../catalogue.js";
import { button, span } from "../dom.js";
import { goTo } from "../router.js";
import { startRun } from "../shell/question.js";
import { keycap } from "../shell/widgets.js";

/** A page's own key for a word: the first of its letters that the player has not bound. */
export function letterFor(word) {
  const bound = Object.values(catalogue.keys);
  return [...word].find((letter) => !bound.includes(letter)) ?? word[0];
}

export class TryAgain {
  #starting = false;

  /** `stepNow` gives the recorded step that "here" is, if there is one yet. */
  constructor(game, recording, stepNow) {
    Object.assign(this, { game, recording, stepNow });
  }

  get namedKeys() {
    return { [letterFor("try")]: "try" };
  }

  button(classes) {
    const label = span("", "Try again", span("phone:sr-only", " from here"));
    return button(classes, () => this.start(), label, keycap(letterFor("try")));
  }

  start() {
    const step = this.stepNow();
    return step === undefined || this.#ask({ practice: { key: this.recording.key, step } });
  }

  async #ask(options) {
    if (this.#starting) return;
    this.#starting = true;
    try {
      await this.recording.open(); // the server may have forgotten a chosen file
      const view = await startRun(this.game, options, (agreed) => this.#ask(agreed));
      if (view) goTo(this.game.name);
    } finally {
      this.#starting = false;
    }
  }
}
