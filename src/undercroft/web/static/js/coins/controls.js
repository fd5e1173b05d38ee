// Playing Coin Race: a cursor and a live preview for the walls, then steps.

import { el } from "../dom.js";
import { beside, DIRECTIONS, same, spotOf, stepTo, word } from "../frames.js";
import { get } from "../server.js";
import { section } from "../shell/widgets.js";

const FIRST_CURSOR = [4, 4];

export class Controls {
  #cursor = FIRST_CURSOR;
  #hovered = null;

  constructor(session, scene, ticker) {
    this.session = session;
    this.board = scene.board;
    this.ticker = ticker;
    const { grid } = this.board;
    grid.addEventListener("click", ({ target }) => {
      const spot = this.board.spotOf(target);
      if (spot) session.queue.add(() => this.#choose(spot));
    });
    grid.addEventListener("pointermove", ({ target, pointerType }) => {
      if (pointerType !== "touch") this.#hover(this.board.spotOf(target));
    });
    grid.addEventListener("pointerleave", () => this.#hover(null));
  }

  get #building() {
    return word(this.session.frame, "phase") === "walls";
  }

  async press({ action }) {
    if (action === "undo" || action === "hint") await this.session.send(action);
    else if (!this.#building) await (DIRECTIONS.has(action) && this.session.send(action));
    else if (action === "choose") await this.#choose(this.#cursor);
    else if (DIRECTIONS.has(action)) {
      this.#point(beside(this.session.frame, this.#cursor, action));
      this.board.cell(this.#cursor).focus({ focusVisible: true });
      this.#describe(this.#cursor);
    }
  }

  wary() {
    return false;
  }

  startles(before, after) {
    return before.status.phase !== after.status.phase;
  }

  shown({ answer, recent }) {
    const { frame } = this.session;
    if (recent) this.#cursor = FIRST_CURSOR;
    if (answer) this.board.flag(answer.tiles.map((spot) => [spot, "hint"]));
    this.#point((this.#building && answer?.tiles[0]) || this.#cursor);
    for (const cell of this.board.grid.querySelectorAll(".reachable")) {
      cell.classList.remove("reachable");
    }
    for (const direction of frame.legal.filter((command) => DIRECTIONS.has(command))) {
      this.board.cell(beside(frame, frame.you, direction)).classList.add("reachable");
    }
  }

  async epilogue() {
    const { frame } = this.session;
    const { player, monster } = frame.status;
    const review = el(
      "p",
      { class: "text-sm", "aria-live": "polite" },
      "Looking for better moves…",
    );
    get(`${this.session.game.name}/review`).then((answer) => {
      if (!answer || this.session.frame !== frame) return;
      review.textContent = answer.text + (answer.moment ? " The board shows that moment." : "");
      if (answer.moment) this.board.draw(answer.moment, false);
      this.board.cell(this.#cursor).classList.remove("cursor");
      this.board.flag(answer.tiles.map((spot, index) => [spot, ["played", "better"][index]]));
    });
    return {
      headline:
        frame.outcome === "won"
          ? `You win, ${player} to ${monster}`
          : `The monster wins, ${monster} to ${player}`,
      top: section("Review", review),
    };
  }

  async #choose(spot) {
    const { frame } = this.session;
    if (frame.outcome) return;
    if (this.#building) {
      this.#point(spot);
      await this.session.send(`wall ${spot.join(" ")}`);
    } else if (stepTo(frame, spot)) await this.session.send(stepTo(frame, spot));
    else this.#describe(spot);
  }

  #point(spot) {
    const [old, cell] = [this.board.cell(this.#cursor), this.board.cell(spot)];
    for (const each of this.board.grid.querySelectorAll(".cursor")) {
      each.classList.remove("cursor");
      each.tabIndex = -1;
    }
    cell.classList.add("cursor");
    cell.tabIndex = 0;
    if (document.activeElement === old) cell.focus();
    this.#cursor = spot;
  }

  #hover(spot) {
    if (same(spot, this.#hovered)) return;
    this.#hovered = spot;
    if (this.session.frame.outcome) return;
    if (spot && this.#building) this.#point(spot);
    this.#describe(spot);
  }

  async #describe(spot) {
    const refusal = this.session.frame.refusals.find((each) => same(spotOf(each), spot));
    if (!spot || refusal) {
      this.session.forget();
      this.board.showRoute(null);
      this.ticker.glance(refusal?.reason ?? null, "refusal");
      return;
    }
    const building = this.#building;
    const answer = await this.session.ask(`${building ? "preview" : "look"} ${spot.join(" ")}`);
    if (!answer) return;
    this.ticker.glance(answer.text);
    if (building) this.board.showRoute(answer.tiles);
  }
}
