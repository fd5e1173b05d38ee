// What stands under the board: the keys, or on a phone the pad and the game's buttons.

import { catalogue } from "../catalogue.js";
import { capitalised, el } from "../dom.js";
import { pad } from "../input/touch.js";
import { LOOKS } from "../looks.js";
import { keycap } from "../shell/widgets.js";

const ALWAYS = ["help", "leave"];

export function hints(game, act) {
  const look = LOOKS[game.name];
  return el(
    "footer",
    "controls",
    el("div", "hints keys-only", keyHints(game, look, act)),
    el("div", "touch-buttons", touchButtons(game, look, act)),
    pad(act),
  );
}

function keyHints(game, { AFTER_THE_END = [] }, act) {
  const shared = catalogue.actions.filter(({ name }) => ALWAYS.includes(name));
  const keys = [...game.actions, ...shared].map(({ name, label }) => {
    const face = [keycap(game.keys[name]), capitalised(label)];
    // The header has the button for this one.
    if (name === "new") return el("span", "hint", face);
    const traits = {
      type: "button",
      class: [...ALWAYS, ...AFTER_THE_END].includes(name) ? "hint" : "hint in-play",
      "aria-keyshortcuts": game.keys[name],
      "data-action": name,
      onclick: () => act(name),
    };
    return el("button", traits, face);
  });
  return [el("span", "hint in-play", keycap("↑↓←→"), keycap(catalogue.moves), "Move"), keys];
}

function touchButtons(game, { BUTTONS }, act) {
  const labels = new Map(game.actions.map(({ name, label }) => [name, capitalised(label)]));
  return BUTTONS.map(({ action, text }) => {
    const traits = {
      type: "button",
      class: "button",
      "aria-label": labels.get(action),
      "data-action": action,
      style: { "--area": action },
      onclick: () => act(action),
    };
    return el("button", traits, text);
  });
}
