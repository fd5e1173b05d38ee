// A tip in this page's terms: keys as they are bound, or on a touch screen the buttons for them.

import { catalogue } from "../catalogue.js";
import { capitalised, el } from "../dom.js";

export const touchScreen = matchMedia("(pointer: coarse)");

/** A map character that stands alone in the tip becomes its picture, if the look has one. */
export function tipFor(text, game, look) {
  return text.split(/(\{\w+\}|(?<= )[@%](?=[ .]))/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (!part.startsWith("{")) return look.sample?.(game.legend[part], part) ?? part;
    const action = part.slice(1, -1);
    return touchScreen.matches ? byTouch(action, look) : byKey(action, game);
  });
}

function byKey(action, game) {
  if (action === "move") return ["the arrows or ", el("kbd", "", catalogue.moves)];
  if (action === "choose") return [el("kbd", "", "Enter"), " or a click"];
  return el("kbd", "", game.keys[action]);
}

function byTouch(action, { BUTTONS }) {
  if (action === "move") return "the pad";
  if (action === "choose") return "a tap";
  const button = BUTTONS.find((each) => each.action === action || each.leadsTo?.includes(action));
  return el("b", "", button?.text ?? capitalised(action));
}
