// @ts-check
// The screen on which a run's options are chosen, for a game whose choices need a word each.

import { capitalised, div, el, fill, p, span } from "../dom.js";
import { Dialog } from "../shell/dialog.js";
import { uiOf } from "./game-ui.js";

/**
 * @typedef {import("#api").GameFacts} Game
 * @typedef {import("#api").Option} Option
 * @typedef {import("./options.js").Chosen} Chosen
 */

/**
 * The first option but the difficulty that explains its choices. A game with none needs no screen.
 * @param {Game} game
 */
export function leadingOption(game) {
  return game.options.find(
    ({ name, choices }) => name !== "difficulty" && Object.values(choices).some(Boolean),
  );
}

/**
 * It opens on the `last` choice. Older rules are left to an address.
 * @param {Game} game
 * @param {Chosen} last
 * @param {(chosen: Chosen) => unknown} start
 */
export function showChoices(game, last, start) {
  const leading = leadingOption(game);
  const options = game.options
    .filter(({ name }) => name !== "rules")
    .toSorted((a, b) => Number(b === leading) - Number(a === leading));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const data = new FormData(form);
    const picked = options.map(({ name, many }) => [name, data[many ? "getAll" : "get"](name)]);
    dialog.close();
    start(Object.fromEntries(picked));
  };
  const form = el(
    "form",
    { class: "choosing", onsubmit },
    options.map((option) => group(game, option, last[option.name] ?? option.default ?? [])),
    el("button", "button primary", "Start"),
  );
  const onPress = (/** @type {{action: string}} */ { action }) =>
    action === "choose" && form.requestSubmit();
  /** @type {Dialog} */
  const dialog = new Dialog(`New game of ${game.title}`, form, /** @type {any} */ ({ onPress }));
}

/**
 * @param {Game} game
 * @param {Option} option
 * @param {string | string[]} chosen
 */
function group(game, option, chosen) {
  const { name, choices, many } = option;
  const line = p({ "aria-live": "polite" });
  /** Of the one that is pointed at, or else of one that is ticked. @param {string} [value] */
  function explain(value = tiles.querySelector(":checked")?.value) {
    const words = value && [el("b", "", `${capitalised(value)}. `), choices[value]];
    fill(line, words || "Take any of them, or none.");
  }
  /** @param {string} value */
  function tile(value) {
    const box = el("input", {
      type: many ? "checkbox" : "radio",
      name,
      value,
      checked: [chosen].flat().includes(value),
      "aria-description": choices[value] || null,
      onchange: () => explain(box.checked ? value : undefined),
      onfocus: () => box.matches(":focus-visible") && explain(value),
      onpointermove: (/** @type {PointerEvent} */ event) =>
        event.pointerType === "touch" || explain(value),
      onpointerleave: (/** @type {PointerEvent} */ event) =>
        event.pointerType === "touch" || explain(),
    });
    const picture = uiOf(game).choicePicture(option.label, value);
    return el("label", "", box, picture, span("", capitalised(value)));
  }
  const tiles = div("", Object.keys(choices).map(tile));
  const classes = many ? "several" : option === leadingOption(game) ? "leading" : "";
  explain();
  const isExplained = Object.values(choices).some(Boolean);
  return el("fieldset", classes, el("legend", "caption", name), tiles, isExplained && line);
}
