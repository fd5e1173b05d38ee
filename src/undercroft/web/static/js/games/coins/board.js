// The board: a grid of labelled cells with rulers, and the monster's route drawn over it.

import { mayAnimate } from "../../catalogue.js";
import { div, fill, setVariables, span, svg } from "../../dom.js";
import { eventsOf, marked, same, sizeOf, spotOf, statusText } from "../../frames.js";
import { slide } from "../../shell/widgets.js";
import { numberCoin, trailLines } from "./overlays.js";
import { MEANINGS, piece } from "./pieces.js";

export const FIRST_CURSOR = [4, 4];
const BUILD_MS = 260;
const POP_MS = 450;

export class Board {
  grid = div({ class: "cells", role: "grid", "aria-label": "Board" });
  element = div("board");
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
        const here = {
          coin: glyph === "$",
          you: same(spot, frame.you),
          monster: same(spot, monster),
        };
        const pieces = Object.keys(here).filter((kind) => here[kind]);
        paint(cell, spot, glyph === "#" ? wall : "floor", pieces, reasons.get(String(spot)));
      }),
    );
    this.showRoute(null);
    this.flag([]);
    if (isNext && mayAnimate()) this.#animate(frame);
  }

  /** The route and the coins' numbers as a previewed wall would make them, or with none as they are. */
  showRoute(preview) {
    const frame = this.#frame;
    const monster = this.#monster();
    const [route, leg] = [marked(frame, "route"), marked(frame, "leg")];
    fill(this.#trail, monster && trailLines(monster, route, leg, preview?.tiles));
    for (const arrival of preview?.arrivals ?? frame.arrivals ?? []) {
      const coin = this.cell(spotOf(arrival))?.querySelector("[data-kind=coin]");
      if (coin) numberCoin(coin, arrival);
    }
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

  #monster() {
    return this.#frame.others.map(spotOf)[0];
  }

  #build(width, height) {
    const count = (length, make) => Array.from({ length }, (_, index) => make(index));
    const cell = (x, y) =>
      div({ class: "cell", role: "gridcell", "data-x": x, "data-y": y, tabindex: -1 });
    const ruler = (classes, length) =>
      div({ class: classes, "aria-hidden": "true" }, ...count(length, (n) => span("", n)));
    this.#cells = count(height, (y) => count(width, (x) => cell(x, y)));
    fill(this.grid, ...this.#cells.map((row) => div({ role: "row" }, row)));
    this.#trail.setAttribute("viewBox", `0 0 ${width} ${height}`);
    setVariables(this.element, { columns: width, rows: height });
    const rulers = [ruler("ruler across", width), ruler("ruler along", height)];
    fill(this.element, rulers, this.grid, this.#trail);
  }

  #animate(frame) {
    for (const [who, spot] of Object.entries({ you: frame.you, monster: this.#monster() })) {
      if (!spot) continue;
      slide(this.cell(spot).querySelector(`[data-kind=${who}]`), frame, who, spot, "%");
    }
    for (const { at } of eventsOf(frame, "built")) {
      this.cell(at)?.animate({ scale: [1.35, 0.94, 1] }, BUILD_MS);
    }
    for (const { at } of eventsOf(frame, "took")) {
      const coin = span({ class: "taken", "aria-hidden": "true" }, "+1");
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
  cell.querySelector(".numbers")?.remove();
  cell.ariaLabel = label;
  if (cell.dataset.label === label) return;
  cell.dataset.label = label;
  cell.dataset.ground = ground;
  fill(cell, pieces.map(piece));
}
