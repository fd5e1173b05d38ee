// Delve's screen: your condition, the board, and beside them the pack or the level, and your gear.

import { button, div, el, fill, p, refill } from "../../dom.js";
import { statusNumber } from "../../frames.js";
import { itemCard, keycap, section } from "../../shell/widgets.js";
import { Board } from "../fight/board.js";
import { fightRoom } from "../fight/camera.js";
import { thingAt } from "../fight/moves.js";
import {
  beltCards,
  bossLine,
  condition,
  gearCards,
  kindCard,
  marksKeyLine,
  warnings,
} from "./panels.js";
import { plan } from "./plan.js";
import { Roster } from "../fight/roster.js";
import { offerScreen } from "./screens.js";
import { topicOf } from "../fight/words.js";
import { spokenWords } from "./words.js";

// A taller room needs all of a phone's height.
const TALLEST_WITH_KEY = 9;

export class Scene {
  #warnings = div("warnings");
  #afterword = p("afterword");
  #advice = null;
  #roster;
  #underfoot = div("underfoot");
  #spoken = p({ class: "sr-only", "aria-live": "polite" });
  #plan = div("");
  #gear = div("grid gap-1.5");
  /** What stands in front of the board. */
  front = div("front");
  hud = div("hud condition");
  /** Set by the controls. In a replay there are none. */
  onCommand = null;
  onTake = null;
  onGear = null;
  onPoint = null;
  onDrawn = null;

  constructor(game) {
    this.game = game;
    this.board = new Board(game);
    this.#roster = new Roster(game, (spot) => this.onPoint?.(spot));
    this.side = div(
      "panels",
      section("The pack, in order", this.#roster.element),
      section("The level", this.#plan),
      section("Your gear", this.#gear),
    );
    const parts = [
      this.#warnings,
      this.#afterword,
      this.board.element,
      marksKeyLine(),
      this.#underfoot,
    ];
    this.stage = div("stage vault", parts, this.front, this.#spoken);
  }

  draw(frame, options) {
    // It stays until the next fight or the stairs, or a key too many would take it away unread.
    const lasts = options.isNext && frame.status.phase === "roam";
    this.#advice = options.advice ?? (lasts ? this.#advice : null);
    const { classList } = this.stage;
    // Settled as a fight begins, so that its room keeps still.
    const hasKey = Boolean(options.isLearning) && fightRoom(frame)?.height <= TALLEST_WITH_KEY;
    if (!classList.contains("fighting")) classList.toggle("learning", hasKey);
    classList.toggle("fighting", Boolean(fightRoom(frame)));
    classList.toggle("over", Boolean(frame.outcome && this.onCommand));
    this.board.draw(frame, options, () => this.#drawPanels(frame, options.advice));
  }

  #drawPanels(frame, newAdvice) {
    const { game } = this;
    const { status, rooms } = frame;
    const room = fightRoom(frame);
    refill(this.hud, { ...status, fight_turn: 0 }, () => condition(game, frame));
    this.#roster.draw(frame);
    this.#plan.parentElement.hidden = Boolean(room);
    if (!room) refill(this.#plan, [rooms, frame.map], () => plan(game, frame));
    const gear = () => [gearCards(game, frame), beltCards(game, frame)];
    refill(this.#gear, [status.weapon, status.boons, frame.inventory], gear);
    fill(this.#warnings, warnings(frame));
    const [advice, isRoaming] = [this.#advice, status.phase === "roam" && !frame.outcome];
    const afterword = () => (advice ? el("b", "", advice) : bossLine(game, frame));
    refill(this.#afterword, [isRoaming, advice, status.boss], () => isRoaming && afterword());
    fill(this.#underfoot, !room && this.#offer(frame));
    fill(
      this.front,
      frame.offers.length > 0 && offerScreen(game, frame, this.onCommand, this.onGear),
    );
    fill(this.#spoken, newAdvice && `${newAdvice} `, spokenWords(frame));
    this.onDrawn?.();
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
