// A run's review: a moment on the board, the move that was played, and the better line.

import { catalogue, gameNamed, whenSettingsChange, withManual } from "../catalogue.js";
import { capitalised, div, el, fill, p, span } from "../dom.js";
import { pageListener } from "../page-scope.js";
import { goBack } from "../router.js";
import { listenToKeys } from "../input/keyboard.js";
import { repeating } from "../input/pointer.js";
import { onSwipe } from "../input/touch.js";
import { uiOf } from "../play/game-ui.js";
import { Recording } from "../play/recording.js";
import { Panel } from "../review/panel.js";
import { TryAgain } from "../review/practice.js";
import { Walk } from "../review/walk.js";
import { icon } from "../shell/icons.js";
import { fillGamePage, fillPage, header, seedLine } from "../shell/layout.js";
import { MessageBar } from "../shell/message-bar.js";
import { iconButton, keycap, link } from "../shell/widgets.js";
import { playFrame } from "../sound/player.js";

const NAMED_KEYS = { Home: "first", End: "last", PageUp: "previous", PageDown: "next" };
const HINTS = [
  ["←→", "Step"],
  ["↑↓", "Other line"],
  ["PgUp PgDn", "Other moment"],
];
const DIRECTION = /\b(up|down|left|right)\b/g;

export async function showReview(key) {
  await new ReviewPage(await new Recording(key).open()).open();
}

class ReviewPage {
  #review = { summary: "", moments: [], progress: ["Reading the run", 0] };
  #chosen = 0;
  #wanted = null;
  #walk = null;
  #messageBar = new MessageBar();
  #counter = p({ class: "review-counter", role: "status" });
  #panel = new Panel({
    onChoose: (index) => this.#choose(index),
    onMove: (made, line) => this.#go(made, line),
  });

  constructor(recording) {
    this.recording = recording;
    this.game = withManual(gameNamed(recording.summary.game), recording.summary.manual);
    this.tryAgain = new TryAgain(this.game, recording, () => this.#walk?.step);
  }

  async open() {
    this.#build();
    const namedKeys = () => ({ ...NAMED_KEYS, ...this.tryAgain.namedKeys });
    listenToKeys(catalogue, (press) => this.#act(press), { namedKeys });
    whenSettingsChange(() => this.#build());
    pageListener(window, "resize", () => this.#draw());
    while (this.#review.progress) {
      this.#review = await this.recording.review();
      if (this.#review.refusal) return this.#refuse(this.#review.refusal);
      await this.#show();
    }
  }

  /** All that depends on the settings is made here. */
  #build() {
    const { game, recording } = this;
    const scene = (this.scene = new (uiOf(game).Scene)(game));
    const watch = link("button small", ["watch", recording.key], icon("play"), "Watch");
    const top = header(`${game.title} review`, seedLine(recording.summary.seed), watch);
    const side = el("aside", { class: "side", "aria-label": "Review" }, this.#panel.element);
    fillGamePage(game, {
      top,
      scene,
      side,
      messageBar: this.#messageBar,
      bottom: this.#controls(),
    });
    onSwipe(scene.stage, (action) => this.#act({ action }));
    this.#panel.drawReview(this.#review, this.#chosen);
    this.#draw();
  }

  #controls() {
    const control = (name, label, action) =>
      repeating(iconButton(name, label, () => this.#act({ action })));
    const steps = [control("left", "Step back", "left"), control("right", "Step forward", "right")];
    const bar = div("review-bar", steps, this.#counter, this.tryAgain.button("primary"));
    const hints = [...HINTS, [catalogue.keys.leave, "Back"]].map(([key, label]) =>
      span("hint keys-only", keycap(key), label),
    );
    return el("footer", "viewer-controls", bar, div("hints", hints));
  }

  #refuse(reason) {
    const watch = link("button primary", ["watch", this.recording.key], "Watch it");
    const card = el("main", "card review-refusal", p({ role: "alert" }, reason), watch);
    fillPage(this.game, header(`${this.game.title} review`), card);
  }

  #act({ action, repeat }) {
    const walk = this.#walk;
    if (["leave", "cancel"].includes(action)) return repeat || goBack();
    if (!walk) return;
    const otherLine = () => this.#go(0, walk.line === "better" ? "played" : "better");
    const acts = {
      left: () => this.#go(walk.made - 1),
      right: () => this.#go(walk.made + 1),
      choose: () => this.#go(walk.made + 1),
      first: () => this.#go(0),
      last: () => this.#go(Infinity),
      up: otherLine,
      down: otherLine,
      previous: () => this.#choose(this.#chosen - 1),
      next: () => this.#choose(this.#chosen + 1),
      try: () => repeat || this.tryAgain.start(),
    };
    acts[action]?.();
  }

  async #choose(index) {
    if (!this.#review.moments[index]) return;
    this.#chosen = index;
    await this.#show();
    this.#panel.element.parentNode.scrollTo(0, 0);
  }

  /** The lines are fetched when another moment is chosen, or more has been found out about this one. */
  async #show() {
    this.#panel.drawReview(this.#review, this.#chosen);
    const moment = this.#review.moments[this.#chosen];
    const wanted = JSON.stringify(moment);
    if (!moment || wanted === this.#wanted) return;
    this.#wanted = wanted;
    const lines = await this.recording.lines(this.#chosen);
    if (wanted !== this.#wanted) return;
    this.#walk = new Walk(moment, lines);
    this.#draw();
  }

  #go(made, line) {
    const walk = this.#walk;
    const { frame } = walk;
    const isNext = walk.go(made, line);
    this.#draw(isNext, frame !== walk.frame);
  }

  #draw(isNext = false, redraw = true) {
    const walk = this.#walk;
    if (!walk) return;
    const { frame, moves, made } = walk;
    const { board } = this.scene;
    const onScreen = (text) => text.replace(DIRECTION, (way) => board.direction?.(way) ?? way);
    if (redraw) this.scene.draw(frame, { isNext });
    if (isNext) playFrame(frame, uiOf(this.game));
    board.flag?.(walk.flags);
    this.#messageBar.tell(made ? frame.messages : []);
    this.#panel.drawMoment(walk, onScreen);
    const place = `${walk.line === "better" ? "Better" : "As played"} ${made}/${moves.length}`;
    const coming = moves[made] ? `next: ${onScreen(moves[made].words)}` : "the line ends here";
    fill(this.#counter, el("b", walk.line, place), " ", span("", capitalised(coming)));
  }
}
