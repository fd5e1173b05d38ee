// Delve in the browser: pixel art, with all that is about to happen drawn over it.

import { isAscii } from "../../catalogue.js";
import { span } from "../../dom.js";
import { marksKey } from "./panels.js";
import { hpTag, mightTag } from "../fight/pieces.js";
import { hasHeroes } from "./words.js";
import { costTag, picture, pictureIn, sign, yourPicture } from "../fight/signs.js";

export { DelveControls as Controls } from "./controls.js";
export { BUTTONS } from "./buttons.js";
export { standsUpright } from "../fight/camera.js";
export { Scene } from "./scene.js";
export { tipPicture as glyphPicture, topicPicture } from "../fight/signs.js";
export { thumbnail } from "./thumbnail.js";

export const TIMES_OWN_SOUNDS = true;
export const SHOWS_OWN_ADVICE = true;
export const GESTURES = [
  ["1-4", "use an item"],
  ["Shift+arrow", "preview a step"],
  ["click", "step, strike or travel"],
  ["hover", "preview a move, or look"],
];
export const TOUCHES = [
  ["Tap a tile beside you", "step or strike. If that costs HP, the first tap shows why"],
  ["Tap farther off", "read an enemy's rule, or see whose blow it is; between fights, travel"],
  ["An item, or your hero's move", "the first tap shows what it would do, and the second does it"],
];
export const TOUCH_TIPS = {
  take: "Tap Take to pick up what you stand on.",
  item1: "Tap an item to see what it would do. A short fight beats a full belt.",
  shove: (tip) => tip.replace(/^(.*) with \{shove\} and a direction/, "Tap $1 to aim it"),
};

export function choicePicture(option, value) {
  return !isAscii() && pictureIn(option, value);
}

export function legend(game, frame) {
  return [
    ...marksKey(),
    [costTag({ fatal: true }), "that move kills you"],
    [hpTag({ hp: 3 }), "an enemy's HP"],
    [span("alarm", "!"), "its blow lands next"],
    [span("sample reach"), "its reach, if you ask"],
    [span("intent", sign("rest")), "recovering"],
    ...(hasHeroes(game) ? [[mightTag(2), "your might"]] : []),
    [yourPicture(frame), "you"],
    ...["gold", "key", "exit"].map((kind) => [picture(game, kind), kind]),
    [picture(game, "door", "red"), "locked door"],
  ];
}
