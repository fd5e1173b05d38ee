// Delve's screen: your condition, the board, the belt, and beside them the level, pack and gear.

import { button, div, el, fill, p, refill } from "../../dom.js";
import { statusNumber } from "../../frames.js";
import { itemCard, keycap, section } from "../../shell/widgets.js";
import { Belt } from "../fight/belt.js";
import { Board } from "../fight/board.js";
import { fightRoom } from "../fight/camera.js";
import { thingAt } from "../fight/moves.js";
import { bossLine, condition, gearCards, kindCard, marksKeyLine, warnings } from "./panels.js";
import { plan } from "./plan.js";
import { Roster } from "../fight/roster.js";
import { offerScreen } from "./screens.js";
import { topicOf } from "../fight/words.js";
import { spokenWords } from "./words.js";

export class Scene {
  #warnings = div("warnings");
  #afterword = p("afterword");
  #advice = null;
  #rosters;
  #underfoot = div("underfoot");
  #spoken = p({ class: "sr-only", "aria-live": "polite" });
  #sidePlan = div("");
  #plan = div("small-plan");
  #gear = div("grid gap-1.5");
  /** What stands in front of the board. */
  front = div("contents");
  causes = div({ class: "causes", "aria-hidden": "true" });
  /** When the latest frame came. */
  drawnAt = 0;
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
    this.belt = new Belt(game);
    this.tray = this.belt.element;
    const roster = () => new Roster(game, (spot) => this.onPoint?.(spot));
    const [under, beside] = (this.#rosters = [roster(), roster()]);
    this.side = div(
      "panels",
      section("The level", this.#sidePlan),
      section("The pack, in order", beside.element),
      section("Your gear", this.#gear),
    );
    const parts = [
      this.#warnings,
      this.#afterword,
      this.board.element,
      marksKeyLine(),
      this.causes,
      under.element,
      this.#plan,
      this.#underfoot,
    ];
    this.stage = div("stage vault", parts, this.front, this.#spoken);
  }

  draw(frame, options) {
    // It stays until the next fight or the stairs, or a key too many would take it away unread.
    const lasts = options.isNext && frame.status.phase === "roam";
    this.#advice = options.advice ?? (lasts ? this.#advice : null);
    this.stage.classList.toggle("fighting", Boolean(fightRoom(frame)));
    this.stage.classList.toggle("over", Boolean(frame.outcome && this.onCommand));
    this.drawnAt = performance.now();
    this.board.draw(frame, options, () => this.#drawPanels(frame, options.advice));
    // Not before: the board asks for its animations, and a changed page is laid out to answer that.
    fill(this.causes);
  }

  #drawPanels(frame, newAdvice) {
    const { game } = this;
    const { status, rooms } = frame;
    const room = fightRoom(frame);
    this.belt.draw(frame);
    refill(this.hud, { ...status, fight_turn: 0 }, () => condition(game, frame));
    refill(this.#gear, [status.weapon, status.boons], () => gearCards(game, frame));
    for (const roster of this.#rosters) roster.draw(frame);
    for (const place of [this.#plan, this.#sidePlan]) {
      refill(place, [rooms, room ?? frame.map], () => plan(game, frame));
    }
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
