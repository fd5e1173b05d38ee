// Delve in the browser: pixel art, with all that is about to happen drawn over it.

import { isAscii } from "../../catalogue.js";
import { span } from "../../dom.js";
import { marksKey } from "./panels.js";
import { mightTag } from "../fight/pieces.js";
import { hasHeroes } from "./words.js";
import { costTag, emblem, picture, pictureIn, sign, yourPicture } from "../fight/signs.js";

export { DelveControls as Controls } from "./controls.js";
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
  ["Tap a tile", "step or strike beside you; between fights, travel there"],
  ["Press and hold", "read an enemy's rule, or preview a step"],
  ["A button of the belt", "the first tap shows what it would do, and the second does it"],
];
export const BUTTONS = [
  { action: "explore", text: "Explore", does: "walk on, as far as the next pack's doorway" },
  { action: "wait", text: "Wait", does: "let a turn of a fight pass" },
  { action: "take", text: "Take", does: "take what you stand on, or see a shop's wares" },
  { action: "exit", text: "Exit", does: "walk to the exit, and go down" },
  {
    action: "choose",
    key: "Enter",
    text: "Map",
    does: "show the level; in a fight, list your moves",
  },
  { action: "look", text: "Look", does: "make a tap describe a tile" },
  { action: "backpack", text: "Gear", does: "read about your weapon, boons and belt" },
  { action: "hint", text: "Hint", does: "suggest a move, which makes the run unranked" },
  { action: "log", text: "Log", does: "read earlier messages" },
];
export const TOUCH_TIPS = {
  item1: "Tap an item to see what it would do. A short fight beats a full belt.",
  shove: (tip) => tip.replace(/^(.*) with \{shove\} and a direction/, "Tap $1 to aim it"),
};
export const AFTER_THE_END = ["log", "backpack"];

export function choicePicture(option, value) {
  return !isAscii() && pictureIn(option, value);
}

export function legend(game, frame) {
  return [
    ...marksKey(),
    [costTag({ fatal: true }), "that move kills you"],
    [emblem({ id: 1 }, 4), "a blow's damage"],
    [emblem({ id: 1 }, "!"), "whose blow it is"],
    [span("intent", sign("rest")), "recovering"],
    ...(hasHeroes(game) ? [[mightTag(2), "your might"]] : []),
    [yourPicture(frame), "you"],
    ...["gold", "key", "exit"].map((kind) => [picture(game, kind), kind]),
    [picture(game, "door", "red"), "locked door"],
  ];
}
