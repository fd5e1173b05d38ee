// A tip in this page's terms: keys as they are bound, or on a touch screen the buttons for them.

import { catalogue, touchScreen } from "../catalogue.js";
import { capitalised, el } from "../dom.js";

/** A sign that stands alone in the tip and is on the map becomes its picture. */
export function tipFor(text, game, ui, frame) {
  const own = Object.keys(ui.TOUCH_TIPS).find((action) => text.includes(`{${action}}`));
  const touch = own && touchScreen.matches && ui.TOUCH_TIPS[own];
  if (touch) return typeof touch === "function" ? touch(text) : touch;
  return text.split(/(\{\w+\}|(?<= )[^\w\s](?=[ .]))/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.length === 1) return part in game.legend ? ui.glyphPicture(part, game, frame) : part;
    const action = part.slice(1, -1);
    if (!touchScreen.matches) return byKey(action, game);
    return byTouch(action in game.pockets ? "backpack" : action, ui);
  });
}

function byKey(action, game) {
  if (action === "move") return ["the arrows or ", el("kbd", "", catalogue.moves)];
  if (action === "choose") return [el("kbd", "", "Enter"), " or a click"];
  return el("kbd", "", game.keys[action]);
}

function byTouch(action, { BUTTONS }) {
  if (action === "move") return "a swipe or a tap";
  if (action === "choose") return "a tap";
  const button = BUTTONS.find((each) => each.action === action);
  return [
    el("b", "", button?.text ?? capitalised(action)),
    button && !button.row && " in the menu",
  ];
}
