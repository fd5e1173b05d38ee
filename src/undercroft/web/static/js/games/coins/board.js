// The board: a grid of labelled cells with rulers, and the monster's route drawn over it.

import { mayAnimate } from "../../catalogue.js";
import { el, fill, setVariables, svg } from "../../dom.js";
import { cameFrom, eventsOf, marked, same, sizeOf, spotOf, statusText } from "../../frames.js";
import { MEANINGS, piece } from "./pieces.js";

export const FIRST_CURSOR = [4, 4];
const STEP_MS = 130;
const POP_MS = 450;

export class Board {
  grid = el("div", { class: "cells", role: "grid", "aria-label": "Board" });
  element = el("div", "board");
  #trail = svg("svg", { class: "trail", "aria-hidden": "true" });
  cursor = FIRST_CURSOR;
  #cells = [];
  #frame = null;

  cell(spot) {
    return spot && this.#cells[spot[1]]?.[spot[0]];
  }

  spotAt({ target }) {
    const cell = target.closest?.("[role=gridcell]");
    return cell ? [Number(cell.dataset.x), Number(cell.dataset.y)] : null;
  }

  draw(frame, isNext = false) {
    if (!this.#frame || !same(sizeOf(this.#frame), sizeOf(frame))) this.#build(...sizeOf(frame));
    this.#frame = frame;
    this.element.dataset.phase = statusText(frame, "phase");
    const yours = new Set(marked(frame, "yours").map(String));
    const reasons = new Map(frame.refusals.map((each) => [String(spotOf(each)), each.reason]));
    const monster = this.#monster();
    this.#cells.forEach((row, y) =>
      row.forEach((cell, x) => {
        const [spot, glyph] = [[x, y], frame.map[y][x]];
        const wall = yours.has(String(spot)) ? "yours" : "wall";
        const pieces = [
          glyph === "$" && "coin",
          same(spot, frame.you) && "you",
          same(spot, monster) && "monster",
        ].filter(Boolean);
        paint(cell, spot, glyph === "#" ? wall : "floor", pieces, reasons.get(String(spot)));
      }),
    );
    this.showRoute(null);
    this.flag([]);
    if (isNext && mayAnimate()) this.#animate(frame);
  }

  /** The route as it would be with another wall, or with `null` as it is. */
  showRoute(preview) {
    const monster = this.#monster();
    const line = (spots, classes) => {
      const points = [monster, ...spots].map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" ");
      return svg("polyline", { class: classes, points });
    };
    const [route, leg] = [marked(this.#frame, "route"), marked(this.#frame, "leg")];
    const changed = preview && String(preview) !== String(route);
    const lines = () =>
      changed ? [line(route, "former"), line(preview, "preview")] : [line(route), line(leg, "leg")];
    fill(this.#trail, monster && lines());
    this.#numberCoins(changed ? preview : route);
  }

  /** Move the cursor, and with `focus` the keyboard's focus too. With no tile, that is let go. */
  point(spot, focus = false) {
    const [old, cell] = [this.cell(this.cursor), this.cell(spot)];
    if (!cell) return focus && old.blur();
    if (old) old.tabIndex = -1;
    cell.tabIndex = 0;
    this.cursor = spot;
    this.markOnly("cursor", spot);
    if (focus) cell.focus({ focusVisible: true });
    else if (document.activeElement === old) cell.focus();
  }

  /** Give a class to these tiles, and to no others. */
  markOnly(name, ...spots) {
    for (const cell of this.grid.querySelectorAll(`.${name}`)) cell.classList.remove(name);
    for (const spot of spots) this.cell(spot).classList.add(name);
  }

  /** Point tiles out: pairs of a tile and a word for it. */
  flag(flags) {
    for (const cell of this.grid.querySelectorAll("[data-flag]")) delete cell.dataset.flag;
    for (const [spot, label] of flags) this.cell(spot).dataset.flag = label;
  }

  /** The route crosses itself, so each coin also says when the monster would get to it. */
  #numberCoins(route) {
    const coins = route.map((spot) => this.cell(spot)?.querySelector("[data-kind=coin]"));
    [...new Set(coins.filter(Boolean))].forEach((coin, index) => (coin.dataset.order = index + 1));
  }

  #monster() {
    return this.#frame.others.map(spotOf)[0];
  }

  #build(width, height) {
    const count = (length, make) => Array.from({ length }, (_, index) => make(index));
    const cell = (x, y) =>
      el("div", { class: "cell", role: "gridcell", "data-x": x, "data-y": y, tabindex: -1 });
    const ruler = (classes, length) =>
      el(
        "div",
        { class: classes, "aria-hidden": "true" },
        count(length, (index) => el("span", "", index)),
      );
    this.#cells = count(height, (y) => count(width, (x) => cell(x, y)));
    fill(
      this.grid,
      this.#cells.map((row) => el("div", { role: "row" }, row)),
    );
    this.#trail.setAttribute("viewBox", `0 0 ${width} ${height}`);
    setVariables(this.element, { columns: width, rows: height });
    const rulers = [ruler("ruler across", width), ruler("ruler along", height)];
    fill(this.element, rulers, this.grid, this.#trail);
  }

  #animate(frame) {
    for (const [who, spot] of [
      ["you", frame.you],
      ["monster", this.#monster()],
    ]) {
      if (!spot) continue;
      const [x, y] = cameFrom(frame, who, spot);
      const translate = [`${(x - spot[0]) * 100}% ${(y - spot[1]) * 100}%`, "0 0"];
      const mover = this.cell(spot).querySelector(`[data-kind=${who}]`);
      mover.animate({ translate }, { duration: STEP_MS, easing: "ease-out" });
    }
    for (const { at } of eventsOf(frame, "built")) {
      this.cell(at)?.animate({ scale: [1.35, 0.94, 1] }, STEP_MS * 2);
    }
    for (const { at } of eventsOf(frame, "took")) {
      const coin = el("span", { class: "taken", "aria-hidden": "true" }, "+1");
      this.cell(at)?.append(coin);
      const flight = coin.animate({ translate: ["0 -20%", "0 -95%"], opacity: [1, 1, 0] }, POP_MS);
      flight.onfinish = () => coin.remove();
    }
  }
}

function paint(cell, [x, y], ground, pieces, reason) {
  const contents = (pieces.length ? pieces : [ground]).map((kind) => MEANINGS[kind]);
  const label = `(${x}, ${y}): ${contents.join(" and ")}`;
  cell.toggleAttribute("data-refused", Boolean(reason));
  cell.ariaDescription = reason ?? null;
  if (cell.ariaLabel === label) return;
  cell.ariaLabel = label;
  cell.dataset.ground = ground;
  fill(cell, pieces.map(piece));
}
