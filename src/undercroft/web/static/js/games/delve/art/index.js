// Finds the sprite for anything in Delve.

import { CREATURES } from "../../../pixels/creatures.js";
import { spritesFrom } from "../../../pixels/sprites.js";
import { THINGS } from "../../../pixels/things.js";

const DRAWINGS = new Map(
  Object.entries({ ...CREATURES, ...THINGS, gold: THINGS.treasure, food: THINGS.ham }),
);
const sprite = spritesFrom(DRAWINGS);

/** `colour` is that of a key or a door. A kind without a drawing gets a question mark. */
export function spriteOf(kind, { colour } = {}) {
  return sprite(DRAWINGS.has(kind) ? kind : "unknown", colour);
}
