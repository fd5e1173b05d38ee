// Rogue's screen: your condition over the map, and beside it what you are, carry and see.

import { button, capitalised, div, el, fill, li, refill, span } from "../../dom.js";
import { isLowHp, statusCounts, statusList, statusNumber, statusText } from "../../frames.js";
import { spokenLine } from "../../shell/spoken.js";
import { creatureLine, iconButton, meter, note, section, stat } from "../../shell/widgets.js";
import { Board } from "./board.js";
import { Minimap } from "./minimap.js";
import { picture } from "./sprites.js";
import { spokenWords } from "./words.js";

/** The backpack's pockets: the `action` that opens each, the `kind` that it holds, and a `title`. */
export function pocketsOf(game) {
  const pocket = ([action, kind]) => ({ action, kind, title: capitalised(action) });
  return Object.entries(game.pockets).map(pocket);
}

export class Scene {
  #chips = el("ul", "chips");
  board = new Board({ overlay: this.#chips });
  #spoken = spokenLine();
  #minimap = new Minimap();
  #bars = div("grid min-w-40 flex-1 gap-0.5");
  #figures = el("dl", "hero-figures");
  #carried = el("ul", "belongings empty:hidden");
  #pockets = div("grid grid-cols-4 gap-1.5");
  #seen = el("ul", "grid gap-1 text-sm");
  #abilities = div("");
  #zoom = iconButton("map", "Whole map", () => {
    this.#zoom.ariaPressed = this.board.toggleWhole();
  });
  hud = div("hud gap-x-2", this.#bars, this.#figures, this.#zoom);
  stage = div("stage dungeon", this.board.element, this.#chips, this.#spoken);
  side = div(
    "panels",
    this.#minimap.element,
    this.#abilities,
    section("Backpack", this.#pockets, this.#carried),
    section("In sight", this.#seen),
  );
  onPocket = null;

  constructor(game) {
    this.game = game;
  }

  draw(frame, { isNext, trail }) {
    const pocket = (each) => this.#pocket(frame, each);
    this.board.draw(frame, { isNext, trail });
    fill(this.#spoken, spokenWords(frame));
    this.#minimap.draw(frame, this.board.terrain.rows);
    refill(this.#bars, frame.status, () => bars(frame, isLowHp(this.game, frame)));
    refill(this.#figures, frame.status, () => figures(frame));
    refill(this.#abilities, frame.status, () => abilities(frame));
    refill(this.#carried, frame.inventory, () => belongings(frame.inventory));
    refill(this.#chips, frame.status, () => chips(frame));
    refill(this.#pockets, frame.inventory, () => pocketsOf(this.game).map(pocket));
    refill(this.#seen, frame.others, () =>
      frame.others.length ? frame.others.map(enemyLine) : li("", note("No enemies.")),
    );
  }

  #pocket(frame, pocket) {
    const count = frame.inventory.filter(({ kind }) => kind === pocket.kind).length;
    const attributes = {
      class: count ? "pocket" : "pocket empty",
      disabled: !this.onPocket,
    };
    const sample = picture({ kind: pocket.kind, name: pocket.kind === "weapon" ? "" : "health" });
    const face = [sample, el("b", "", count), " ", el("small", "", pocket.title)];
    return button(attributes, () => this.onPocket(pocket.action), face);
  }
}

/** A line for each sort of item that is carried, with how many there are. */
export function belongings(inventory) {
  return [...Map.groupBy(inventory, ({ name }) => name)].map(([name, slots]) =>
    li("", picture(slots[0]), capitalised(name), slots.length > 1 && ` ×${slots.length}`),
  );
}

function bars(frame, low) {
  const names = ["hp", "max_hp", "xp", "next_xp", "level"];
  const [hp, most, xp, next, level] = names.map((name) => statusNumber(frame, name));
  const health = [el("b", "", `${hp} / ${most} HP`), low && "low!"];
  const experience = [span("", `${xp} / ${next} XP`), `Hero level ${level}`];
  return [
    meter("HP", hp, most, low ? "life low" : "life", health),
    meter("Experience", xp, next, "experience", experience),
  ];
}

function figures(frame) {
  const number = (name) => statusNumber(frame, name);
  return [stat("Depth", number("depth")), stat("Gold", number("gold"), "text-accent")];
}

export function abilities(frame) {
  const number = (name) => statusNumber(frame, name);
  const all = [
    stat("Strength", number("strength")),
    stat("Dexterity", number("dexterity")),
    stat("Difficulty", number("difficulty").toFixed(2)),
  ];
  return el("dl", "flex justify-around", all);
}

function chips(frame) {
  const chip = (thing, text) => li("", thing && picture(thing), text);
  const weapon = statusText(frame, "weapon");
  return [
    chip(weapon && { kind: "weapon", name: weapon }, capitalised(weapon || "bare hands")),
    statusList(frame, "keys").map((colour) =>
      chip({ kind: "key", colour }, `${capitalised(colour)} key`),
    ),
    statusCounts(frame, "effects").map(([label, turns]) =>
      chip({ kind: "elixir", name: label.replace("max HP", "health") }, `${label}, ${turns} left`),
    ),
  ];
}

function enemyLine(other) {
  const health = other.max_hp && `${other.hp} / ${other.max_hp}`;
  return creatureLine(
    picture(other),
    other,
    other.tags?.at(-1),
    span("tabular-nums", health || null),
  );
}
