// @ts-check
// What a tap, a drag or a key does to a drawing.

import { creatureAt, FLOOR, setDetail, YOU } from "../drawing.js";

/**
 * @typedef {import("../drawing.js").Drawing} Drawing
 * @typedef {import("../drawing.js").Creature} Creature
 * A `brush` is a map character. For an enemy it has its kind too.
 * @typedef {{glyph: string, kind?: string}} Brush
 */

// A room's text has no way to put someone on these.
const SOLID = "&_";

/** @param {Drawing} drawing @param {number[] | null} spot @returns {spot is number[]} */
export function isInside({ ground }, spot) {
  return Boolean(spot && ground[spot[1] - 1]?.[spot[0] - 1]);
}

/**
 * Returns whoever was put there, if anyone.
 * @param {Drawing} drawing
 * @param {number[]} spot
 * @param {Brush} brush
 * @param {import("#api").Kit} kit
 * @returns {Creature | undefined}
 */
export function paint(drawing, [x, y], { glyph, kind }, kit) {
  const there = creatureAt(drawing, [x, y]);
  if (glyph === YOU) return carry(drawing, drawing.you, [x, y]);
  if (there === drawing.you && (kind || SOLID.includes(glyph))) return;
  if (kind) {
    if (!there && drawing.enemies.length >= kit.limits.enemies) return;
    const enemy = there ?? { kind, x, y, details: [] };
    if (!there) drawing.enemies.push(enemy);
    makeInto(enemy, kind, kit);
    return standOn(drawing, enemy);
  }
  const removes = glyph === FLOOR || SOLID.includes(glyph);
  if (removes) drawing.enemies = drawing.enemies.filter((each) => each !== there);
  drawing.ground[y - 1][x - 1] = glyph;
}

/** @param {Creature} enemy @param {string} kind @param {import("#api").Kit} kit */
export function makeInto(enemy, kind, kit) {
  Object.assign(enemy, { kind, details: [`hp ${kit.choices[kind].hp[0]}`] });
}

/**
 * To a tile that nobody stands on. Tiles that it had marked one by one no longer fit.
 * @param {Drawing} drawing @param {Creature} creature @param {number[]} spot
 */
export function carry(drawing, creature, [x, y]) {
  if (creatureAt(drawing, [x, y])) return creature;
  setDetail(Object.assign(creature, { x, y }), "marks", "");
  return standOn(drawing, creature);
}

/** @param {Drawing} drawing @param {number[]} spot */
export function isSolid({ ground }, [x, y]) {
  return SOLID.includes(ground[y - 1][x - 1]);
}

/** @param {Drawing} drawing @param {Creature} creature */
function standOn(drawing, creature) {
  const { x, y } = creature;
  if (isSolid(drawing, [x, y])) drawing.ground[y - 1][x - 1] = FLOOR;
  return creature;
}
