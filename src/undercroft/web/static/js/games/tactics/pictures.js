// @ts-check
// Rooms as pictures: the one on the home page, and a ladder's miniatures.

import { isDark } from "../../catalogue.js";
import { div } from "../../dom.js";
import { canvasOf, PIXELS } from "../../pixels/sprites.js";
import { paintGround } from "../fight/art/ground.js";
import { spriteOf } from "../fight/art/index.js";
import { drawingFrom, frameOf, heroOf } from "./drawing.js";
import { roomBoard } from "./look.js";

/** @typedef {import("#api").GameFacts} Game */

const ROOM = "Clear it in 3\n....z\n.&...\n.....\nB...@\n.._..\nzombie: hp 2\nboar: hp 5";
const CHARGE = { kind: "blow", damage: 4, tiles: [2, 3, 4, 5].map((x) => [x, 4]) };

/** @param {Game} game */
export function thumbnail(game) {
  const frame = frameOf(drawingFrom(ROOM, game));
  Object.assign(frame.others[1], { intent: "land", threats: [CHARGE] });
  Object.assign(frame, { forecast: { up: 1, down: 1, left: 0 }, status: { hp: 1 } });
  const board = roomBoard(game);
  board.draw(frame, { isNext: false });
  return div("stage room-stage size-full", board.element);
}

/** @param {string} text @param {Game} game */
export function boardPicture(text, game) {
  const { ground, you, enemies } = drawingFrom(text, game);
  const canvas = canvasOf(ground[0].length * PIXELS, ground.length * PIXELS);
  const pen = canvas.getContext("2d");
  const glyphAt = (/** @type {number} */ x, /** @type {number} */ y) => ground[y]?.[x] ?? ".";
  ground.forEach((row, y) => row.forEach((_, x) => paintGround(pen, "", isDark(), glyphAt, x, y)));
  for (const { kind, x, y } of [...enemies, you]) {
    const sprite = kind === "you" ? spriteOf(heroOf(you), { group: "hero" }) : spriteOf(kind);
    pen.drawImage(sprite, (x - 1) * PIXELS - 1, (y - 1) * PIXELS - 1);
  }
  canvas.ariaHidden = "true";
  return canvas;
}
