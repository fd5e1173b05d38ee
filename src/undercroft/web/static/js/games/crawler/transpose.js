// On a tall screen the arena is drawn with its rows as columns. Doing so twice changes nothing, so
// these serve both from the game to the screen and back.

import { DIRECTIONS, sizeOf } from "../../frames.js";

const TRANSPOSED = { up: "left", left: "up", down: "right", right: "down" };

/** Any word but a direction stays as it is. */
export function transposedWord(word) {
  return DIRECTIONS.has(word) ? TRANSPOSED[word] : word;
}

/** All that the arena draws of a frame. */
export function transposedFrame(frame) {
  const moved = (it) => ({ ...it, x: it.y, y: it.x, tags: it.tags?.map(transposedWord) });
  const column = (_, x) => frame.map.map((row) => row[x] ?? "#").join("");
  const transposedEvent = (event) => {
    const [at, start, end] = [event.at, event.start, event.end].map((spot) => spot?.toReversed());
    return { ...event, at, start, end };
  };
  return {
    ...frame,
    map: Array.from({ length: sizeOf(frame)[0] }, column),
    you: frame.you.toReversed(),
    others: frame.others.map(moved),
    things: frame.things.map(moved),
    marks: { danger: frame.marks.danger?.map((spot) => spot.toReversed()) },
    events: frame.events.map(transposedEvent),
  };
}
