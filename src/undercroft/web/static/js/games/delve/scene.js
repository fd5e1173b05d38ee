// Delve's screen: your condition, the board, the belt, and beside them the level, pack and gear.

import { button, div, el, fill, p, refill } from "../../dom.js";
import { statusNumber, statusText } from "../../frames.js";
import { itemCard, keycap, section } from "../../shell/widgets.js";
import { Belt } from "./belt.js";
import { Board } from "./board.js";
import { fightRoom } from "./camera.js";
import { thingAt } from "./moves.js";
import {
  condition,
  gearCards,
  groundLines,
  kindCard,
  marksKeyLine,
  roster,
  warnings,
} from "./panels.js";
import { plan } from "./plan.js";
import { boonScreen } from "./screens.js";
import { spokenWords, topicOf } from "./words.js";

export class Scene {
  #warnings = div("warnings");
  #roster = el("ol", "roster");
  #underfoot = div("underfoot");
  #spoken = p({ class: "sr-only", "aria-live": "polite" });
  #sidePlan = div("");
  #plan = div("small-plan");
  #pack = el("ol", "roster");
  #gear = div("grid gap-1.5");
  /** What stands in front of the board. */
  front = div("contents");
  causes = div({ class: "causes", "aria-hidden": "true" });
  hud = div("hud condition");
  side = div(
    "panels",
    section("The level", this.#sidePlan),
    section("The pack, in order", this.#pack),
    section("Your gear", this.#gear),
  );
  /** Set by the controls, for the buttons that a scene has of its own. */
  onCommand = null;
  onTake = null;
  onPoint = null;

  constructor(game) {
    this.game = game;
    this.board = new Board(game);
    this.belt = new Belt(game);
    this.tray = this.belt.element;
    const parts = [
      this.#warnings,
      this.board.element,
      marksKeyLine(),
      this.causes,
      this.#roster,
      this.#plan,
      this.#underfoot,
    ];
    this.stage = div("stage vault", parts, this.front, this.#spoken);
  }

  draw(frame, options) {
    const { game, stage } = this;
    const { status, rooms } = frame;
    const fighting = Boolean(fightRoom(frame));
    stage.dataset.act = statusText(frame, "act_name");
    stage.classList.toggle("fighting", fighting);
    fill(this.#warnings, warnings(frame));
    fill(this.causes);
    this.board.draw(frame, options);
    this.belt.draw(frame);
    refill(this.hud, { ...status, fight_turn: 0 }, () => condition(game, frame));
    for (const list of [this.#roster, this.#pack])
      fill(
        list,
        fighting && [
          roster(game, frame, this.onPoint),
          groundLines(game, frame, fightRoom(frame), this.onPoint),
        ],
      );
    refill(this.#gear, [status.weapon, status.boons], () => gearCards(game, frame));
    for (const place of [this.#plan, this.#sidePlan]) {
      refill(place, [rooms, fighting || frame.map], () => plan(game, frame));
    }
    fill(this.#underfoot, !fighting && this.#offer(frame));
    fill(this.front, frame.offers.length > 0 && boonScreen(game, frame, this.onCommand));
    fill(this.#spoken, spokenWords(frame));
  }

  /** The weapon, item or ware that you stand on. */
  #offer(frame) {
    const thing = thingAt(frame, frame.you);
    if (!thing || !topicOf(this.game, thing.kind)) return null;
    const affordable = (thing.price ?? 0) <= statusNumber(frame, "gold");
    const label = [thing.price ? `Buy for ${thing.price}` : "Take", keycap(this.game.keys.take)];
    const take = this.onTake && button(affordable ? "primary" : "", this.onTake, label);
    return [itemCard(kindCard(this.game, thing.kind)), take];
  }
}
