// What is about to happen: marked tiles, the reach of quick enemies, and what each move costs.

import { distance, DIRECTIONS, spotOf } from "../../frames.js";
import { blowOf } from "./moves.js";
import { costTag, emblem, middleOf, onTile, sign, strokes, styleOf, toneOf } from "./signs.js";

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
  const blows = blowsOf(frame);
  return [
    byTile(reaches).map(([spot, all]) => onTile(spot, "reach", all.map(fang(spot)))),
    byTile(blows).map(([spot]) => onTile(spot, "marked")),
    blows.filter(({ owner }) => owner.id !== undefined).map(tether),
  ];
}

/** What is drawn over the creatures: each blow's outline, and its damage on each of its tiles. */
export function blowMarks(frame) {
  const blows = blowsOf(frame);
  const damage = (blow) => emblem(blow.owner, blow.damage);
  return [
    blows.map((blow) => outline("blow", blow)),
    byTile(blows).map(([spot, all]) => onTile(spot, "damage", all.map(damage))),
  ];
}

export function moveMarks(moves) {
  return moves.map((move) => {
    const { command, direction, target, verb } = move;
    const data = { "data-command": command, "data-way": direction, "data-tone": toneOf(move) };
    const taken = target || verb === "shove" || !direction;
    return onTile(move.spot, { class: taken ? "move taken" : "move", ...data }, costTag(move));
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

/** A line from an enemy to the nearest tile of its blow. */
function tether({ tiles, owner }) {
  const from = spotOf(owner);
  const nearest = tiles.toSorted((a, b) => distance(a, from) - distance(b, from)).slice(0, 1);
  const variables = { colour: styleOf(owner).colour };
  return strokes("tether", [[from, ...nearest].map(middleOf)], { variables });
}

/** An arrowhead on the side of the tile from which the enemy would strike. */
function fang([x, y]) {
  return ({ owner }) => {
    const element = sign("fang");
    element.style.rotate = `${Math.atan2(y - owner.y, x - owner.x)}rad`;
    return element;
  };
}

function byTile(threats) {
  const all = threats.flatMap((threat) => threat.tiles.map((spot) => ({ ...threat, spot })));
  const groups = Map.groupBy(all, ({ spot }) => String(spot));
  return [...groups.values()].map((group) => [group[0].spot, group]);
}
