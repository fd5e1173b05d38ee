// @ts-check
// A room as something to draw on, and its way to and from a room's clean text. It knows no rule:
// whether a drawing makes sense is for the game to say.

import { sampleFrame } from "../../frames.js";
import { HEROES } from "../fight/art/heroes.js";

/**
 * Columns and rows count from 1. `details` are the phrases of a line, such as "hp 2" or "spear".
 * @typedef {{kind: string, x: number, y: number, details: string[]}} Creature
 * @typedef {{turns: number, ground: string[][], you: Creature, enemies: Creature[]}} Drawing
 * @typedef {Pick<import("#api").GameFacts, "topics">} Game
 */

export const [FLOOR, YOU] = [".", "@"];

/** @param {Game} game @param {string[]} groups */
export function topicsIn(game, ...groups) {
  return game.topics.filter(({ group }) => groups.includes(group));
}

/**
 * Only for clean text, as the game or `textOf` writes it.
 * @param {string} text
 * @param {Game} game
 * @returns {Drawing}
 */
export function drawingFrom(text, game) {
  const [goal, ...lines] = text.split("\n");
  const kinds = new Map(topicsIn(game, "enemy", "boss").map(({ glyph, kind }) => [glyph, kind]));
  kinds.set(YOU, "you");
  const rows = lines.filter((line) => !line.includes(":")).map((row) => [...row.replace(/ /g, "")]);
  const ground = rows.map((row) => row.map((glyph) => (kinds.has(glyph) ? FLOOR : glyph)));
  const drawn = rows.flatMap((row, y) =>
    row.flatMap((glyph, x) => {
      const kind = kinds.get(glyph);
      return kind ? [/** @type {Creature} */ ({ kind, x: x + 1, y: y + 1, details: [] })] : [];
    }),
  );
  // Enemies act in the order of their lines.
  const listed = lines.flatMap((line) => {
    const [, kind, place, words] = /^([a-z-]+)(?: at (\d+ \d+))?: ?(.*)/.exec(line) ?? [];
    const found = drawn.find(
      (it) => it.kind === kind && [undefined, `${it.x} ${it.y}`].includes(place),
    );
    if (!found) return [];
    for (const phrase of words.split(/, (?=[a-z])/).filter(Boolean)) {
      const under = topicsIn(game, "terrain").find(({ name }) => phrase === `on ${name}`);
      if (under) ground[found.y - 1][found.x - 1] = under.glyph;
      else found.details.push(phrase);
    }
    return [found];
  });
  const all = [...new Set([...listed, ...drawn])];
  const [you] = all.filter(({ kind }) => kind === "you");
  const enemies = all.filter((each) => each !== you);
  return { turns: Number(goal.split(" ").at(-1)), ground, you, enemies };
}

/** @param {Drawing} drawing @param {Game} game */
export function textOf(drawing, game) {
  const { turns, ground, you, enemies } = drawing;
  const rows = ground.map((row) => [...row]);
  const lines = [you, ...enemies].map(({ kind, x, y, details }) => {
    const under = topicsIn(game, "terrain").find(({ glyph }) => glyph === ground[y - 1][x - 1]);
    rows[y - 1][x - 1] = game.topics.find((topic) => topic.kind === kind)?.glyph ?? YOU;
    const phrases = [...details, ...(under ? [`on ${under.name}`] : [])];
    return `${kind === "you" ? kind : `${kind} at ${x} ${y}`}: ${phrases.join(", ")}`;
  });
  return [`Clear it in ${turns}`, ...rows.map((row) => row.join(" ")), ...lines].join("\n");
}

/** @param {Drawing} drawing @param {number[]} spot */
export function creatureAt({ you, enemies }, [x, y]) {
  return [you, ...enemies].find((each) => each.x === x && each.y === y);
}

/** The hero that is named, or "". @param {Creature} you */
export function heroOf({ details }) {
  return details.find((each) => Object.hasOwn(HEROES, each)) ?? "";
}

/** What follows a word in a creature's details, or "". @param {Creature} creature @param {string} name */
export function detailOf({ details }, name) {
  return details.find((each) => each.startsWith(`${name} `))?.slice(name.length + 1) ?? "";
}

/** With "", it is taken away. @param {Creature} creature @param {string} name @param {string} value */
export function setDetail(creature, name, value) {
  creature.details = creature.details.filter((each) => !each.startsWith(`${name} `));
  if (value) creature.details.push(`${name} ${value}`);
}

/**
 * What is cut off is lost, but for you, who are brought inside.
 * @param {Drawing} drawing @param {number} width @param {number} height
 */
export function resize(drawing, width, height) {
  const { ground, you } = drawing;
  drawing.ground = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (__, x) => ground[y]?.[x] ?? FLOOR),
  );
  const spot = { x: Math.min(you.x, width), y: Math.min(you.y, height) };
  if (spot.x !== you.x || spot.y !== you.y) drawing.ground[spot.y - 1][spot.x - 1] = FLOOR;
  Object.assign(you, spot);
  drawing.enemies = drawing.enemies.filter(
    ({ x, y }) => x <= width && y <= height && !(x === you.x && y === you.y),
  );
}

/**
 * Enough of a frame for a board to draw. What only the rules know, such as marked tiles, is taken
 * from the `known` enemies that are still where they were.
 * @param {Drawing} drawing
 * @param {import("#api").Other[]} [known]
 */
export function frameOf({ ground, you, enemies }, known = []) {
  const [width, height] = [ground[0].length, ground.length];
  const wall = "-".repeat(width + 2);
  const others = enemies.map((enemy, index) => {
    const { kind, x, y } = enemy;
    const same = known.find((each) => each.kind === kind && each.x === x && each.y === y);
    const hp = Number(detailOf(enemy, "hp")) || same?.hp;
    return { ...same, kind, x, y, hp, id: index + 1, ground: ground[y - 1][x - 1] };
  });
  return sampleFrame([wall, ...ground.map((row) => `|${row.join("")}|`), wall], {
    you: [you.x, you.y],
    ground: ground[you.y - 1][you.x - 1],
    others,
    rooms: [{ x: 1, y: 1, width, height, fighting: true }],
    hazards: [],
    forecast: {},
    status: { hero: heroOf(you) },
  });
}
