// What is about to happen. The board shows where blows land and what each move costs you; whose
// blow it is, how hard, and how far an enemy reaches show only when a tile is asked about.

import { span } from "../../dom.js";
import { distance, DIRECTIONS, glyphAt, same, spotOf } from "../../frames.js";
import { blowOf, movesWith, otherAt, tagSpot } from "./moves.js";
import { actorsOf } from "./sequence.js";
import { middleOf, onTile, sign, strokes, toneOf } from "./signs.js";

const INSET = 0.45; // from the middle of a marked tile to its outline

/** Each blow that is to land, with its `owner`, of a frame or a preview. */
export function blowsOf({ others, hazards }) {
  return [
    ...others.filter(blowOf).map((owner) => ({ ...blowOf(owner), owner })),
    ...hazards.map((hazard) => ({ ...hazard, owner: null })),
  ];
}

/** What lies on the floor, under the creatures. */
export function floorMarks(frame) {
  const stripes = byTile(blowsOf(frame)).map(([spot]) =>
    onTile(spot, { class: "marked", "data-ground": glyphAt(frame, spot) }),
  );
  return [...stripes, stayMark(frame)];
}

/** The blow or the reach of the enemy on a tile; or else the blows that land there, and their makers. */
export function askedMarks(frame, spot) {
  const enemy = otherAt(frame, spot);
  const covers = ({ tiles }) => tiles.some((each) => same(each, spot));
  const blows = blowsOf(frame).filter((blow) => covers(blow) || (enemy && blow.owner === enemy));
  const reaches = (enemy?.threats ?? []).filter(({ kind }) => kind === "reach");
  const sum = (all) => all.reduce((total, { damage }) => total + damage, 0);
  return [
    byTile(reaches).map(([at]) => onTile(at, "reach")),
    blows.map((blow) => [
      outline("blow", blow),
      blow.owner && [tether(blow), blow.owner !== enemy && onTile(spotOf(blow.owner), "culprit")],
    ]),
    byTile(blows).map(([at, all]) => onTile(at, "damage", span("alarm", sum(all)))),
  ];
}

export function moveMarks(frame, moves, tag) {
  return moves.map((move) => {
    const { command, direction } = move;
    const data = { "data-command": command, "data-way": direction, "data-tone": toneOf(move) };
    const spot = tagSpot(frame, move);
    const occupied = otherAt(frame, spot) || !direction;
    return onTile(spot, { class: occupied ? "move occupied" : "move", ...data }, tag(move));
  });
}

/** A frame round your own tile, if it would hurt to stay. */
function stayMark(frame) {
  const [wait] = movesWith(frame, "wait");
  return wait?.cost > 0 && onTile(frame.you, "unsafe");
}

/** By a preview, an arrow at the edge of each enemy that would step, on the side where it leaves. */
export function stepArrows(preview) {
  const isStep = ({ start, end }) => start.every((place, axis) => Math.abs(place - end[axis]) <= 1);
  return actorsOf(preview)
    .slice(1)
    .map(({ start, events }) => {
      const step = events.find(({ event }) => event === "moved");
      if (!step || !same(step.start, start) || !isStep(step)) return null;
      const arrow = sign("fang");
      arrow.style.rotate = `${Math.atan2(step.end[1] - start[1], step.end[0] - start[0])}rad`;
      return onTile(start, "heading", arrow);
    });
}

/** Where the second tap goes. It leaves whoever stands there in view. */
export function confirmation(frame, move) {
  const spot = tagSpot(frame, move);
  const isFree = move.direction && !otherAt(frame, spot) && move.cost <= 0;
  return onTile(spot, isFree ? "confirm" : "confirm occupied", span("", "Do it"));
}

export function outline(classes, { tiles }) {
  const inside = new Set(tiles.map(String));
  const edges = tiles.flatMap(([x, y]) =>
    [...DIRECTIONS.values()]
      .filter(([dx, dy]) => !inside.has(String([x + dx, y + dy])))
      .map(([dx, dy]) =>
        [-1, 1].map((side) => {
          const [ax, ay] = [side * dy, side * dx];
          const along = inside.has(String([x + ax, y + ay])) ? 1 - INSET : INSET;
          return [x + 0.5 + dx * INSET + ax * along, y + 0.5 + dy * INSET + ay * along];
        }),
      ),
  );
  return strokes(classes, edges);
}

/** A line from an enemy to a blow that does not touch it: along a diagonal, or to its nearest tile. */
function tether({ tiles, owner }) {
  const from = spotOf(owner);
  const sorted = tiles.toSorted((a, b) => distance(a, from) - distance(b, from));
  if (!tiles.length || distance(sorted[0], from) <= 1) return null;
  const diagonal = tiles.every(([x, y]) => Math.abs(x - owner.x) === Math.abs(y - owner.y));
  return strokes("tether", [[from, sorted.at(diagonal ? -1 : 0)].map(middleOf)]);
}

function byTile(threats) {
  const all = threats.flatMap((threat) => threat.tiles.map((spot) => ({ ...threat, spot })));
  const groups = Map.groupBy(all, ({ spot }) => String(spot));
  return [...groups.values()].map((group) => [group[0].spot, group]);
}
