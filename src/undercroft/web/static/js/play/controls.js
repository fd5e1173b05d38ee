// Turning keys, clicks and taps into commands. As it is, this plays any game. A game's own
// Controls extend it, and share its hovering and its look cursor.

import { showsPad, touchScreen } from "../catalogue.js";
import { capitalised, div, el, li, span } from "../dom.js";
import {
  beside,
  DIRECTIONS,
  glyphAt,
  nextOfInterest,
  pointsOfInterest,
  same,
  stepTo,
} from "../frames.js";
import { surprise } from "../input/too-soon.js";
import { onLongPress, pad } from "../input/touch.js";
import { Dialog } from "../shell/dialog.js";
import { itemCard, itemSections, note } from "../shell/widgets.js";
import { ButtonRow } from "./button-row.js";
import { showMenu } from "./menu.js";

export class Controls {
  /** The tile under the look cursor, and the one under the mouse. */
  lookingAt = null;
  hovered = null;
  /** More words for the instruction on how to look around. */
  lookingHelp = "";
  /** Whether the end screen is being kept waiting, so that keys still come here. */
  holdsEnding = false;
  #buttons;
  #row;

  /** `scene.board` has an `element`, `spotAt(event)` and `point(spot, keepInView)`. */
  constructor({ session, scene, messageBar, buttons, instruct, act }) {
    const { board } = scene;
    this.session = session;
    this.game = session.game;
    this.scene = scene;
    this.board = board;
    this.messageBar = messageBar;
    this.instruct = instruct;
    this.pressLater = act;
    this.#buttons = buttons;
    this.#row = new ButtonRow(this.game, act, (action) => this.hoverButton(action));
    this.pad = pad(act, showsPad());
    this.element = div("controls", this.pad, this.#row.element);
    const hover = (spot) => {
      if (same(spot, this.hovered)) return;
      this.hovered = spot;
      if (this.frame && !this.lookingAt) this.hover(spot);
    };
    board.element.addEventListener("click", (event) => {
      const spot = !scene.pendingReveal && board.spotAt(event);
      if (spot) session.queue.add(() => (this.lookingAt ? this.lookAt(spot) : this.click(spot)));
    });
    board.element.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch") hover(board.spotAt(event));
    });
    board.element.addEventListener("pointerleave", () => hover(null));
    onLongPress(board.element, (touch) => this.frame && this.pointAt(board.spotAt(touch)));
  }

  get frame() {
    return this.session.frame;
  }

  get namedKeys() {
    return this.lookingAt && !this.frame.outcome ? { Tab: "next" } : {};
  }

  async press(press) {
    const [{ action, repeat }, spot] = [press, this.lookingAt];
    if (spot && DIRECTIONS.has(action)) return this.lookAt(beside(this.frame, spot, action));
    if (spot && action === "next") return this.lookAt(nextOfInterest(this.frame, spot));
    if (repeat && (spot || action === "look")) return;
    this.#stopLooking();
    if (action === "look") return spot || this.#startLooking();
    await (spot && action === "choose" ? this.chooseLookedAt(spot) : this.act(press));
  }

  /** A press that is not about looking around. */
  async act({ action, repeat: held }) {
    const { legal } = this.frame;
    const isBound = DIRECTIONS.has(action) || action in this.game.keys;
    const variants = legal.filter((command) => command.startsWith(`${action} `));
    if (action === "choose" || action === "backpack" || action in this.game.pockets) {
      if (!held) this.#showCommands(legal);
    } else if (variants.length && !legal.includes(action)) this.#showCommands(variants);
    else if (isBound) await this.session.send(action, { held });
  }

  async click(spot) {
    const { legal } = this.frame;
    const step = stepTo(this.frame, spot);
    const aimed = legal.filter((command) => command.endsWith(` ${spot.join(" ")}`));
    const commands = legal.includes(step) ? [step, ...aimed] : aimed;
    if (commands.length > 1) this.#showCommands(commands);
    else if (commands.length) await this.session.send(commands[0]);
    else this.describe(spot);
  }

  hover(spot) {
    const known = spot && this.isDescribable(spot) ? spot : null;
    this.board.point(known);
    this.describe(known);
  }

  /** A finger rests on a tile. */
  pointAt(spot) {
    this.board.point(spot);
    this.describe(spot);
  }

  /** The mouse is over the button of this action, or with null has left it. */
  hoverButton() {}

  /** @returns {import("./button-row.js").Face[]} */
  faces() {
    return this.#offered().filter(({ row }) => row);
  }

  drawButtons() {
    this.#row.draw(this.faces());
  }

  /** @returns {import("./menu.js").Choice[]} */
  menuChoices() {
    const inMenu = this.#offered().filter(({ row }) => !row);
    return inMenu.map(({ action, text, key = this.game.keys[action] }) => [
      text,
      () => this.pressLater(action),
      key,
    ]);
  }

  openMenu() {
    const newGame = ["New game", () => this.pressLater("new"), this.game.keys.new];
    showMenu(this.game, [...this.menuChoices(), newGame]);
  }

  isDescribable(spot) {
    return glyphAt(this.frame, spot) !== " ";
  }

  /** Enter was pressed on the look cursor. */
  chooseLookedAt() {}

  /** Called with each view that brings a frame or an answer. */
  afterDraw() {
    this.#stopLooking();
    this.hovered = null;
    this.board.point(null);
  }

  /** Something has come up that no key or tap so far can have been meant for. */
  stopForSurprise() {
    this.session.queue.clear();
    surprise(() => this.messageBar.describe("That came too soon to count. Take a look first."));
  }

  /** The end screen waits for this, which is given what the run earned on the ladder, if anything. */
  beforeEnding() {}

  /** The game's own part of the end screen: a `headline`, and elements for `top` and `bottom`. */
  endingParts() {
    return { headline: `You ${this.frame.outcome}` };
  }

  firstLookedAt() {
    return pointsOfInterest(this.frame)[0];
  }

  lookAt(spot) {
    this.lookingAt = spot;
    this.board.point(spot, true);
    this.describe(spot);
  }

  /** Say what is on a tile, or with null stop saying so. */
  async describe(spot) {
    this.session.forget();
    const answer = spot ? await this.answerAbout(spot) : { text: null };
    if (answer) this.showAnswer(spot, answer);
  }

  answerAbout(spot) {
    if (this.game.questions.includes("look")) return this.session.ask(`look ${spot.join(" ")}`);
    return { text: capitalised(this.game.legend[glyphAt(this.frame, spot)] ?? "") };
  }

  showAnswer(spot, { text, tone }) {
    if (same(spot, this.hovered) && !this.lookingAt) this.messageBar.hover(text, tone);
    else this.messageBar.describe(text, tone);
  }

  /** A numbered menu, after any `more`. A choice has a `command`, and what `itemCard` shows. */
  showList(title, choices, more = null) {
    const pick = async ({ command }) => {
      dialog.close();
      await this.session.send(command);
      return true;
    };
    const cards = choices.map((choice, index) =>
      itemCard({ ...choice, number: index + 1 }, () => this.session.queue.add(() => pick(choice))),
    );
    const onPress = ({ digit, repeat }) =>
      !repeat && choices[digit - 1] && pick(choices[digit - 1]);
    const content = [more, cards.length ? div("grid gap-2", cards) : note("It is empty.")];
    const dialog = new Dialog(title, content, { menu: true, closedBy: "backpack", onPress });
  }

  async showLog() {
    const lines = (await this.session.report("log")).map(([turn, text]) =>
      li("flex gap-3", span("w-10 shrink-0 text-right text-muted", turn), text),
    );
    const list = el("ol", "text-sm tabular-nums", lines);
    const { body } = new Dialog("Messages", list, { closedBy: "log" });
    body.scrollTop = body.scrollHeight;
  }

  #offered() {
    const { frame } = this;
    const isOffered = ({ when, lasts }) => (frame.outcome ? lasts : !when || when(frame));
    return this.#buttons.filter(isOffered);
  }

  #showCommands(commands) {
    const verb = (command) => command.split(" ")[0];
    const help = new Map(Object.entries(this.game.commands).map(([form, is]) => [verb(form), is]));
    const choices = commands
      .toSorted((a, b) => DIRECTIONS.has(a) - DIRECTIONS.has(b))
      .map((command) => ({ command, name: capitalised(command), effect: help.get(verb(command)) }));
    this.showList("Commands", choices, itemSections(this.frame));
  }

  #startLooking() {
    const how = touchScreen.matches
      ? "Tap a tile to look at it."
      : `Aim with {move}; Tab goes to the next thing.${this.lookingHelp}`;
    this.instruct(`${how} {look} goes back to play.`);
    this.lookAt(this.firstLookedAt());
  }

  #stopLooking() {
    if (!this.lookingAt) return;
    this.lookingAt = null;
    this.instruct(null);
    this.board.point(null, true);
    this.describe(null);
  }
}
