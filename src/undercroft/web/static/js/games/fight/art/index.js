// Finds the sprite for anything in a fight or a level.

import { CREATURES } from "../../../pixels/creatures.js";
import { spritesFrom } from "../../../pixels/sprites.js";
import { THINGS } from "../../../pixels/things.js";
import { BLOW_BOONS } from "./blow-boons.js";
import { BOONS } from "./boons.js";
import { BOSSES } from "./bosses.js";
import { DIFFICULTIES, OATHS, STAIRS } from "./choices.js";
import { ENEMIES } from "./enemies.js";
import { HEROES, SIGNATURES } from "./heroes.js";
import { MOVE_BOONS } from "./move-boons.js";
import { STAND_INS } from "./stand-ins.js";
import { ITEMS } from "./things.js";

const SHARED = { ...CREATURES, ...THINGS, gold: THINGS.treasure, food: THINGS.ham };
// These go by their group too, since a vault is both stairs and a move, and a swap also an item.
const GROUPED = {
  hero: HEROES,
  signature: SIGNATURES,
  difficulty: DIFFICULTIES,
  oath: OATHS,
  stairs: STAIRS,
};
const DRAWINGS = new Map([
  ...Object.entries({ ...SHARED, ...ENEMIES, ...BOSSES, ...ITEMS }),
  ...Object.entries({ ...BOONS, ...BLOW_BOONS, ...MOVE_BOONS }),
  ...Object.entries(GROUPED).flatMap(([group, drawings]) =>
    Object.entries(drawings).map(([kind, drawing]) => [`${group} ${kind}`, drawing]),
  ),
]);
const sprite = spritesFrom(DRAWINGS);
const standIn = spritesFrom(new Map(Object.entries(STAND_INS)));
const TINTS = ["red", "blue", "green", "yellow", "strength", "dexterity", "health", "runeblade"];

/**
 * `colour` is that of a key or a door. A kind without a drawing gets its group's, in a colour that
 * follows from its name, or else a question mark.
 */
export function spriteOf(kind, { colour, group } = {}) {
  const name = Object.hasOwn(GROUPED, group) ? `${group} ${kind}` : kind;
  if (DRAWINGS.has(name)) return sprite(name, colour);
  if (!Object.hasOwn(STAND_INS, group)) return sprite(group === "hero" ? "you" : "unknown");
  const sum = [...kind].reduce((total, letter) => total + letter.codePointAt(0), 0);
  return standIn(group, TINTS[sum % TINTS.length]);
}
