// What to tell a player who is looking around.

import { touchScreen } from "./tips.js";

/** `more` is about keys that only one game has. */
export function lookingInstruction(more = "") {
  if (touchScreen.matches) return "Tap a tile to look at it. {look} goes back to play.";
  return `Aim with {move}; Tab goes to the next thing.${more} {look} goes back to play.`;
}
