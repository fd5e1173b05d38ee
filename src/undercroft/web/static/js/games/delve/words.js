// The level in words, for labels and for screen readers.

import { capitalised } from "../../dom.js";
import { DIRECTIONS } from "../../frames.js";
import { hasExit, roomAt } from "../fight/camera.js";
import { fightWords } from "../fight/words.js";

/** Whether a run is under rules that deal its bosses, and let you choose its hero. */
export function hasHeroes(game) {
  return game.topics.some(({ group }) => group === "hero");
}

export function roomWords(frame, room) {
  const listed = (title, kinds) => kinds.length > 0 && `${title}: ${kinds.join(", ")}`;
  const facts = [
    capitalised(room.kind),
    room === roomAt(frame, frame.you) && "You are here",
    listed("Pack", room.pack),
    listed("Prize", room.prize),
    hasExit(frame, room) && "The exit",
  ];
  return `${facts.filter(Boolean).join(". ")}.`;
}

/** What a glance at the screen tells. */
export function spokenWords(frame) {
  if (frame.outcome) return "";
  if (frame.forecast.wait !== undefined) return fightWords(frame);
  const offers = frame.offers.map(({ number, name, effect }) => `${number}, ${name}: ${effect}`);
  if (offers.length) return offers.join(" ");
  const room = roomAt(frame, frame.you, 1);
  const ways = frame.legal.filter((command) => DIRECTIONS.has(command));
  return `${room ? roomWords(frame, room) : "Corridor."} Open: ${ways.join(", ")}.`;
}
