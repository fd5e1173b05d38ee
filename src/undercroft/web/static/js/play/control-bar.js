// What stands under the board: the keys, or on a phone the pad and the game's buttons.

import { catalogue } from "../catalogue.js";
import { button, capitalised, div, el, span } from "../dom.js";
import { pad } from "../input/touch.js";
import { keycap } from "../shell/widgets.js";

const ALWAYS = ["help", "leave"];

export function controlBar(game, { BUTTONS, AFTER_THE_END }, act) {
  const actionButton = (action, attributes, face) =>
    button({ ...attributes, "data-action": action }, () => act(action), face);

  function keyHint({ name, label, key = game.keys[name] }) {
    const face = [keycap(key), capitalised(label)];
    // The header has the button for this one.
    if (name === "new") return span("hint", face);
    const classes = [...ALWAYS, ...AFTER_THE_END].includes(name) ? "hint" : "hint in-play";
    return actionButton(name, { class: classes, "aria-keyshortcuts": key }, face);
  }

  function touchButton({ action, text }) {
    const label = capitalised(game.actions.find(({ name }) => name === action)?.label ?? text);
    const attributes = { class: "button", "aria-label": label, variables: { area: action } };
    return actionButton(action, attributes, text);
  }

  const hints = [
    ...BUTTONS.filter(({ key }) => key).map((b) => ({ name: b.action, label: b.text, key: b.key })),
    ...game.actions,
    ...catalogue.actions.filter(({ name }) => ALWAYS.includes(name)),
  ].map(keyHint);
  const move = span("hint in-play", keycap("↑↓←→"), keycap(catalogue.moves), "Move");
  const touchButtons = div("touch-buttons", BUTTONS.map(touchButton));
  return el("footer", "controls", div("hints keys-only", move, hints), touchButtons, pad(act));
}
