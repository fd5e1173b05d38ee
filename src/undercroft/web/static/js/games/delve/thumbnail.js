// The picture on the home page: two blows are about to land, and one of them on the ogre.

import { div } from "../../dom.js";
import { sampleFrame } from "../../frames.js";
import { Board } from "../fight/board.js";

// prettier-ignore
const MAP = [
  "-----------",
  "|.........|",
  "|.&.....&.|",
  "|.........|",
  "|.&...__&.|",
  "|.........|",
  "-----------",
];
// prettier-ignore
const PACK = [
  ["ogre", 5, 3, 10, "land", { kind: "blow", damage: 6, tiles: [[4, 2], [4, 3], [4, 4], [3, 3]] }],
  ["archer", 5, 1, 4, "land", { kind: "blow", damage: 3, tiles: [[5, 2], [5, 3], [5, 4], [5, 5]] }],
  ["zombie", 8, 3, 6, "move", { kind: "reach", damage: 2, tiles: [[7, 3], [9, 3]] }],
];

export function thumbnail(game) {
  const enemy = ([kind, x, y, hp, intent, threat], id) => ({
    id,
    kind,
    x,
    y,
    hp,
    max_hp: hp,
    intent,
    threats: [threat],
  });
  const frame = sampleFrame(MAP, {
    you: [4, 4],
    others: PACK.map(enemy),
    things: [{ kind: "gold", x: 9, y: 1 }],
    rooms: [{ x: 2, y: 1, width: 7, height: 5, fighting: true }],
    hazards: [],
    forecast: { up: 14, down: 20, left: 20, right: 17 },
    status: { act_name: "crypt", hp: 20 },
  });
  const board = new Board(game);
  board.draw(frame, {});
  return div("stage vault fighting size-full", board.element);
}
