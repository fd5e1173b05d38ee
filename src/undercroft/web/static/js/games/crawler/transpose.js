// On a tall screen the arena is drawn with its rows as columns. Doing so twice changes nothing, so
// these serve both from the game to the screen and back.

import { sizeOf } from "../../frames.js";

const TRANSPOSED = new Map([
  ["up", "left"],
  ["left", "up"],
  ["down", "right"],
  ["right", "down"],
]);

/** Any word but a direction stays as it is. */
export function transposedWord(word) {
  return TRANSPOSED.get(word) ?? word;
}

export function transposedSpot([x, y]) {
  return [y, x];
}

/** All that the arena draws of a frame. */
export function transposedFrame(frame) {
  const transposed = (each) => ({
    ...each,
    x: each.y,
    y: each.x,
    tags: each.tags?.map(transposedWord),
  });
  const column = (_, x) => frame.map.map((row) => row[x] ?? "#").join("");
  const transposedEvent = (event) => {
    const places = ["at", "start", "end"].filter((name) => event[name]);
    return {
      ...event,
      ...Object.fromEntries(places.map((name) => [name, transposedSpot(event[name])])),
    };
  };
  return {
    ...frame,
    map: Array.from({ length: sizeOf(frame)[0] }, column),
    you: transposedSpot(frame.you),
    others: frame.others.map(transposed),
    things: frame.things.map(transposed),
    marks: { danger: frame.marks.danger?.map(transposedSpot) },
    events: frame.events.map(transposedEvent),
  };
}
