// @ts-check
// What stands over the board: the goal, the turns left, the rooms of the run, and what is special here.

import { div, el, li, p, span } from "../../dom.js";
import { statusList, statusNumber, statusText } from "../../frames.js";
import { picture, yourPicture } from "../fight/signs.js";
import { nameOf, topicOf } from "../fight/words.js";
import { counted } from "../fight/words.js";
import { roomPoints } from "./outcomes.js";

const [USUAL_HERO, USUAL_WEAPON] = ["guard", "sword"];

/**
 * @param {import("#api").GameFacts} game
 * @param {import("#api").Frame} frame
 */
export function hudOf(game, frame) {
  const left = statusNumber(frame, "turns_left");
  const turns = p("turns", el("b", "", left), ` ${left === 1 ? "turn" : "turns"} left`);
  const idea = statusText(frame, "idea");
  const weapon = statusText(frame, "weapon");
  const rule = span("", el("b", "", `${nameOf(weapon)}. `), topicOf(game, weapon)?.text);
  const [hero, move] = [statusText(frame, "hero"), statusText(frame, "signature")];
  const does = `${nameOf(move)}: ${game.commands[`${move} DIRECTION`]}.`;
  const skill = span("", el("b", "", `${nameOf(hero)}. `), does);
  const boons = statusList(frame, "boons").map((kind) =>
    span({ title: topicOf(game, kind)?.text }, picture(game, String(kind)), nameOf(String(kind))),
  );
  return [
    div("goal", turns, p("", "Kill them all, unhurt"), squares(frame)),
    idea && p("idea", idea),
    hero && hero !== USUAL_HERO && p("gear", yourPicture(frame), skill),
    weapon && weapon !== USUAL_WEAPON && p("gear", picture(game, weapon), rule),
    boons.length > 0 && p("gear boons-held", boons),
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
