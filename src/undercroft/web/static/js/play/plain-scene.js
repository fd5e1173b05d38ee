// A game with no art of its own: its map in letters, under the figures of its status.

import { labelOf } from "../catalogue.js";
import { div, el, fill, setVariables, span, svg } from "../dom.js";
import { isLowHp, sizeOf } from "../frames.js";
import { itemSections, legendList, section, stat } from "../shell/widgets.js";

export function plainLegend({ legend }) {
  return Object.entries(legend).map(([glyph, meaning]) => [el("kbd", "", glyph), meaning]);
}

export function plainThumbnail({ legend }) {
  const board = new Board();
  board.draw({ map: [Object.keys(legend).join("").slice(0, 8)], you: [0, 0] });
  return div("stage lettered size-full bg-(--page)", board.element);
}

export class PlainScene {
  board = new Board();
  hud = el("dl", "hud justify-center");
  stage = div("stage lettered bg-panel", this.board.element);
  side = div("panels");

  constructor(game) {
    this.game = game;
  }

  draw(frame) {
    const { game } = this;
    const figures = Object.entries(frame.status).map(([name, value]) => {
      const low = name === "hp" && isLowHp(game, frame);
      return stat(labelOf(game, name), inWords(value) || "none", low ? "text-bad" : "");
    });
    this.board.draw(frame);
    fill(this.hud, figures);
    fill(this.side, itemSections(frame), section("On the map", legendList(plainLegend(game))));
  }
}

class Board {
  element = div({ class: "letters", role: "img" });

  draw(frame) {
    const [[columns, rows], [x, y]] = [sizeOf(frame), frame.you];
    const row = (text) => div("flex", ...[...text].map((glyph) => span("", glyph)));
    fill(this.element, frame.map.map(row));
    setVariables(this.element, { columns, rows, x, y });
    this.#cell(frame.you)?.classList.add("you");
    this.element.ariaLabel = `Map. You are at (${x}, ${y}).`;
  }

  spotAt({ target }) {
    const index = (element) => [...element.parentNode.children].indexOf(element);
    return target.matches("span") ? [index(target), index(target.parentNode)] : null;
  }

  point(spot) {
    this.element.querySelector(".pointed")?.classList.remove("pointed");
    if (spot) this.#cell(spot)?.classList.add("pointed");
  }

  #cell([x, y]) {
    return this.element.children[y]?.children[x];
  }
}

function inWords(value) {
  if (typeof value !== "object") return String(value);
  return (Array.isArray(value) ? value : Object.keys(value ?? {})).join(", ");
}

/** A board in miniature: one shape for each map character, which the style sheet colours. */
export function plainBoardPicture(board) {
  const rows = board.split("\n");
  const tiles = rows.flatMap((row, y) => [...row].map((glyph, x) => ({ glyph, x, y })));
  const shape = (glyph) => {
    const squares = tiles.filter((tile) => tile.glyph === glyph);
    const d = squares.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
    return svg("path", { "data-glyph": glyph, d });
  };
  const box = { viewBox: `0 0 ${rows[0].length} ${rows.length}`, "aria-hidden": "true" };
  return svg("svg", box, [...new Set(rows.join(""))].map(shape));
}
