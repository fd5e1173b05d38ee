// Playing Delve: steps and journeys, aiming with a preview, and the screens between fights.

import { fill } from "../../dom.js";
import { DIRECTIONS, glyphAt, same, spotOf, statusText, stepTo, tagged } from "../../frames.js";
import { onLongPress } from "../../input/touch.js";
import { Controls } from "../../play/controls.js";
import { moveFocus } from "../../shell/dialog.js";
import { Aim } from "./aiming.js";
import { BELT_VERBS } from "./belt.js";
import { labelButtons } from "./buttons.js";
import { roomAt } from "./camera.js";
import { showGear, showMap, showShop, waresOf } from "./dialogs.js";
import { endingParts } from "./ending.js";
import { cheapest, movesOf, movesWith, otherAt, STEP, thingAt } from "./moves.js";
import { kindCard } from "./panels.js";
import { bossScreen } from "./screens.js";
import { costTag } from "./signs.js";
import { costWords, moveWords, outcomeWords } from "./words.js";

const COMMANDS = ["explore", "exit", "wait", "hint"];
const PLAIN_GROUND = /[ .#'|-]/;
// When something new comes up, no move is made until the keys have rested this long.
const READING_MS = 350;

export class DelveControls extends Controls {
  #aim = null;
  #seen = null;
  #deafUntil = 0;
  lookingHelp = " Beside you, it previews the step.";

  constructor(parts) {
    super(parts);
    const { scene, session, board } = this;
    const later = (job) => session.queue.add(job);
    scene.belt.onPress = (action) => later(() => this.frame.outcome || this.press({ action }));
    scene.onTake = () => later(() => this.#take());
    scene.onCommand = (command) => later(() => this.#isTooSoon() || session.send(command));
    onLongPress(board.element, (event) => this.#pointAt(board.spotAt(event)));
    scene.tray.addEventListener("pointerover", ({ target, pointerType }) => {
      const verb = pointerType !== "touch" && target.closest(".slot")?.dataset.verb;
      if (verb && !this.#aim) this.describe(null, cheapest(movesWith(this.frame, verb)));
    });
    scene.tray.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType !== "touch") this.describe(null);
    });
    for (const panel of [scene.stage, scene.side]) {
      panel.addEventListener("click", ({ target }) => {
        const other = this.frame.others[target.closest("[data-place]")?.dataset.place];
        if (other) this.#pointAt(spotOf(other));
      });
    }
  }

  get #phase() {
    return statusText(this.frame, "phase");
  }

  async press(press) {
    this.board.finish();
    if (press.action === "look") this.#setAim(null);
    await super.press(press);
  }

  async act(press) {
    const { action, digit, keypad, shift, repeat: held } = press;
    const { session, game, frame } = this;
    const verb = BELT_VERBS.get(digit && !keypad ? `item${digit}` : action);
    const repeats = this.#phase === "roam" && DIRECTIONS.has(action);
    if (held && !repeats) return;
    if (action === "backpack") showGear(game, frame);
    else if (action === "log") await this.showLog();
    else if (this.#isTooSoon()) return;
    else if (this.#phase === "choose") await this.#chooseBoon(press);
    else if (this.scene.front.hasChildNodes()) fill(this.scene.front);
    else if (this.#aim) await this.#steer(action, verb);
    else if (verb) await this.#begin(verb);
    else if (DIRECTIONS.has(action) && shift && action in frame.forecast) this.#begin(STEP, action);
    else if (DIRECTIONS.has(action) || COMMANDS.includes(action))
      await session.send(action, { held });
    else if (action === "take") await this.#take();
    else if (action === "choose" && this.#phase === "fight") this.#listMoves();
    else if (action === "choose") showMap(game, frame, (room) => this.#visit(room));
    else if (action === "cancel") this.#pointAt(null);
  }

  async click(spot) {
    const { frame } = this;
    const step = stepTo(frame, spot);
    this.board.finish();
    if (frame.outcome || this.#isTooSoon()) return;
    if (this.#aim) await this.#pick(this.#aim.at(spot, frame.you));
    else if (frame.legal.includes(step)) await this.session.send(step);
    else if (this.#phase === "fight" && same(spot, frame.you)) await this.#begin("wait");
    else if (this.#phase === "fight" || this.#isForLookingAt(spot)) this.#pointAt(spot);
    else await this.chooseLookedAt(spot);
  }

  async chooseLookedAt(spot) {
    const [step, fighting] = [stepTo(this.frame, spot), this.#phase === "fight"];
    if (same(spot, this.frame.you) || (fighting && !step)) return;
    await this.session.send(step ?? `travel ${spot.join(" ")}`);
  }

  hover(spot) {
    const move = spot && this.#aim?.at(spot, this.frame.you);
    if (move) this.#pickToShow(move);
    else if (!this.#aim) super.hover(spot);
  }

  afterDraw({ frame, answer, trail, recent }) {
    this.#setAim(null);
    super.afterDraw();
    if (frame) this.#notice(this.#seen ?? frame, frame, Boolean(trail?.length && !recent));
    this.#seen = this.frame;
    const hinted = movesOf(this.frame).find(({ command }) => command === answer?.command);
    if (hinted) this.#begin(hinted.verb, hinted.direction, answer.text);
  }

  endingParts(ending) {
    return endingParts(this, ending);
  }

  /** Say what is on a tile, and show the ghosts of a move: by default the one that goes there. */
  async describe(spot, move = this.#moveTo(spot), text = null) {
    const { session, frame } = this;
    session.forget();
    const told = spot && (!move || move.target || this.lookingAt);
    const look = told ? await session.ask(`look ${spot.join(" ")}`) : {};
    const answer = look && (move ? await session.ask(`preview ${move.command}`) : {});
    if (!answer) return;
    const outcome = answer.preview && outcomeWords(frame, move, answer.preview);
    this.board.preview(answer.preview ? move : null, answer.preview);
    this.messageBar.describe([text, outcome, look.text].filter(Boolean).join(" ") || null);
  }

  isDescribable(spot) {
    const { frame } = this;
    const fought = this.#phase === "fight" && roomAt(frame, spot)?.fighting;
    return fought || !PLAIN_GROUND.test(glyphAt(frame, spot));
  }

  #moveTo(spot) {
    const moves = movesWith(this.frame, STEP, "wait");
    return this.#aim?.shown ?? moves.find((move) => same(move.spot, spot));
  }

  #pointAt(spot) {
    this.#setAim(null);
    this.board.point(spot);
    this.describe(spot);
  }

  /** A tap on a sleeper or on its prize must not walk into the room. */
  #isForLookingAt(spot) {
    const { frame } = this;
    const guarded = roomAt(frame, spot)?.pack.length && thingAt(frame, spot);
    return guarded || otherAt(frame, spot) || same(spot, frame.you);
  }

  /** Whatever was typed before a pack, a fight or a choice came up was not meant for it. */
  #notice(before, frame, moved) {
    const [was, room] = [before, frame].map((each) => roomAt(each, each.you, 1));
    const arrived = moved && room && !same(was ? spotOf(was) : null, spotOf(room));
    const begun = moved && this.#phase !== "roam" && this.#phase !== before.status.phase;
    if (begun || (arrived && room.pack.length)) {
      this.session.queue.clear();
      this.#deafUntil = performance.now() + READING_MS;
    }
    const boss =
      begun &&
      !frame.outcome &&
      frame.others.find((other) => tagged(other, "boss") && this.#phase === "fight");
    const { front } = this.scene;
    if (boss)
      fill(
        front,
        bossScreen(this.game, boss, () => fill(front)),
      );
    if (arrived && waresOf(frame).length && !before.rooms.some(({ kind }) => kind === "shop")) {
      this.session.queue.clear();
      this.#showShop();
    }
  }

  #isTooSoon() {
    const soon = performance.now() < this.#deafUntil;
    if (soon) this.#deafUntil = performance.now() + READING_MS;
    return soon;
  }

  async #chooseBoon({ action, digit, keypad }) {
    if (DIRECTIONS.has(action)) moveFocus(this.scene.front, action);
    else if (digit !== null && !keypad) await this.session.send(digit ? `choose ${digit}` : "skip");
  }

  /** Show a verb's move. If it has none, the game is left to do it or to say why not. */
  async #begin(verb, direction, text) {
    const aim = new Aim(this.frame, verb);
    if (aim.shown) return this.#setAim(aim, aim.toward(direction), text);
    const slot = this.frame.inventory.find(({ number }) => verb === `use ${number}`);
    await this.session.send(verb === "shove" || slot?.aimed ? `${verb} up` : verb);
  }

  async #steer(action, verb) {
    const aim = this.#aim;
    if (action === "choose" || (verb ?? action) === aim.verb) await this.#pick(aim.shown);
    else if (aim.toward(action)) await this.#pick(aim.toward(action));
    else if (DIRECTIONS.has(action) && aim.shown.direction) return;
    else {
      this.#pointAt(null);
      if (verb) await this.#begin(verb);
    }
  }

  /** The move that is shown is made, another is shown, and none ends the aiming. */
  async #pick(move) {
    if (!move) this.#pointAt(null);
    else if (move === this.#aim.shown) await this.session.send(move.command);
    else this.#pickToShow(move);
  }

  #pickToShow(move) {
    if (move !== this.#aim.shown) this.#setAim(this.#aim, move);
  }

  #setAim(aim, move, text) {
    const changed = aim || this.#aim;
    this.#aim = aim;
    if (aim && move) aim.shown = move;
    labelButtons(this.bar, this.frame, aim);
    if (!changed) return;
    this.board.point(null);
    this.board.offer(aim?.verb);
    this.board.preview(null);
    this.scene.belt.press(aim?.verb);
    this.instruct(aim?.instruction);
    if (aim) this.describe(null, aim.shown, text);
  }

  #listMoves() {
    const { frame } = this;
    const choice = (move) => ({
      ...move,
      picture: costTag(move),
      name: moveWords(frame, move),
      effect: costWords(move),
    });
    this.showMenu("Your moves", movesOf(frame).map(choice));
  }

  #visit({ x, y, width, height }) {
    const { frame } = this;
    const floor = frame.map
      .slice(y, y + height)
      .flatMap((row, down) =>
        [...row.slice(x, x + width).matchAll(/\./g)].map(({ index }) => [x + index, y + down]),
      );
    this.session.enqueue(`travel ${floor[floor.length >> 1].join(" ")}`);
  }

  #showShop() {
    const buy = async (ware) => {
      const there = () => same(spotOf(ware), this.frame.you);
      if (!there()) await this.session.send(`travel ${ware.x} ${ware.y}`);
      if (there()) await this.#take();
    };
    showShop(this.game, this.frame, (ware) => this.session.queue.add(() => buy(ware)));
  }

  async #take() {
    const { frame, game } = this;
    const swaps = frame.inventory
      .map(({ kind, number }) => kindCard(game, kind, { command: `take ${number}` }))
      .filter(({ command }) => frame.legal.includes(command));
    if (swaps.length) this.showMenu("Your belt is full. Leave which?", swaps);
    else if (!frame.legal.includes("take") && waresOf(frame).length) this.#showShop();
    else await this.session.send("take");
  }
}
