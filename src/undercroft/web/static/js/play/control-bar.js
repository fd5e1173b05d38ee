// What stands over the board, and under it: the keys, or on a phone the pad and the game's buttons.

import { catalogue } from "../catalogue.js";
import { button, capitalised, div, el, span } from "../dom.js";
import { pad } from "../input/touch.js";
import { header } from "../shell/layout.js";
import { muteButton } from "../shell/mute.js";
import { iconButton, keycap } from "../shell/widgets.js";

const ALWAYS = ["help", "leave"];

export function topBar(game, details, act, help) {
  const small = "small phone:w-12 phone:px-0 phone:text-xs/none phone:whitespace-normal";
  return header(game.title, details, [
    button(small, () => act("new"), "New Game"),
    iconButton("help", "How to play", help),
    muteButton(),
  ]);
}

export function controlBar(game, { BUTTONS, AFTER_THE_END }, act) {
  const actionButton = (action, attributes, face) =>
    button({ ...attributes, "data-action": action }, () => act(action), face);

  function keyHint(name, label, key) {
    const face = [keycap(key), capitalised(label)];
    // The header has the button for this one.
    if (name === "new") return span("hint", face);
    const classes = [...ALWAYS, ...AFTER_THE_END].includes(name) ? "hint" : "hint in-play";
    return actionButton(name, { class: classes, "aria-keyshortcuts": key }, face);
  }

  function touchButton({ action, text }) {
    const label = capitalised(game.actions.find(({ name }) => name === action)?.label ?? text);
    // Someone who plays by voice says what they see, so the name must hold that word.
    const name = label.toLowerCase().split(" ").includes(text.toLowerCase()) ? label : text;
    const attributes = { class: "button", "aria-label": name, variables: { area: action } };
    return actionButton(action, attributes, text);
  }

  const bound = [...game.actions, ...catalogue.actions.filter(({ name }) => ALWAYS.includes(name))];
  const hints = [
    BUTTONS.filter(({ key }) => key).map(({ action, text, key }) => keyHint(action, text, key)),
    bound.map(({ name, label }) => keyHint(name, label, game.keys[name])),
  ];
  const move = span("hint in-play", keycap("↑↓←→"), keycap(catalogue.moves), "Move");
  const touchButtons = div("touch-buttons", BUTTONS.map(touchButton));
  return el("footer", "controls", div("hints keys-only", move, hints), touchButtons, pad(act));
}
