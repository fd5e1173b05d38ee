// Rogue's screen: your condition over the map, and beside it what you carry, see and have heard.

import { capitalised, el, fill } from "../dom.js";
import { figure, tallies, word, words } from "../frames.js";
import { aside, iconButton, meter, section, stat } from "../shell/widgets.js";
import { Minimap } from "./minimap.js";
import { picture } from "./sprites.js";
import { LevelWindow } from "./window.js";

const LOG_LINES = 30;
const LOW_HP = 1 / 3;

export const POCKETS = [
  { kind: "weapon", action: "weapons", title: "Weapons", verb: "Wield" },
  { kind: "food", action: "food", title: "Food", verb: "Eat" },
  { kind: "elixir", action: "elixirs", title: "Elixirs", verb: "Drink" },
  { kind: "scroll", action: "scrolls", title: "Scrolls", verb: "Read" },
];

export class Scene {
  #chips = el("ul", "chips");
  window = new LevelWindow({ overlay: this.#chips });
  #minimap = new Minimap();
  #bars = el("div", "grid min-w-52 flex-1 gap-0.5");
  #figures = el("dl", "hero-figures");
  #carried = el("ul", "belongings empty:hidden");
  #pockets = el("div", "grid grid-cols-4 gap-1.5");
  #seen = el("ul", "grid gap-1 text-sm");
  #log = el("ol", "log");
  #drawn = new Map();
  #zoom = iconButton("map", "Whole map", () => {
    this.#zoom.ariaPressed = this.window.toggleWhole();
  });
  hud = el("div", "hud gap-x-2", this.#bars, this.#figures, this.#zoom);
  stage = el("div", "stage dungeon", this.window.canvas, this.#chips);
  side = el(
    "div",
    "panels h-full grid-rows-[auto_auto_auto_minmax(5rem,1fr)]",
    this.#minimap.element,
    section("Backpack", this.#pockets, this.#carried),
    section("In sight", this.#seen),
    el("section", "flex min-h-0 flex-col gap-1.5", el("h3", "caption", "Messages"), this.#log),
  );
  onPocket = null;

  /** `said` is all that was said since the frame before, if that is more than its messages. */
  draw(frame, { onward, trail, said = frame.messages }) {
    this.window.draw(frame, { onward, trail });
    this.#minimap.draw(frame, this.window.terrain.rows);
    this.#update(this.#bars, frame.status, () => bars(frame));
    this.#update(this.#figures, frame.status, () => figures(frame));
    this.#update(this.#carried, frame.inventory, () => belongings(frame.inventory));
    this.#update(this.#chips, frame.status, () => chips(frame));
    this.#update(this.#pockets, frame.inventory, () => POCKETS.map((p) => this.#pocket(frame, p)));
    this.#update(this.#seen, frame.others, () =>
      frame.others.length ? frame.others.map(enemyLine) : el("li", "", aside("No enemies.")),
    );
    if (!onward) fill(this.#log);
    this.#log.prepend(
      ...said
        .slice(-LOG_LINES)
        .reverse()
        .map((text) => el("li", "", text)),
    );
    while (this.#log.childElementCount > LOG_LINES) this.#log.lastChild.remove();
  }

  /** Most steps change none of the panels, and then cost no layout. */
  #update(element, facts, build) {
    const state = JSON.stringify(facts);
    if (this.#drawn.get(element) !== state) fill(element, build());
    this.#drawn.set(element, state);
  }

  #pocket(frame, pocket) {
    const count = frame.inventory.filter(({ kind }) => kind === pocket.kind).length;
    const traits = {
      type: "button",
      class: count ? "pocket" : "pocket empty",
      disabled: !this.onPocket,
      "aria-label": `${pocket.title}: ${count}`,
      onclick: () => this.onPocket(pocket.action),
    };
    const sample = picture({ kind: pocket.kind, name: pocket.kind === "weapon" ? "" : "health" });
    return el("button", traits, sample, el("b", "", count), el("small", "", pocket.title));
  }
}

/** A line for each sort of item that is carried, with how many there are. */
export function belongings(inventory) {
  return [...Map.groupBy(inventory, ({ name }) => name)].map(([name, slots]) =>
    el("li", "", picture(slots[0]), capitalised(name), slots.length > 1 && ` ×${slots.length}`),
  );
}

function bars(frame) {
  const [hp, most, xp, next, level] = ["hp", "max_hp", "xp", "next_xp", "level"].map((name) =>
    figure(frame, name),
  );
  const low = hp > 0 && hp <= most * LOW_HP;
  return [
    meter(
      "HP",
      hp,
      most,
      low ? "life low" : "life",
      el("b", "", `${hp} / ${most} HP`),
      low && "low!",
    ),
    meter(
      "Experience",
      xp,
      next,
      "experience",
      el("span", "", `${xp} / ${next} XP`),
      `Hero level ${level}`,
    ),
  ];
}

function figures(frame) {
  const number = (name) => figure(frame, name);
  return [
    stat("Depth", number("depth")),
    stat("Gold", number("gold"), "text-accent"),
    stat("Str", number("strength")),
    stat("Dex", number("dexterity")),
    stat("Difficulty", number("difficulty").toFixed(2)),
  ];
}

function chips(frame) {
  const chip = (thing, text) => el("li", "", thing && picture(thing), text);
  const weapon = word(frame, "weapon");
  return [
    chip(weapon && { kind: "weapon", name: weapon }, capitalised(weapon || "bare hands")),
    words(frame, "keys").map((colour) =>
      chip({ kind: "key", colour }, `${capitalised(colour)} key`),
    ),
    tallies(frame, "effects").map(([label, turns]) =>
      chip({ kind: "elixir", name: label.replace("max HP", "health") }, `${label}, ${turns} left`),
    ),
  ];
}

function enemyLine(other) {
  const health = other.max_hp && `${other.hp} / ${other.max_hp}`;
  return el(
    "li",
    "flex items-center gap-2",
    picture(other),
    el("b", "truncate", capitalised(other.kind)),
    el("span", "flex-1 truncate text-xs text-muted", other.tags?.at(-1)),
    el("span", "tabular-nums", health || null),
  );
}
