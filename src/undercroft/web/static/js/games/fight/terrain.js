// The known level as one picture, repainted where it changes; or with the ASCII setting, as text.

import { isAscii, isDark } from "../../catalogue.js";
import { div, fill, setVariables } from "../../dom.js";
import { sizeOf, statusText } from "../../frames.js";
import { canvasOf, PIXELS } from "../../pixels/sprites.js";
import { changedTiles, terrainOf } from "../../pixels/terrain.js";
import { paintGround } from "./art/ground.js";
import { fightRoom } from "./camera.js";

const LOOT = /[*k)!:?]/g;
const WALL_FOOT = 0.2; // of a tile

export class Terrain {
  element = isAscii() ? div("") : canvasOf(1, 1);
  #rows = [];
  #style = "";

  update(frame) {
    const { element } = this;
    const [[columns, rows], act] = [sizeOf(frame), statusText(frame, "act_name")];
    const style = String([columns, rows, act, isDark(), frame.status.depth]);
    if (style !== this.#style) {
      Object.assign(element, { width: columns * PIXELS, height: rows * PIXELS });
      element.className = "terrain";
      setVariables(element, { columns, rows });
      [this.#rows, this.#style] = [[], style];
    }
    element.style.clipPath = element.getContext ? cutTo(fightRoom(frame), columns, rows) : "";
    const before = this.#rows;
    this.#rows = terrainOf(frame, LOOT);
    const changed = changedTiles(before, this.#rows);
    if (!changed.length) return;
    if (!element.getContext) return fill(element, this.#rows.join("\n"));
    const pen = element.getContext("2d");
    const glyphAt = (x, y) => this.#rows[y]?.[x] ?? " ";
    for (const [x, y] of changed) paintGround(pen, act, isDark(), glyphAt, x, y);
  }
}

/** A fight shows its room and the foot of its walls, and no more of the level. */
function cutTo(room, columns, rows) {
  if (!room) return "";
  const sides = [room.y, columns - room.x - room.width, rows - room.y - room.height, room.x];
  return `inset(${sides.map((side) => `calc(var(--tile) * ${side - WALL_FOOT})`).join(" ")})`;
}
