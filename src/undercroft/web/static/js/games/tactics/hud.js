// @ts-check
// What stands over the board: the goal, the turns left, the rooms of the run, and what is special here.

import { div, el, li, p, span } from "../../dom.js";
import { statusList, statusNumber, statusText } from "../../frames.js";
import { picture } from "../fight/signs.js";
import { nameOf, topicOf } from "../fight/words.js";
import { counted, roomPoints } from "./outcomes.js";

const USUAL_WEAPON = "sword";

/**
 * @param {import("#api").GameFacts} game
 * @param {import("#api").Frame} frame
 */
export function hudOf(game, frame) {
  const left = statusNumber(frame, "turns_left");
  const turns = p("turns", el("b", "", left), ` ${left === 1 ? "turn" : "turns"} left`);
  const idea = statusText(frame, "idea");
  const gear = [statusText(frame, "weapon"), ...statusList(frame, "boons")]
    .map(String)
    .filter((kind) => kind && kind !== USUAL_WEAPON)
    .map((kind) => {
      const words = span("", el("b", "", `${nameOf(kind)}. `), topicOf(game, kind)?.text);
      return p("gear", picture(game, kind), words);
    });
  return [
    div("goal", turns, p("", "Kill them all, unhurt"), squares(frame)),
    idea && p("idea", idea),
    gear,
  ].filter(Boolean);
}

/** @param {import("#api").Frame} frame */
function squares(frame) {
  const all = roomPoints(frame);
  const square = (/** @type {number | null} */ points, /** @type {number} */ index) => {
    const isCurrent = index + 1 === statusNumber(frame, "room");
    const words = points === null ? "to solve" : counted(points, "point");
    return li(
      { "data-points": points, "aria-current": isCurrent && "step" },
      span({ "aria-hidden": "true" }, points),
      span("sr-only", `Room ${index + 1}: ${words}`),
    );
  };
  return all.length > 1 && el("ol", { class: "squares", "aria-label": "Rooms" }, all.map(square));
}
