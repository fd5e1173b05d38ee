// @ts-check
// What a move would do and what a room has come to. Here a wound of any size is one too many.

import { statusCounts, statusNumber, statusText } from "../../frames.js";
import { movesOf } from "../fight/moves.js";
import { woundsOf } from "../fight/sequence.js";
import { counted, fateWords, moveWords, packWords } from "../fight/words.js";

/**
 * @typedef {import("#api").Frame} Frame
 * @typedef {import("#api").Preview} Preview
 * @typedef {import("../fight/controls.js").Move} Move
 */

// A shared recording may claim any number of rooms.
const MOST_ROOMS = 12;

/** @param {{cost: number}} move */
export function hurts({ cost }) {
  return cost > 0;
}

/**
 * @param {Frame} frame
 * @param {Move} move
 * @param {Preview} preview
 */
export function previewWords(frame, move, preview) {
  const causes = [...new Set(woundsOf(preview).map((/** @type {{by: string}} */ { by }) => by))];
  const what = moveWords(frame, move);
  if (causes.length) return `${what}: the ${causes.join(" and the ")} would hurt you.`;
  return [`${what}.`, ...fateWords(preview)].join(" ");
}

/**
 * The points of each room of the run, or null for one that is not finished.
 * @param {Frame} frame
 * @returns {(number | null)[]}
 */
export function roomPoints(frame) {
  const points = new Map(statusCounts(frame, "points"));
  const length = Math.max(0, Math.min(MOST_ROOMS, statusNumber(frame, "rooms")));
  return Array.from({ length }, (_, index) => points.get(String(index + 1)) ?? null);
}

/**
 * "fight", "failed", "solved" or "revealed".
 * @param {Frame} frame
 */
export function standingOf(frame) {
  const phase = statusText(frame, "phase");
  if (phase === "failed") return phase;
  if (!["solved", "over"].includes(phase)) return "fight";
  return roomPoints(frame)[statusNumber(frame, "room") - 1] === 0 ? "revealed" : "solved";
}

/**
 * What a glance at the board tells.
 * @param {Frame} frame
 */
export function spokenWords(frame) {
  if (standingOf(frame) !== "fight") return "";
  const moves = movesOf(frame).map(
    (move) => `${moveWords(frame, move)}: ${hurts(move) ? "would hurt" : "safe"}.`,
  );
  const turns = `${counted(statusNumber(frame, "turns_left"), "turn")} left.`;
  return [turns, ...moves, ...packWords(frame)].join(" ");
}
