// The keys along the bottom. Each is a button too, which is how touch reaches them.

import { catalogue } from "../catalogue.js";
import { capitalised, el } from "../dom.js";
import { pad } from "../input/touch.js";
import { keycap } from "../shell/widgets.js";

// These have a button in the header, or on a phone are one tap inside the backpack.
const KEYS_ONLY = ["new", "help", "leave", "weapons", "food", "elixirs", "scrolls"];
const AFTER_THE_END = ["help", "leave", "log"];

export function hasButton(action) {
  return !KEYS_ONLY.includes(action);
}

export function hints(game, act) {
  const actions = [...game.actions, ...catalogue.actions.filter(isNoDirection)];
  const buttons = actions.map(({ name, label }) => {
    const traits = {
      type: "button",
      class: `hint ${hasButton(name) ? "" : "keys-only"} ${AFTER_THE_END.includes(name) ? "" : "in-play"}`,
      "aria-keyshortcuts": game.keys[name],

      onclick: () => act(name),
    };
    const face = [keycap(game.keys[name]), capitalised(label)];
    return name === "new" ? el("span", "hint keys-only", face) : el("button", traits, face);
  });
  const move = el(
    "span",
    "hint keys-only in-play",
    keycap("↑↓←→"),
    keycap(catalogue.moves),
    "Move",
  );
  return el("footer", "controls", el("div", "hints", move, buttons), pad(act));
}

function isNoDirection({ name }) {
  return name === "help" || name === "leave";
}
