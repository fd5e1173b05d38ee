// @ts-check
// A game's own options, such as its difficulty: as fields of a form, and as parts of an address.

import { catalogue } from "../catalogue.js";
import { capitalised } from "../dom.js";
import { choices } from "../shell/widgets.js";

/**
 * @typedef {import("#api").Option} Option
 * @typedef {Record<string, string | string[]>} Chosen
 */

/**
 * Any game's option is passed on, so that the api can say which this game lacks.
 * @param {URLSearchParams} query
 * @returns {Chosen}
 */
export function chosenIn(query) {
  /** @type {{name: string, label: string}[]} */
  const options = catalogue.games.flatMap(
    (/** @type {{options: Option[]}} */ game) => game.options,
  );
  const given = [...options, { name: "rules", label: "rules" }].map(({ name, label }) => {
    return [name, [...new Set([name, label])].flatMap((word) => query.getAll(word))];
  });
  return Object.fromEntries(given.filter(([, values]) => values.length));
}

/**
 * `chosen` gives only what differs from the default, since older rules may lack an option.
 * @param {Option[]} options
 * @returns {{fields: HTMLElement[], chosen: () => Chosen}}
 */
export function optionFields(options) {
  const fields = options.map(list);
  const chosen = () => {
    const changed = options.filter((option, n) => `${fields[n].value()}` !== `${option.default}`);
    return Object.fromEntries(changed.map((o) => [o.name, fields[options.indexOf(o)].value()]));
  };
  return { fields: fields.map(({ element }) => element), chosen };
}

/** @param {Option} option */
function list(option) {
  const label = { "aria-label": capitalised(option.name) };
  const element = choices(Object.keys(option.choices), option.default, label);
  // A bare number would not say what it is.
  for (const each of element.options) {
    if (Number(each.value))
      Object.assign(each, { value: each.value, text: `${option.label} ${each.value}` });
  }
  return { element, value: () => element.value };
}
