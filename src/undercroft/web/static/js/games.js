// One line for each game that has art of its own. Any other game is drawn in letters.

export * as tactics from "./games/tactics/index.js";
export * as delve from "./games/delve/index.js";
export * as rogue from "./games/rogue/index.js";
export * as crawler from "./games/crawler/index.js";
export * as coins from "./games/coins/index.js";
