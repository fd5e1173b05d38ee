// Help for a game: its rules, what its pictures mean, and how it is played on this device.

import { catalogue } from "../catalogue.js";
import { capitalised, el } from "../dom.js";
import { Dialog } from "../shell/dialog.js";
import { section } from "../shell/widgets.js";
import { touchScreen } from "./tips.js";

export function showHelp(game, look) {
  const rules = Object.entries(game.help).map(([title, text]) => section(title, el("p", "", text)));
  const legend = look.legend(game).map(([picture, meaning]) => line(picture, meaning));
  const content = el(
    "div",
    "grid gap-6 text-sm md:grid-cols-[3fr_2fr]",
    el(
      "div",
      "grid content-start gap-4 leading-relaxed",
      touchScreen.matches && touches(look),
      rules,
    ),
    el(
      "div",
      "grid content-start gap-4",
      section("On the map", el("ul", "grid grid-cols-2 gap-1.5", legend)),
      !touchScreen.matches && keys(game, look),
    ),
  );
  const onPress = ({ action, repeat }) => action === "help" && !repeat && dialog.close();
  const dialog = new Dialog(`How to play ${game.title}`, content, { wide: true, onPress });
}

function keys(game, look) {
  const lines = [
    [`arrows, keypad, ${catalogue.moves}`, "move"],
    ...look.GESTURES,
    ...game.actions.map(({ name, label }) => [game.keys[name], label]),
    [game.keys.help, "help"],
    [game.keys.leave, "leave; you can continue later"],
  ].map(([key, label]) => line(el("kbd", "", key), label));
  return section("Keys", el("ul", "flex flex-wrap gap-x-4 gap-y-1.5", lines));
}

function touches(look) {
  const lines = [
    ["Swipe, or the pad", "take one step"],
    ...look.TOUCHES,
    ...look.BUTTONS.map(({ text, does }) => [text, does]),
  ].map(([touch, does]) => el("li", "", el("b", "", touch), `: ${does}.`));
  return section("Touch", el("ul", "grid gap-1.5", lines));
}

function line(picture, meaning) {
  return el("li", "flex items-center gap-2", picture, capitalised(meaning));
}
