// Playing Coin Race: a cursor and a live preview for the walls, then steps.

import { el } from "../dom.js";
import { beside, DIRECTIONS, nextSight, same, sights, spotOf, stepTo, word } from "../frames.js";
import { lookingInstruction } from "../play/looking.js";
import { section } from "../shell/widgets.js";

const FIRST_CURSOR = [4, 4];

export class Controls {
  #cursor = FIRST_CURSOR;
  #hovered = null;
  #looking = false;

  constructor(session, scene, ticker, instruct) {
    this.session = session;
    this.scene = scene;
    this.instruct = instruct;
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

  get named() {
    return this.#looking ? { Tab: "next" } : {};
  }

  async press({ action, repeat: held }) {
    const { frame } = this.session;
    if (DIRECTIONS.has(action)) {
      if (this.#looking || this.#building) this.#aim(beside(frame, this.#cursor, action));
      else await this.session.send(action, { held });
    } else if (action === "next") this.#aim(nextSight(frame, this.#cursor));
    else if (held) return;
    else if (action === "undo" || action === "hint") await this.session.send(action);
    else if (this.#looking) ["look", "cancel", "choose"].includes(action) && this.#stopLooking();
    else if (action === "look") this.#startLooking();
    else if (action === "choose" && this.#building) await this.#choose(this.#cursor);
  }

  shown({ answer, recent }) {
    this.#stopLooking();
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
    this.session.report("review").then((answer) => {
      if (!answer || this.session.frame !== frame) return;
      review.textContent = answer.text + (answer.moment ? " The board shows that moment." : "");
      if (answer.moment) this.scene.draw(answer.moment, { review: true });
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
    if (this.#looking) this.#aim(spot);
    else if (this.#building) {
      this.#point(spot);
      await this.session.send(`wall ${spot.join(" ")}`);
    } else if (stepTo(frame, spot)) await this.session.send(stepTo(frame, spot));
    else this.#describe(spot);
  }

  #startLooking() {
    this.#looking = true;
    this.instruct(lookingInstruction());
    this.#aim(this.#building ? this.#cursor : sights(this.session.frame)[0]);
  }

  #stopLooking() {
    if (!this.#looking) return;
    this.#looking = false;
    this.instruct(null);
    this.board.cell(this.#cursor).blur();
    this.#describe(null);
  }

  #aim(spot) {
    this.#point(spot);
    this.board.cell(spot).focus({ focusVisible: true });
    this.#describe(spot);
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
    if (this.#looking || !this.session.frame || this.session.frame.outcome) return;
    if (spot && this.#building) this.#point(spot);
    this.#describe(spot);
  }

  async #describe(spot) {
    const building = this.#building && !this.#looking;
    const tell = same(spot, this.#hovered) && !this.#looking ? "hover" : "glance";
    const refusal = building && this.session.frame.refusals.find((at) => same(spotOf(at), spot));
    if (!spot || refusal) {
      this.session.forget();
      this.board.showRoute(null);
      this.ticker[tell](refusal?.reason ?? null, "refusal");
      return;
    }
    const answer = await this.session.ask(`${building ? "preview" : "look"} ${spot.join(" ")}`);
    if (!answer) return;
    this.ticker[tell](answer.text);
    this.board.showRoute(building ? answer.tiles : null);
  }
}
