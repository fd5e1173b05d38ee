// The viewer: play, pause, step and seek in a recording.

import { catalogue, gameNamed } from "../catalogue.js";
import { button, el, fill } from "../dom.js";
import { clamp } from "../frames.js";
import { listen } from "../input/keyboard.js";
import { LOOKS } from "../looks.js";
import { Reel } from "../play/reel.js";
import { get, recordingAddress } from "../server.js";
import { acceptDrops } from "../shell/files.js";
import { header } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { layOut, seedLine } from "../shell/layout.js";
import { Ticker } from "../shell/ticker.js";
import { iconButton, keycap } from "../shell/widgets.js";

const SPEEDS = [1, 2, 4, 8, 16, 32, 64]; // frames a second
const SEEK_SHARE = 0.1;
// Tab keeps its job in a browser, so the next level is Enter alone.
const NAMED = {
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

export async function showWatch(page, key) {
  const viewer = new Viewer(key, await get(`recordings/${key}`));
  await viewer.open(page);
  acceptDrops();
}

class Viewer {
  #index = -1;
  #wanted = 0;
  #loading = false;
  #speed = SPEEDS[2];
  #playing = false;
  #timer = null;
  #ticker = new Ticker();
  #toggle = el("button", { type: "button", class: "button primary square" });
  #counter = el("span", "text-sm whitespace-nowrap text-muted tabular-nums");
  #pace = el("span", "w-10 text-center text-sm tabular-nums");

  constructor(key, programme) {
    this.key = key;
    this.programme = programme;
    this.last = programme.length - 1;
    this.game = gameNamed(programme.game);
    this.scene = new LOOKS[programme.game].Scene();
    this.reel = new Reel(key, programme.length);
    const traits = { type: "range", min: 0, max: this.last, "aria-label": "Position" };
    const oninput = () => this.#step(this.slider.valueAsNumber);
    this.slider = el("input", { ...traits, class: "h-8 min-w-0 flex-1", oninput });
  }

  async open(page) {
    const { game, scene, programme, key } = this;
    const { end } = programme;
    const result = end
      ? [el("bdi", "", end.name), `${end.outcome}, ${game.score_label.toLowerCase()} ${end.score}`]
      : ["unfinished"];
    const download = { href: recordingAddress(key), "aria-label": "Download", title: "Download" };
    const top = header(`${game.title} replay`, seedLine(programme.seed, ...result), [
      button("small", () => this.#verify(), "Verify"),
      programme.filed && el("a", { class: "button square", ...download }, icon("download")),
    ]);
    const side = el("aside", "side", scene.side);
    layOut(page, game, { top, scene, side, ticker: this.#ticker, bottom: this.#controls() });
    this.#changeSpeed(0);
    listen(catalogue.keys, ({ action }) => this.#act(action), { named: NAMED });
    await this.#go(0);
    this.#play(true);
  }

  #controls() {
    const control = (name, label, action) => iconButton(name, label, () => this.#act(action));
    this.#toggle.addEventListener("click", () => this.#act("toggle"));
    const buttons = el(
      "div",
      "flex items-center justify-center gap-1 sm:gap-1.5",
      control("first", "To the start", "first"),
      control("left", "Step back", "left"),
      this.#toggle,
      control("right", "Step forward", "right"),
      control("last", "Next level", "stage"),
      control("down", "Slower", "down"),
      this.#pace,
      control("up", "Faster", "up"),
    );
    const hints = [...HINTS, [catalogue.keys.leave, "Back"]].map(([key, label]) =>
      el("span", "hint keys-only", keycap(key), label),
    );
    const seek = el("div", "flex flex-1 items-center gap-3", this.slider, this.#counter);
    const bar = el("div", "flex gap-x-5 gap-y-1 max-md:flex-col-reverse", buttons, seek);
    return el("footer", "grid gap-1 px-4 pb-3", bar, el("div", "hints", hints));
  }

  #act(action) {
    const [at, leap] = [this.#wanted, Math.ceil(this.last * SEEK_SHARE)];
    const acts = {
      toggle: () => this.#playOrPause(),
      left: () => this.#step(at - 1),
      right: () => this.#step(at + 1),
      up: () => this.#changeSpeed(1),
      down: () => this.#changeSpeed(-1),
      back: () => this.#go(at - leap),
      ahead: () => this.#go(at + leap),
      first: () => this.#go(0),
      last: () => this.#go(this.last),
      stage: () => this.#go(this.programme.stages.find((start) => start > at) ?? this.last),
      leave: goBack,
      cancel: goBack,
    };
    acts[action]?.();
  }

  async #playOrPause() {
    if (!this.#playing && this.#wanted === this.last) await this.#go(0);
    this.#play(!this.#playing);
  }

  #step(index) {
    this.#play(false);
    this.#go(index);
  }

  #changeSpeed(by) {
    this.#speed = SPEEDS[clamp(SPEEDS.indexOf(this.#speed) + by, 0, SPEEDS.length - 1)];
    fill(this.#pace, `${this.#speed}/s`);
  }

  #play(playing) {
    this.#playing = playing && this.#wanted < this.last;
    this.#toggle.ariaLabel = this.#playing ? "Pause" : "Play";
    fill(this.#toggle, icon(this.#playing ? "pause" : "play"));
    clearTimeout(this.#timer);
    if (this.#playing) this.#timer = setTimeout(() => this.#advance(), 1000 / this.#speed);
  }

  async #advance() {
    if (!this.#loading && !this.scene.suspense) await this.#go(this.#wanted + 1);
    if (this.#playing) this.#play(true);
  }

  /** While the slider is dragged, only the newest wish is fetched. */
  async #go(index) {
    this.slider.value = this.#wanted = clamp(index, 0, this.last);
    if (this.#loading) return;
    this.#loading = true;
    try {
      while (this.#index !== this.#wanted) {
        const wanted = this.#wanted;
        this.#draw(await this.reel.frame(wanted), wanted);
      }
    } finally {
      this.#loading = false;
    }
  }

  #draw(frame, index) {
    this.scene.draw(frame, { onward: index > 0 && index === this.#index + 1 });
    this.#index = index;
    this.#ticker.say(this.scene.suspense ? "" : frame.messages.join(" "));
    fill(this.#counter, `${index} / ${this.last}`);
  }

  async #verify() {
    this.#play(false);
    this.#ticker.say("Playing its commands again…");
    const { confirmed, text } = await get(`recordings/${this.key}/verdict`);
    this.#ticker.say(text, confirmed ? "news" : "refusal");
  }
}

function goBack() {
  if (document.referrer.startsWith(location.origin) && history.length > 1) history.back();
  else location.assign("/");
}
