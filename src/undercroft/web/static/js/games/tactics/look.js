// @ts-check
// How a room's board differs from one of Delve: it is larger, and a wound of any size is a cross.

import { span } from "../../dom.js";
import { Board } from "../fight/board.js";
import { sign, stepTag } from "../fight/signs.js";
import { hurts } from "./outcomes.js";

/** @param {{cost: number, direction?: string | null, target?: unknown}} move */
export function moveTag(move) {
  const attributes = { class: "cost", "data-tone": "costly", "aria-hidden": "true" };
  return hurts(move) ? span(attributes, sign("cross")) : stepTag(move);
}

/** @param {import("#api").GameFacts} game */
export function roomBoard(game) {
  const board = new Board(game, { tag: moveTag, largest: 120 });
  board.element.classList.add("room");
  return board;
}
