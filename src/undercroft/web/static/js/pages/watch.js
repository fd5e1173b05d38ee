// The viewer: play, pause, step and seek in a recording.

import { catalogue, gameNamed, whenSettingsChange, withManual } from "../catalogue.js";
import { button, div, el, fill, span } from "../dom.js";
import { clamp } from "../frames.js";
import { pageTimeout, whenLeft } from "../page-scope.js";
import { goBack, goTo } from "../router.js";
import { listenToKeys } from "../input/keyboard.js";
import { repeating } from "../input/pointer.js";
import { uiOf } from "../play/game-ui.js";
import { Recording } from "../play/recording.js";
import { letterFor, TryAgain } from "../review/practice.js";
import { acceptDrops, downloadRecording } from "../shell/files.js";
import { icon } from "../shell/icons.js";
import { fillGamePage, header, seedLine } from "../shell/layout.js";
import { MessageBar } from "../shell/message-bar.js";
import { muteButton } from "../shell/mute.js";
import { iconButton, keycap, link } from "../shell/widgets.js";
import { hush, playFrame } from "../sound/player.js";

const SPEEDS = [1, 2, 4, 8, 16, 32, 64]; // frames a second
// Any faster, and playing is silent.
const NORMAL_SPEED = 4;
const SEEK_SHARE = 0.1;
// How long playing rests on what a scene was slow to reveal, so that it can be read.
const READING_MS = 1200;
// Tab keeps its job in a browser, so the next level is Enter alone.
const NAMED_KEYS = {
  " ": "toggle",
  Enter: "stage",
  Home: "first",
  End: "last",
  PageUp: "back",
  PageDown: "ahead",
};
const HINTS = [
  ["Space", "Play or pause"],
  ["←→", "Step"],
  ["↑↓", "Speed"],
  ["PgUp PgDn", "Seek"],
  ["Home End", "Start, end"],
  ["Enter", "Next level"],
];

export async function showWatch(key) {
  await new Viewer(await new Recording(key).open()).open();
  acceptDrops();
}

class Viewer {
  #index = -1;
  #wanted = 0;
  #loading = false;
  #speed = NORMAL_SPEED;
  #playing = false;
  #timer = null;
  #restUntil = 0;
  #shown = null;
  #messageBar = new MessageBar();
  #toggle = button("primary square", () => this.#act("toggle"));
  #counter = span("text-sm whitespace-nowrap text-muted tabular-nums");
  #speedLabel = span("w-10 text-center text-sm tabular-nums phone:-order-1");

  constructor(recording) {
    const { summary } = recording;
    const game = withManual(gameNamed(summary.game), summary.manual);
    Object.assign(this, { recording, summary, game });
    this.last = summary.length - 1;
    this.tryAgain = new TryAgain(this.game, recording, () => this.#pause());
    const attributes = { type: "range", min: 0, max: this.last, "aria-label": "Position" };
    const oninput = () => this.#step(this.slider.valueAsNumber);
    this.slider = el("input", { ...attributes, class: "h-8 min-w-0 flex-1", oninput });
  }

  async open() {
    this.#build();
    this.#changeSpeed(0);
    whenLeft(() => hush(false));
    const namedKeys = () => ({
      ...NAMED_KEYS,
      [letterFor("review")]: "review",
      ...this.tryAgain.namedKeys,
    });
    listenToKeys(catalogue, ({ action }) => this.#act(action), { namedKeys });
    await this.#go(0);
    whenSettingsChange(() => {
      this.#build();
      this.#draw(this.#shown, this.#index);
    });
    this.#play(true);
  }

  /** All that depends on the settings is made here. */
  #build() {
    const { game, summary, recording } = this;
    const scene = (this.scene = new (uiOf(game).Scene)(game));
    const { end } = summary;
    const result = end
      ? [el("bdi", "", end.name), `${end.outcome}, ${game.score_label.toLowerCase()} ${end.score}`]
      : ["unfinished"];
    const top = header(`${game.title} replay`, seedLine(summary.seed, ...result), [
      button("small", () => this.#verify(), "Verify"),
      summary.filed && iconButton("download", "Download", () => downloadRecording(recording.key)),
    ]);
    const [side, bottom] = [el("aside", "side", scene.side), this.#controls()];
    fillGamePage(game, { top, scene, side, messageBar: this.#messageBar, bottom });
  }

  #controls() {
    const control = (name, label, action) =>
      repeating(iconButton(name, label, () => this.#act(action)));
    const buttons = div(
      "flex items-center gap-1.5 phone:contents",
      control("first", "To the start", "first"),
      control("left", "Step back", "left"),
      this.#toggle,
      control("right", "Step forward", "right"),
      control("last", "Next level", "stage"),
      control("down", "Slower", "down"),
      this.#speedLabel,
      control("up", "Faster", "up"),
    );
    const hints = [...HINTS, [catalogue.keys.leave, "Back"]].map(([key, label]) =>
      span("hint keys-only", keycap(key), label),
    );
    const review = link(
      "button",
      ["review", this.recording.key],
      "Review",
      keycap(letterFor("review")),
    );
    const seek = div("seek", muteButton(), this.slider, this.#counter);
    const onward = div("viewer-onward", this.tryAgain.button(""), review);
    const bar = div("viewer-bar", buttons, seek, onward);
    return el("footer", "viewer-controls", bar, div("hints", hints));
  }

  #act(action) {
    const [at, jump] = [this.#wanted, Math.ceil(this.last * SEEK_SHARE)];
    const acts = {
      toggle: () => this.#playOrPause(),
      left: () => this.#step(at - 1),
      right: () => this.#step(at + 1),
      up: () => this.#changeSpeed(1),
      down: () => this.#changeSpeed(-1),
      back: () => this.#go(at - jump),
      ahead: () => this.#go(at + jump),
      first: () => this.#go(0),
      last: () => this.#go(this.last),
      stage: () => this.#go(this.summary.stages.find((start) => start > at) ?? this.last),
      try: () => this.tryAgain.start(),
      review: () => goTo("review", this.recording.key),
      leave: goBack,
      cancel: goBack,
    };
    acts[action]?.();
  }

  async #playOrPause() {
    if (!this.#playing && this.#wanted === this.last) await this.#go(0);
    this.#play(!this.#playing);
  }

  /** Returns the step that is in view. */
  #pause() {
    this.#play(false);
    return this.#wanted;
  }

  #step(index) {
    this.#play(false);
    this.#go(index);
  }

  #changeSpeed(by) {
    this.#speed = SPEEDS[clamp(SPEEDS.indexOf(this.#speed) + by, 0, SPEEDS.length - 1)];
    fill(this.#speedLabel, `${this.#speed}/s`);
    hush(this.#speed > NORMAL_SPEED);
  }

  #play(playing) {
    this.#playing = playing && this.#wanted < this.last;
    this.#toggle.ariaLabel = this.#playing ? "Pause" : "Play";
    fill(this.#toggle, icon(this.#playing ? "pause" : "play"));
    clearTimeout(this.#timer);
    if (this.#playing) this.#timer = pageTimeout(() => this.#advance(), 1000 / this.#speed);
  }

  async #advance() {
    const resting = this.scene.pendingReveal || performance.now() < this.#restUntil;
    if (!this.#loading && !resting) await this.#go(this.#wanted + 1);
    if (this.#playing) this.#play(true);
  }

  /** While the slider is dragged, only the newest position is fetched. */
  async #go(index) {
    this.slider.value = this.#wanted = clamp(index, 0, this.last);
    if (this.#loading) return;
    this.#loading = true;
    try {
      while (this.#index !== this.#wanted) {
        const wanted = this.#wanted;
        this.#draw(await this.recording.at(wanted), wanted);
      }
    } catch (error) {
      this.slider.value = this.#wanted = Math.max(0, this.#index);
      this.#play(false);
      throw error;
    } finally {
      this.#loading = false;
    }
  }

  async #draw(frame, index) {
    const isNext = index > 0 && index === this.#index + 1;
    this.scene.draw(frame, { isNext });
    [this.#shown, this.#index, this.#restUntil] = [frame, index, 0];
    fill(this.#counter, `${index} / ${this.last}`);
    if (this.scene.pendingReveal) {
      this.#messageBar.say("");
      await this.scene.pendingReveal;
      if (this.#shown !== frame) return;
      this.#restUntil = performance.now() + READING_MS;
    }
    if (isNext) playFrame(frame, uiOf(this.game));
    this.#messageBar.tell(frame.messages);
  }

  async #verify() {
    this.#play(false);
    this.#messageBar.describe("Playing its commands again…");
    const verdict = this.recording.verify().finally(() => this.#messageBar.describe(null));
    const { confirmed, text } = await verdict;
    this.#messageBar.say(text, confirmed ? "news" : "refusal");
  }
}
