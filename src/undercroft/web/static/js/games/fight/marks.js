// What is about to happen: marked tiles, the reach of quick enemies, and what each move costs.

import { distance, DIRECTIONS, glyphAt, same, spotOf } from "../../frames.js";
import { blowOf, otherAt, tagSpot } from "./moves.js";
import { emblem, middleOf, onTile, sign, strokes, styleOf, toneOf } from "./signs.js";

const INSET = 0.45; // from the middle of a marked tile to its outline

/** Each blow that is to land, with its `owner`, of a frame or a preview. */
export function blowsOf({ others, hazards }) {
  return [
    ...others.filter(blowOf).map((owner) => ({ ...blowOf(owner), owner })),
    ...hazards.map((hazard) => ({ ...hazard, owner: hazard })),
  ];
}

/** What lies on the floor, under the creatures. */
export function floorMarks(frame) {
  const reaches = frame.others.flatMap((owner) =>
    (owner.threats ?? [])
      .filter(({ kind }) => kind === "reach")
      .map((each) => ({ ...each, owner })),
  );
  return [
    byTile(reaches).map(([spot, all]) =>
      onTile(
        spot,
        "reach",
        all.map(({ owner }) => fang(owner, spot, frame.you)),
      ),
    ),
    byTile(blowsOf(frame)).map(([spot]) =>
      onTile(spot, { class: "marked", "data-ground": glyphAt(frame, spot) }),
    ),
  ];
}

/** What is drawn over the creatures: each blow's outline, and its damage on each of its tiles. */
export function blowMarks(frame) {
  const blows = blowsOf(frame);
  const occupant = (spot) =>
    same(spot, frame.you) ? "occupied" : otherAt(frame, spot) ? "occupied on-enemy" : "";
  const damage = (blow) => emblem(blow.owner, blow.damage);
  return [
    blows.filter(({ owner }) => owner.id !== undefined).map(tether),
    blows.map((blow) => outline("blow", blow)),
    byTile(blows).map(([spot, all]) => onTile(spot, `damage ${occupant(spot)}`, all.map(damage))),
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

export function outline(classes, { tiles, owner }) {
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
  return strokes(classes, edges, { variables: { colour: owner ? styleOf(owner).colour : "#fff" } });
}

/** A line from an enemy to a blow that does not touch it: along a diagonal, or to its nearest tile. */
function tether({ tiles, owner }) {
  const from = spotOf(owner);
  const sorted = tiles.toSorted((a, b) => distance(a, from) - distance(b, from));
  if (!tiles.length || distance(sorted[0], from) <= 1) return null;
  const diagonal = tiles.every(([x, y]) => Math.abs(x - owner.x) === Math.abs(y - owner.y));
  const variables = { colour: styleOf(owner).colour };
  return strokes("tether", [[from, sorted.at(diagonal ? -1 : 0)].map(middleOf)], { variables });
}

/** An arrowhead on the side from which an enemy would strike. Far from you it waits to be asked for. */
function fang(owner, [x, y], you) {
  const element = sign("fang");
  element.style.rotate = `${Math.atan2(y - owner.y, x - owner.x)}rad`;
  element.classList.toggle("near", distance([x, y], you) === 1);
  element.dataset.owner = owner.id;
  return element;
}

function byTile(threats) {
  const all = threats.flatMap((threat) => threat.tiles.map((spot) => ({ ...threat, spot })));
  const groups = Map.groupBy(all, ({ spot }) => String(spot));
  return [...groups.values()].map((group) => [group[0].spot, group]);
}
