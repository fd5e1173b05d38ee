// Playing Coin Race: a cursor and a live preview for the walls, then steps.

import { fill, p } from "../../dom.js";
import { beside, DIRECTIONS, same, spotOf, statusText, stepTo } from "../../frames.js";
import { Controls } from "../../play/controls.js";
import { whenRead } from "../../play/lesson.js";
import { section } from "../../shell/widgets.js";
import { FIRST_CURSOR } from "./board.js";

export class CoinControls extends Controls {
  get #building() {
    return statusText(this.frame, "phase") === "walls";
  }

  async act({ action, repeat: held }) {
    const { cursor } = this.board;
    if (DIRECTIONS.has(action) && this.#building) {
      this.board.point(beside(this.frame, cursor, action), true);
      this.describe(this.board.cursor);
    } else if (DIRECTIONS.has(action)) await this.session.send(action, { held });
    else if (held) return;
    else if (["undo", "hint", "finish"].includes(action)) await this.session.send(action);
    else if (action === "choose" && this.#building) await this.click(cursor);
  }

  async click(spot) {
    if (this.frame.outcome) return;
    if (this.#building) this.board.point(spot);
    const command = this.#building ? `wall ${spot.join(" ")}` : stepTo(this.frame, spot);
    if (command) await this.session.send(command);
    else this.describe(spot);
  }

  hover(spot) {
    if (this.frame.outcome) return;
    if (spot && this.#building) this.board.point(spot);
    this.describe(spot);
  }

  afterDraw({ answer, recent }) {
    super.afterDraw();
    const { frame, board } = this;
    if (answer) board.flag(answer.tiles.map((spot) => [spot, "hint"]));
    board.point((this.#building && answer?.tiles[0]) || (recent ? FIRST_CURSOR : board.cursor));
    const steps = frame.legal.filter((command) => DIRECTIONS.has(command));
    board.markOnly("reachable", ...steps.map((step) => beside(frame, frame.you, step)));
  }

  endingParts() {
    const { frame } = this;
    const { player, monster } = frame.status;
    const review = p({ class: "text-sm", "aria-live": "polite" });
    this.session.report("review").then(async (answer) => {
      if (!answer || this.frame !== frame) return;
      review.textContent = answer.text + (answer.moment ? " The board shows that moment." : "");
      await whenRead(review);
      if (this.frame !== frame) return;
      if (answer.moment) this.scene.draw(answer.moment, { review: true });
      this.board.markOnly("cursor");
      this.board.flag(answer.tiles.map((spot, index) => [spot, ["played", "better"][index]]));
    });
    const won = `You win, ${player} to ${monster}`;
    const headline = frame.outcome === "won" ? won : `The monster wins, ${monster} to ${player}`;
    return { headline, top: section("Review", fill(review, "Looking for better moves…")) };
  }

  firstLookedAt() {
    return this.#building ? this.board.cursor : super.firstLookedAt();
  }

  async answerAbout(spot) {
    if (!this.#building || this.lookingAt) return super.answerAbout(spot);
    const refusal = this.frame.refusals.find((at) => same(spotOf(at), spot));
    if (refusal) return { text: refusal.reason, tone: "refusal" };
    const answer = await this.session.ask(`preview ${spot.join(" ")}`);
    return answer && { ...answer, preview: answer.arrivals && answer };
  }

  showAnswer(spot, answer) {
    super.showAnswer(spot, answer);
    this.board.showRoute(answer.preview);
  }
}
