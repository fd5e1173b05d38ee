// Paints one picture of the level: terrain, things, creatures, and the marks over them.

import { isAscii, isDark } from "../../catalogue.js";
import { clamp, eventsOf, marked, sizeOf, spotOf, tagged } from "../../frames.js";
import { colourOf, OUTLINE, PIXELS, SPRITE } from "../../pixels/sprites.js";
import { outlinedText, paintPlan } from "./minimap.js";
import { spriteOf } from "./sprites.js";

const REMEMBERED = 0.55;
const LEAST_TEXT = 12;
const SHARDS = 8;
const STANCES = [
  ["resting", "z", "#8fe6ee"],
  ["countering", "!!", "#ff7a70"],
  ["hunting", "!", "#ffd84f"],
];
// The colours of the letters, for a dark and a light page.
const LETTERS = [
  [/[-|]/, "#c9a878", "#6b4f2a"],
  [/[.#']/, "#9a93a8", "#6f6654"],
  [/[*%O]/, "#ffd84f", "#8a5a00"],
  [/z/, "#86cc5e", "#2b6e22"],
  [/v/, "#ff7a70", "#b3201c"],
  [/[:!?)]/, "#8fe6ee", "#0b6472"],
  [/./, "#ffffff", OUTLINE],
];

export class Painter {
  constructor(canvas, camera) {
    this.pen = canvas.getContext("2d");
    this.camera = camera;
  }

  paint(frame, terrain, motion, cursor) {
    const { pen, camera } = this;
    const lit = new Set(marked(frame, "lit").map(String));
    pen.clearRect(0, 0, ...camera.size);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    pen.imageSmoothingEnabled = camera.tile < PIXELS;
    if (camera.isPlan) paintPlan(pen, terrain.rows, (spot) => camera.toScreen(spot));
    else if (!isAscii()) {
      const size = sizeOf(frame).map((side) => side * camera.tile);
      pen.drawImage(terrain.picture, ...camera.toScreen([0, 0]), ...size);
    }
    if (isAscii()) this.#letters(frame, lit);
    else this.#pictures(frame, motion, lit);
    for (const thing of frame.things) if (thing.colour) this.#initial(thing);
    for (const other of frame.others) this.#condition(other, motion);
    if (cursor) this.#cursor(cursor);
    for (const { at, text, colour, row } of motion.floats) {
      pen.globalAlpha = clamp(3 * (1 - motion.faded), 0, 1);
      this.#label(text, at, [0.5, -0.1 - 0.5 * (motion.faded + row)], colour);
    }
    pen.globalAlpha = 1;
  }

  #pictures(frame, motion, lit) {
    const { isPlan } = this.camera;
    for (const thing of frame.things) {
      // Outside a plan, the exit is part of the terrain.
      if (thing.kind === "exit") {
        if (isPlan) this.#label("▼", spotOf(thing), [0.5, 0.5], "#ffd84f", 1);
        continue;
      }
      this.#sprite(thing, spotOf(thing), isPlan || lit.has(String(spotOf(thing))) ? 1 : REMEMBERED);
    }
    for (const { who, at } of eventsOf(frame, "died").filter((event) => event.who !== "you")) {
      this.#burst(who, at, 2 * motion.faded);
    }
    const you = { kind: "you", x: frame.you[0], y: frame.you[1] };
    for (const each of [...frame.others, you]) {
      const at = motion.placeOf(each.kind, spotOf(each));
      const dead = each === you && frame.outcome === "lost";
      this.#box("#0005", at, [0.15, 0.84, 0.7, 0.14]);
      if (motion.isStruck(spotOf(each))) this.#box("#ff3b30aa", at, [0, 0, 1, 1]);
      this.#sprite(dead ? { kind: "grave" } : each, [at[0], at[1] - 1 / PIXELS], 1);
    }
  }

  #letters(frame, lit) {
    const { pen, camera } = this;
    pen.font = `bold ${this.#textSize(0.9)}px ui-monospace, monospace`;
    frame.map.forEach((row, y) => {
      for (const { 0: glyph, index: x } of row.matchAll(camera.isPlan ? /[^ |.#'-]/g : /\S/g)) {
        pen.globalAlpha = lit.has(`${x},${y}`) ? 1 : REMEMBERED;
        pen.fillStyle = LETTERS.find(([glyphs]) => glyphs.test(glyph))[isDark() ? 1 : 2];
        pen.fillText(glyph, ...camera.within([x, y], [0.5, 0.5]));
      }
    });
    pen.globalAlpha = 1;
  }

  #sprite(thing, spot, opacity) {
    const { pen, camera } = this;
    const side = (camera.tile * SPRITE) / PIXELS;
    pen.globalAlpha = opacity;
    pen.drawImage(spriteOf(thing), ...camera.within(spot, [-1 / PIXELS, -1 / PIXELS]), side, side);
    pen.globalAlpha = 1;
  }

  /** One that is slain fades, and shards fly from it. `share` is how far that has come. */
  #burst(kind, spot, share) {
    if (share >= 1) return;
    this.#sprite({ kind }, spot, 1 - share);
    const [far, size] = [0.3 + 0.5 * Math.sqrt(share), 0.16 * (1 - share)];
    for (let shard = 0; shard < SHARDS; shard++) {
      const angle = (2 * Math.PI * shard) / SHARDS;
      const corner = [Math.cos(angle), Math.sin(angle)].map((by) => 0.5 + far * by - size / 2);
      this.#box(shard % 2 ? "#ffb259" : "#ff5347", spot, [...corner, size, size]);
    }
  }

  /** A key or a door carries the first letter of its colour. */
  #initial({ x, y, colour }) {
    this.#label(colour.charAt(0).toUpperCase(), [x, y], [0.86, 0.14], colourOf(colour));
  }

  #condition(other, motion) {
    const at = motion.placeOf(other.kind, spotOf(other));
    if (other.hp < other.max_hp) {
      this.#box(OUTLINE, at, [0.03, 0.9, 0.94, 0.18]);
      this.#box("#f2554d", at, [0.08, 0.94, 0.84 * clamp(other.hp / other.max_hp, 0.05, 1), 0.1]);
    }
    const [, sign, colour] = STANCES.find(([tag]) => tagged(other, tag)) ?? [];
    if (sign) this.#label(sign, at, [0.92, 0], colour);
  }

  #cursor(spot) {
    const { pen, camera } = this;
    const outline = (strokeStyle, share) => {
      Object.assign(pen, { strokeStyle, lineWidth: camera.tile * share });
      pen.strokeRect(...camera.within(spot, [0, 0]), camera.tile, camera.tile);
    };
    outline(OUTLINE, 1 / 7);
    outline("#fff3c4", 1 / 16);
  }

  #box(colour, spot, [left, top, width, height]) {
    const { pen, camera } = this;
    pen.fillStyle = colour;
    pen.fillRect(...camera.within(spot, [left, top]), width * camera.tile, height * camera.tile);
  }

  #label(text, spot, shares, colour, tiles = 0.5) {
    const [middle, size] = [this.camera.within(spot, shares), this.#textSize(tiles)];
    outlinedText(this.pen, text, middle, size, colour, OUTLINE, size * 0.3);
  }

  #textSize(tiles) {
    return Math.max(this.camera.tile * tiles, LEAST_TEXT * this.camera.density);
  }
}
