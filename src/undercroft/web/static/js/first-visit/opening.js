// @ts-check
// The room that an address opens on a first visit, as far as the page can tell with no engine.

import { catalogue } from "../catalogue.js";
import { sketchFrame } from "../games/tactics/sketch.js";
import { firstVisitFacts } from "../site/early-catalogue.js";
import { boardIn } from "./board-code.js";

/**
 * @typedef {import("#api").RunView} RunView
 * @typedef {{game: import("#api").GameFacts, view: RunView, link: {board_code?: string, challenge?: string}}} Opening
 */

/**
 * Null if this is no first visit, or if the room takes the engine to know.
 * @param {string[]} parts
 * @param {URLSearchParams} options
 * @returns {Promise<Opening | null>}
 */
export async function openingAt(parts, options) {
  const facts = firstVisitFacts();
  if (!facts) return null;
  /** @type {import("#api").GameFacts} */
  const game = catalogue.games[0];
  const [isGame, asked] = [parts.join("/") === game.name, [...options.keys()].join()];
  if (isGame && !asked) return { game, view: facts.lesson, link: {} };

  const isChallenge = parts.length === 2 && parts[0] === "challenge";
  const code = isChallenge
    ? options.get(game.name)
    : isGame && asked === "board" && options.get("board");
  const board = code && (await boardIn(code, facts.usualWords));
  const frame = board && sketchFrame(board, game, facts.lesson.frame, facts.limits);
  if (!frame) return null;
  const view = { ...facts.lesson, frame, rival: isChallenge ? "a friend" : null };
  return { game, view, link: isChallenge ? { challenge: parts[1] } : { board_code: code } };
}

/**
 * Whether the floor is the same, and everyone on it. A link's picture may be a lie.
 * @param {RunView[]} views
 */
export function isSameRoom(...views) {
  const [one, other] = views.map(({ frame }) => {
    if (!frame) return null;
    const rows = frame.map.map((row) => [...row]);
    for (const { kind, x, y, hp } of frame.others) rows[y][x] = `${kind} ${hp}`;
    rows[frame.you[1]][frame.you[0]] = `${frame.status.hero} ${frame.status.turns_left}`;
    return JSON.stringify(rows);
  });
  return one === other;
}
