// What Delve's buttons and menu offer, in a fight and between fights.

import { beside, DIRECTIONS, statusText } from "../../frames.js";
import { roomAt } from "../fight/camera.js";
import { movesWith, STEP } from "../fight/moves.js";
import { takeLabel } from "./shop.js";
import { costTag } from "../fight/signs.js";
import { costWords, moveWords } from "../fight/words.js";

const fighting = (frame) => statusText(frame, "phase") === "fight";
const roaming = (frame) => statusText(frame, "phase") === "roam";

export const BUTTONS = [
  {
    action: "take",
    text: "Shop",
    row: true,
    when: (frame) => roaming(frame) && takeLabel(frame) === "Shop",
  },
  { action: "choose", key: "Enter", text: "Map", does: "show the level", row: true, when: roaming },
  {
    action: "exit",
    text: "Exit",
    does: "walk to the exit, and go down",
    row: true,
    when: (frame) => roaming(frame) && frame.things.some(({ kind }) => kind === "exit"),
  },
  { action: "go-in", text: "Go in", primary: true, row: true, when: wayIn },
  {
    action: "explore",
    text: "Explore",
    does: "walk on, as far as the next pack's doorway",
    row: true,
    when: roaming,
  },
  {
    action: "choose",
    key: "Enter",
    text: "List my moves",
    does: "in a fight, list your moves",
    when: fighting,
  },
  { action: "hint", text: "Hint", does: "suggest a move, which unranks the run", when: fighting },
  { action: "backpack", text: "Gear", lasts: true, does: "read about your weapon, boons and belt" },
  { action: "look", text: "Look" },
  { action: "log", text: "Messages", lasts: true },
];

/** From a doorway, the step into the room of a sleeping pack. */
export function wayIn(frame) {
  const isGuarded = (way) => roomAt(frame, beside(frame, frame.you, way))?.pack.length;
  return roaming(frame) && frame.legal.find((way) => DIRECTIONS.has(way) && isGuarded(way));
}

/** Waiting shows what it costs. Any other button shows only that it has a way that costs nothing. */
export function outlook(best) {
  if (best.verb === "wait") return { art: () => costTag(best), spoken: costWords(best) };
  return {
    badge: best.cost <= 0 ? () => costTag(best) : undefined,
    spoken: `at best ${costWords(best)}`,
  };
}

/** The arrows of the pad name their moves. `aimed` is the move that is being shown, if any. */
export function labelPad(pad, frame, aimed) {
  const moves = movesWith(frame, aimed?.verb ?? STEP);
  for (const arrow of pad.children) {
    const way = arrow.dataset.action;
    const move = moves.find(({ direction }) => direction === way);
    arrow.ariaLabel = move ? `${moveWords(frame, move)}: ${costWords(move)}` : `Move ${way}`;
  }
}
