// @ts-check
// How a room's board differs from one of Delve: larger, and with fewer things on it.

import { span } from "../../dom.js";
import { same } from "../../frames.js";
import { icon } from "../../shell/icons.js";
import { Board } from "../fight/board.js";
import { otherAt, tagSpot } from "../fight/moves.js";
import { actorsOf } from "../fight/sequence.js";
import { onTile, sign } from "../fight/signs.js";
import { hurts } from "./outcomes.js";

/**
 * A cross if it would hurt; else a sword for a strike, and an arrow for what else has a direction.
 * @param {{cost: number, direction?: string | null, target?: unknown}} move
 */
export function moveTag(move) {
  const { direction, target } = move;
  const safe = target ? sign("sword") : direction ? icon(direction) : sign("safe");
  const attributes = {
    class: "cost",
    "data-tone": hurts(move) ? "costly" : "safe",
    "aria-hidden": "true",
  };
  return span(attributes, hurts(move) ? sign("cross") : safe);
}

/** @param {{hp: number}} other */
export function hpTag({ hp }) {
  return span("hp", sign("heart"), hp);
}

/** @param {import("#api").GameFacts} game */
export function roomBoard(game) {
  const board = new Board(game, {
    tag: moveTag,
    health: hpTag,
    fit: { border: [0.3, 0.3], largest: 120 },
  });
  board.element.classList.add("room");
  return board;
}

/**
 * Where the second tap goes. It leaves whoever stands there in view.
 * @param {import("#api").Frame} frame
 * @param {import("../fight/controls.js").Move} move
 */
export function confirmation(frame, move) {
  const spot = tagSpot(frame, move);
  const isFree = move.direction && !otherAt(frame, spot);
  return onTile(spot, isFree ? "confirm" : "confirm occupied", span("", "Do it"));
}

/**
 * A small arrow at the edge of each enemy that would step, on the side where it would leave.
 * @param {import("#api").Preview} preview
 */
export function stepArrows(preview) {
  return actorsOf(preview)
    .slice(1)
    .map(({ start, events }) => {
      const step = events.find((/** @type {{event: string}} */ { event }) => event === "moved");
      if (!step || !same(step.start, start) || !isStep(step)) return null;
      const arrow = sign("fang");
      arrow.style.rotate = `${Math.atan2(step.end[1] - start[1], step.end[0] - start[0])}rad`;
      return onTile(start, "heading", arrow);
    });
}

/** @param {{start: number[], end: number[]}} move */
function isStep({ start, end }) {
  return start.every((place, axis) => Math.abs(place - end[axis]) <= 1);
}
