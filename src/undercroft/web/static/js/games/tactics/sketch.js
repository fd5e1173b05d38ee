// @ts-check
// A room's text as a frame, for the moments before the static site's engine has loaded. It shows
// who stands where, and nothing that takes a rule to know: no blow, and no move.

import { drawingFrom, frameOf, heroOf, topicsIn } from "./drawing.js";

/** @typedef {import("#api").Frame} Frame */

const CLEAN = /^Clear it in \d(\n[^\s:]+)+(\n[a-z\d -]+: [a-z\d, -]*)*$/;
const LONGEST = 1000;

/**
 * Null unless the text, which is a stranger's, is a clean room within the editor's `limits`.
 * @param {string} text
 * @param {import("#api").GameFacts} game
 * @param {Frame} sample the first frame of any room
 * @param {Record<string, number>} limits
 * @returns {Frame | null}
 */
export function sketchFrame(text, game, sample, limits) {
  if (text.length > LONGEST || !CLEAN.test(text)) return null;
  const drawing = drawingFrom(text, game);
  const { turns, ground, you, enemies } = drawing;
  const fits = ground.every(({ length }) => length === ground[0].length && length <= limits.side);
  if (!(you && fits && ground.length <= limits.side && enemies.length <= limits.enemies))
    return null;

  /** @param {string} group */
  const held = (group) =>
    you.details.filter((name) => topicsIn(game, group).some(({ kind }) => kind === name));
  const hero = heroOf(you) || sample.status.hero;
  const ownMove = Object.keys(game.help).find((heading) => heading.startsWith(`The ${hero}'s `));
  const status = {
    ...sample.status,
    title: "A friend's room",
    idea: null,
    turns_left: turns,
    hero,
    signature: ownMove?.split(" ").at(-1) ?? null,
    weapon: held("weapon")[0] ?? sample.status.weapon,
    boons: held("boon"),
  };
  const belt = held("item").slice(0, limits.belt);
  const inventory = belt.map((kind, index) => ({ kind, name: kind, number: index + 1 }));
  return { ...sample, ...frameOf(drawing), status, inventory, legal: [], moves: {} };
}
