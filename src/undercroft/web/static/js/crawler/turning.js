// On a tall screen the arena is drawn with its rows as columns. Turning twice changes nothing, so
// these serve both from the game to the screen and back.

import { sizeOf } from "../frames.js";

const TURNED = new Map([
  ["up", "left"],
  ["left", "up"],
  ["down", "right"],
  ["right", "down"],
]);

// The window decides, and not the room that is left for the arena, which changes during play.
export const tallScreen = matchMedia("(max-aspect-ratio: 3/5)");

/** Any word but a direction stays as it is. */
export function turnedWord(word) {
  return TURNED.get(word) ?? word;
}

export function turnedSpot([x, y]) {
  return [y, x];
}

/** All that the arena draws of a frame. */
export function turnedFrame(frame) {
  const turned = (each) => ({ ...each, x: each.y, y: each.x, tags: each.tags?.map(turnedWord) });
  const column = (_, x) => frame.map.map((row) => row[x] ?? "#").join("");
  const turnedEvent = (event) => {
    const places = ["at", "start", "end"].filter((name) => event[name]);
    return {
      ...event,
      ...Object.fromEntries(places.map((name) => [name, turnedSpot(event[name])])),
    };
  };
  return {
    ...frame,
    map: Array.from({ length: sizeOf(frame)[0] }, column),
    you: turnedSpot(frame.you),
    others: frame.others.map(turned),
    things: frame.things.map(turned),
    marks: { danger: frame.marks.danger?.map(turnedSpot) },
    events: frame.events.map(turnedEvent),
  };
}
