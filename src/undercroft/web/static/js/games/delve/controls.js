// Playing Delve: steps and journeys, previews, and the screens between fights.

import { touchScreen } from "../../catalogue.js";
import { fill } from "../../dom.js";
import { DIRECTIONS, glyphAt, same, statusText, stepTo, tagged } from "../../frames.js";
import { moveFocus } from "../../shell/dialog.js";
import { FightControls } from "../fight/controls.js";
import { beltVerb, fightFaces } from "../fight/buttons.js";
import { labelPad, outlook, wayIn } from "./buttons.js";
import { roomAt } from "../fight/camera.js";
import { showGear, showMap, showMoves } from "./dialogs.js";
import { endingParts } from "./ending.js";
import { otherAt, signatureOf, slotOf, STEP, thingAt } from "../fight/moves.js";
import { bossScreen } from "./screens.js";
import { showShop, take, takeLabel } from "./shop.js";
import { surpriseOf } from "./surprises.js";
import { nameOf } from "../fight/words.js";

const COMMANDS = [...DIRECTIONS.keys(), "explore", "exit", "wait", "hint"];
const PLAIN_GROUND = /[ .#'|-]/;

export class DelveControls extends FightControls {
  #before = null;

  constructor(parts) {
    super(parts);
    const { scene, session } = this;
    scene.onTake = () => this.later(() => take(this));
    scene.onGear = () => this.later(() => showGear(this));
    scene.onCommand = (command) => this.later(() => session.send(command));
    scene.onPoint = (spot) => this.pointAt(spot);
  }

  get #phase() {
    return statusText(this.frame, "phase");
  }

  async act({ action, digit, keypad, shift, repeat: held, byKey }) {
    const number = keypad ? null : digit;
    const verb = beltVerb(this.frame, number ? `item${number}` : action);
    if (held && !(this.#phase === "roam" && DIRECTIONS.has(action))) return;
    if (action === "backpack") showGear(this);
    else if (action === "log") await this.showLog();
    else if (this.#phase === "choose") await this.#chooseOffer(action, number);
    else if (this.scene.front.hasChildNodes()) this.#faceBoss();
    else if (this.aiming.shown && action !== "hint") await this.aiming.press(action, verb, byKey);
    else if (verb) await this.#use(verb, byKey);
    else if (shift && action in this.frame.forecast) this.aiming.begin(STEP, action);
    else if (COMMANDS.includes(action)) await this.session.send(action, { held });
    else if (action === "go-in") await (wayIn(this.frame) && this.session.send(wayIn(this.frame)));
    else if (action === "take") await (takeLabel(this.frame) === "Shop" ? showShop : take)(this);
    else if (action === "choose") await (this.#phase === "fight" ? showMoves : showMap)(this);
    else if (action === "cancel") this.pointAt(null);
  }

  async click(spot) {
    const { frame } = this;
    const [step, move, { aimed }] = [stepTo(frame, spot), this.moveTo(spot), this];
    // A tap on a sleeper or on its prize must not walk into the room.
    const guarded =
      roomAt(frame, spot)?.pack.length && (otherAt(frame, spot) || thingAt(frame, spot));
    this.board.finish();
    if (frame.outcome) return;
    if (aimed && ![STEP, "wait"].includes(aimed.verb)) await this.aiming.click(spot);
    else if (aimed && aimed.command === move?.command) await this.session.send(aimed.command);
    // A mouse has shown by hovering why a step would hurt.
    else if (move?.cost > 0 && touchScreen.matches) this.aiming.begin(move.verb, move.direction);
    else if (frame.legal.includes(step)) await this.session.send(step);
    else if (same(spot, frame.you)) this.aiming.begin("wait") || this.pointAt(spot);
    else if (this.#phase === "fight" || guarded) this.pointAt(spot);
    else await this.chooseLookedAt(spot);
  }

  async chooseLookedAt(spot) {
    const step = stepTo(this.frame, spot);
    if (same(spot, this.frame.you) || (this.#phase === "fight" && !step)) return;
    await this.session.send(step ?? `travel ${spot.join(" ")}`);
  }

  afterDraw({ answer, recent }) {
    const { frame } = this;
    const surprise = !recent && surpriseOf(this.#before, frame);
    this.#before = frame;
    super.afterDraw();
    if (surprise) this.#stopFor(surprise);
    this.showHint(answer);
  }

  faces() {
    const { game, frame, aimed } = this;
    const { items, signature, wait } = fightFaces(game, frame, aimed?.verb, outlook);
    const cancel = { action: "wait", text: "Cancel", key: "Esc" };
    if (this.#phase !== "fight") return [...items.filter(({ dim }) => !dim), ...super.faces()];
    return [...items, signature, aimed && aimed.verb !== "wait" ? cancel : wait];
  }

  drawButtons() {
    super.drawButtons();
    labelPad(this.pad, this.frame, this.aimed);
  }

  endingParts() {
    return endingParts(this);
  }

  isDescribable(spot) {
    return roomAt(this.frame, spot)?.fighting || !PLAIN_GROUND.test(glyphAt(this.frame, spot));
  }

  #stopFor(surprise) {
    const boss = surprise === "fight" && this.frame.others.find((other) => tagged(other, "boss"));
    this.stopForSurprise();
    if (boss)
      fill(
        this.scene.front,
        bossScreen(this.game, boss, () => this.#faceBoss()),
      );
    if (surprise === "shop") showShop(this);
  }

  #faceBoss() {
    fill(this.scene.front);
    this.stopForSurprise();
  }

  async #chooseOffer(action, number) {
    if (number === null) moveFocus(this.scene.front, action);
    else await this.session.send(number ? `choose ${number}` : "skip");
  }

  /** Without a move to show, the game is left to say why not. */
  async #use(verb, byKey) {
    const slot = slotOf(this.frame, verb);
    // Between fights a key eats at once, as in the terminal.
    if ((this.#phase === "fight" || !byKey) && this.aiming.begin(verb)) return;
    if (slot?.aimed)
      this.messageBar.describe(`${nameOf(slot.name)}: no use just here. ${slot.effect}`);
    else await this.session.send(verb === signatureOf(this.frame) ? `${verb} up` : verb);
  }
}
