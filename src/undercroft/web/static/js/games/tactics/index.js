// @ts-check
// Tactics in the browser: one room of Delve's, with nothing beside it that can wait.

import { span } from "../../dom.js";
import { statusText } from "../../frames.js";
import { hpTag } from "../fight/pieces.js";
import { sign, yourPicture } from "../fight/signs.js";
import { moveTag } from "./look.js";

export { TacticsControls as Controls } from "./controls.js";
export { showEditor } from "./editor/page.js";
export { standsUpright } from "../fight/camera.js";
export { boardPicture, thumbnail } from "./pictures.js";
export { Scene } from "./scene.js";
export { tipPicture as glyphPicture, topicPicture } from "../fight/signs.js";

export const runName = (/** @type {import("#api").Frame} */ frame) => statusText(frame, "title");
export const TIMES_OWN_SOUNDS = true;
export const RETRY = "Retry these rooms";
export const GESTURES = [
  ["Shift+arrow", "preview a step"],
  ["Enter", "list your moves, or go on"],
  ["click", "step or strike"],
  ["hover", "preview a move, or read a rule"],
];
export const TOUCHES = [
  ["Tap a tile beside you", "see what that move does, and where each enemy then steps"],
  ["Tap it again", "make the move. Wait, your hero's move and items also take two taps"],
  ["Tap an enemy, or stripes", "read its rule, or see whose blow it is"],
];
/** @type {never[]} */
export const BUTTONS = [];

/** @param {import("#api").GameFacts} _ @param {import("#api").Frame} [frame] */
export function legend(_, frame) {
  return [
    [yourPicture(frame), "you"],
    [hpTag({ hp: 3 }), "an enemy's HP"],
    [moveTag({ cost: 0, direction: "up" }), "a safe step"],
    [moveTag({ cost: 0, target: true }), "a safe strike"],
    [moveTag({ cost: 1 }), "it would hurt you"],
    [span("sample marked"), "a blow lands here"],
    [span("alarm", "!"), "its blow lands next"],
    [span("intent", sign("fang")), "its step, if you stay"],
    [span("intent", sign("rest")), "recovering"],
  ];
}
