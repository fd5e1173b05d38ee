// Finds the sprite for anything in Delve.

import { CREATURES } from "../../../pixels/creatures.js";
import { spritesFrom } from "../../../pixels/sprites.js";
import { THINGS } from "../../../pixels/things.js";
import { BOONS } from "./boons.js";
import { BOSSES } from "./bosses.js";
import { ENEMIES } from "./enemies.js";
import { ITEMS } from "./things.js";

const SHARED = { ...CREATURES, ...THINGS, gold: THINGS.treasure, food: THINGS.ham };
const DRAWINGS = new Map(Object.entries({ ...SHARED, ...ENEMIES, ...BOSSES, ...ITEMS, ...BOONS }));
const sprite = spritesFrom(DRAWINGS);

/** `colour` is that of a key or a door. A kind without a drawing gets a question mark. */
export function spriteOf(kind, { colour } = {}) {
  return sprite(DRAWINGS.has(kind) ? kind : "unknown", colour);
}
