// @ts-check
// The editor's lists to choose from: the room's measures, and the details of whoever is chosen.

import { capitalised, el, span } from "../../../dom.js";
import { choices } from "../../../shell/widgets.js";
import { detailOf, resize, setDetail, topicsIn } from "../drawing.js";
import { makeInto } from "./strokes.js";

/**
 * @typedef {import("../drawing.js").Drawing} Drawing
 * @typedef {import("../drawing.js").Creature} Creature
 * @typedef {import("#api").Kit} Kit
 * @typedef {{label: string, values: string[], value: string, set: (value: string) => void}} Field
 */

const NONE = "none";
const LEAST_SIDE = 2;
const LABELS = new Map(Object.entries({ hp: "HP", aims: "Winds up", faces: "Shield" }));

/** @param {Field} field @param {(change: () => void) => void} edit */
export function fieldElement({ label, values, value, set }, edit) {
  const list = choices([...new Set([...values, value])], value, {
    "data-field": label,
    onchange: () => edit(() => set(list.value)),
  });
  return el("label", "", span("", label), list);
}

/** @param {Drawing} drawing @param {Kit} kit @returns {Field[]} */
export function roomFields(drawing, { limits }) {
  const [width, height] = [drawing.ground[0].length, drawing.ground.length];
  /** @type {(label: string, least: number, most: number, now: number, set: (n: number) => void) => Field} */
  const number = (label, least, most, now, set) => ({
    label,
    values: Array.from({ length: most - least + 1 }, (_, index) => String(least + index)),
    value: String(now),
    set: (value) => set(Number(value)),
  });
  return [
    number("Turns", 1, limits.turns, drawing.turns, (turns) => (drawing.turns = turns)),
    number("Width", LEAST_SIDE, limits.side, width, (to) => resize(drawing, to, height)),
    number("Height", LEAST_SIDE, limits.side, height, (to) => resize(drawing, width, to)),
  ];
}

/** @param {Creature} enemy @param {Kit} kit @returns {Field[]} */
export function enemyFields(enemy, kit) {
  const details = Object.entries(kit.choices[enemy.kind]).map(([name, values]) => ({
    label: LABELS.get(name) ?? capitalised(name),
    values: name === "aims" ? [NONE, ...values] : values,
    value: detailOf(enemy, name) || unsetWord(enemy, name),
    set(/** @type {string} */ value) {
      if (name === "aims") for (const other of ["marks", "rests"]) setDetail(enemy, other, "");
      setDetail(enemy, name, value === NONE ? "" : value);
    },
  }));
  const kinds = Object.keys(kit.choices).filter((kind) => kind !== "you");
  const set = (/** @type {string} */ kind) => makeInto(enemy, kind, kit);
  return [{ label: "Enemy", values: kinds, value: enemy.kind, set }, ...details];
}

/** @param {Creature} enemy @param {string} name */
function unsetWord(enemy, name) {
  return name !== "aims" ? "auto" : detailOf(enemy, "marks") ? "as marked" : NONE;
}

/** @param {Creature} you @param {Kit} kit @param {import("../drawing.js").Game} game @returns {Field[]} */
export function gearFields(you, kit, game) {
  const [weapons, items] = ["weapon", "item"].map((group) =>
    topicsIn(game, group).map(({ kind }) => kind),
  );
  const belt = you.details.filter((each) => items.includes(each));
  /** @param {string[]} family @param {string[]} chosen */
  const replace = (family, chosen) => {
    const rest = you.details.filter((each) => !family.includes(each));
    you.details = [...rest, ...chosen.filter((each) => each !== NONE)];
  };
  const slots = [...belt, NONE].slice(0, kit.limits.belt);
  const heroes = kit.choices.you.hero;
  return [
    {
      label: "Hero",
      values: heroes,
      value: you.details.find((each) => heroes.includes(each)) ?? heroes[0],
      set: (hero) => replace(heroes, [hero]),
    },
    {
      label: "Your weapon",
      values: weapons,
      value: you.details.find((each) => weapons.includes(each)) ?? weapons[0],
      set: (weapon) => replace(weapons, [weapon]),
    },
    ...slots.map((value, slot) => ({
      label: `Item ${slot + 1}`,
      values: [NONE, ...items],
      value,
      set: (/** @type {string} */ item) =>
        replace(
          items,
          slots.map((each, index) => (index === slot ? item : each)),
        ),
    })),
  ];
}
