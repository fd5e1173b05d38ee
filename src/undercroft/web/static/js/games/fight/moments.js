// @ts-check
// What makes a move a good one: a kill, a collision, a fall, a chain of deaths and a clean room.
// Each has a burst here, a picture in moments.css, and a sound of the same name.

import { div, span } from "../../dom.js";
import { distance, statusNumber } from "../../frames.js";
import { actorsOf, impact, inParts, isMove, PART_MS, start } from "./sequence.js";
import { onTile } from "./signs.js";

/**
 * @typedef {Required<import("#api").Frame>} Frame
 * @typedef {[number, number]} Spot
 * @typedef {{event: string, part: number, link: number, at: Spot, how?: string, by?: string}} Deed
 * @typedef {{name: keyof typeof BURSTS, at: Spot, delay: number, text?: string}} Moment
 */

// One that begins with your own blow ends a third of a second into the turn.
const MOMENT_MS = 275;
// The deaths of a chain come one after another.
const [LINK_MS, MOST_LINKS] = [35, 3];
const BURSTS = {
  kill: { scale: [0.7, 1.6, 1.9], rotate: ["0deg", "15deg"], opacity: [1, 1, 0] },
  collision: { scale: [1.3, 0.9, 0.7], opacity: [1, 1, 0] },
  fall: { scale: [1.6, 0.7, 0.1], opacity: [0, 1, 0.6] },
  chain: { scale: [0.4, 1.3, 1.1, 1.1, 1.1], opacity: [1, 1, 1, 1, 0] },
  clean: { scale: [0.15, 0.7, 1], rotate: ["0deg", "30deg"], opacity: [1, 1, 0] },
};

/**
 * Each with the time into the turn at which it comes.
 * @param {Frame} frame
 * @returns {Moment[]}
 */
export function momentsOf(frame) {
  const deaths = actorsOf(frame)
    .slice(1)
    .flatMap(({ events }) => deathIn(events) ?? [])
    .sort((a, b) => a.delay - b.delay);
  /** @type {Moment[]} */
  const moments = [...collisionsOf(frame), ...deaths];
  const last = deaths.at(-1);
  if (last && deaths.length > 1)
    moments.push({ ...last, name: "chain", text: `×${deaths.length}` });
  if (isClean(frame)) moments.push({ name: "clean", at: frame.you, delay: last?.delay ?? 0 });
  return moments;
}

/**
 * A fight won unhurt, or a room solved.
 * @param {Frame} frame
 */
export function isClean(frame) {
  const part = statusNumber(frame, "streak") ? "roam" : "solved";
  return frame.events.some((each) => each.event === "began" && each.part === part);
}

/**
 * A fallen enemy spins down into the pit, and a slain one swells and bursts.
 * @param {Element} piece
 * @param {Deed[]} events its own
 */
export function animateDeath(piece, events) {
  const death = deathIn(events);
  if (!death) return;
  const keyframes =
    death.name === "fall"
      ? { scale: [1, 0.5, 0], rotate: ["0deg", "300deg"], opacity: [1, 1, 0.3] }
      : { scale: [1, 1.35, 0.6, 0], opacity: [1, 1, 0, 0] };
  piece.animate(keyframes, { delay: death.delay, duration: MOMENT_MS, fill: "backwards" });
}

/**
 * @param {Element} layer
 * @param {Frame} frame
 * @param {number} elapsed how far the turn has come
 */
export function addMoments(layer, frame, elapsed) {
  for (const { name, at, delay, text } of momentsOf(frame)) {
    const timing = { delay: delay - elapsed, duration: MOMENT_MS };
    layer
      .appendChild(onTile(at, `flourish ${name}`, text ? span("", text) : div("")))
      .animate(BURSTS[name], timing);
    if (name !== "collision") continue;
    const jolts = [0, 4, -3, 2, 0].map((pixels) => `translate(${pixels}px, ${pixels / 2}px)`);
    layer.parentElement?.animate({ transform: jolts }, { ...timing, duration: MOMENT_MS / 2 });
  }
}

/**
 * One that is carried to its death arrives there first.
 * @param {Deed[]} events an enemy's own
 * @returns {Moment | undefined}
 */
function deathIn(events) {
  const death = events.find(({ event }) => event === "died");
  if (!death) return undefined;
  const arrives = events.some((each) => isMove(each) && each.part === death.part);
  const when = arrives ? start(death) + 0.8 * PART_MS : impact(death);
  const name = events.some(({ how }) => how === "fell") ? "fall" : "kill";
  return { name, at: death.at, delay: when + LINK_MS * Math.min(death.link, MOST_LINKS) };
}

/**
 * Two that collide share one, on the edge between them.
 * @param {Frame} frame
 */
function collisionsOf(frame) {
  /** @type {Moment[]} */
  const moments = [];
  /** @type {Deed[]} */
  const deeds = inParts(frame.events);
  for (const each of deeds.filter(({ by }) => by === "collision")) {
    const [last, [x, y]] = [moments.at(-1), each.at];
    if (last && distance(last.at, each.at) === 1)
      last.at = [(last.at[0] + x) / 2, (last.at[1] + y) / 2];
    else moments.push({ name: "collision", at: each.at, delay: impact(each) });
  }
  return moments;
}
