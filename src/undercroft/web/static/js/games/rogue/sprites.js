// Finds the sprite for a creature or a thing.

import { isAscii } from "../../catalogue.js";
import { CREATURES } from "../../pixels/creatures.js";
import { framed, isTint, spritesFrom } from "../../pixels/sprites.js";
import { THINGS } from "../../pixels/things.js";
import { ITEMS } from "./things.js";

// A thing is drawn as a word in its name, if that is one of these, and else as its kind.
const BY_NAME = ["apple", "loaf", "ham", "dagger", "club", "spear", "axe"];
const BY_KIND = { food: "ham", weapon: "sword" };

const DRAWINGS = new Map(Object.entries({ ...CREATURES, ...THINGS, ...ITEMS }));
const sprite = spritesFrom(DRAWINGS);

/** For a creature, a thing or a slot. Things on the map and older recordings have no `stat`. */
export function spriteOf({ kind, name = "", colour, stat }) {
  const said = name.split(" ");
  const known = said.includes("halberd") ? "axe" : said.find((each) => BY_NAME.includes(each));
  const drawing = [known, BY_KIND[kind], kind, "unknown"].find((d) => DRAWINGS.has(d));
  return sprite(drawing, [colour, stat === "max_hp" ? "health" : stat, ...said].find(isTint));
}

/** A sprite as an element of its own, for a list. */
export function picture(thing) {
  return isAscii() ? null : framed(spriteOf(thing));
}
