// The view of the level: layers of elements on a sheet that the camera moves and scales.

import { darkScheme, mayAnimate } from "../../catalogue.js";
import { div, fill, refill, setVariables } from "../../dom.js";
import { same, statusNumber } from "../../frames.js";
import { pageListener } from "../../page-scope.js";
import { cameraFor, fightRoom } from "./camera.js";
import { ghosts } from "./ghosts.js";
import { blowMarks, floorMarks, moveMarks } from "./marks.js";
import { addEffects, animateActor, durationOf, walk } from "./motion.js";
import { movesWith, otherAt, STEP } from "./moves.js";
import { actorPiece, thingPiece } from "./pieces.js";
import { actorsOf } from "./sequence.js";
import { onTile } from "./signs.js";
import { Sounds } from "./sounds.js";
import { Terrain } from "./terrain.js";

const PAN_MS = 260;
const HURRIED_MS = 400;
const NEW_LEVEL_MS = 400;

export class Board {
  #terrain = new Terrain();
  #sounds = new Sounds();
  #things = div("things");
  #floor = div("layer threats");
  #pieces = div("");
  #blows = div("layer threats");
  #moves = div("layer moves");
  #ghosts = div("layer ghosts");
  #effects = div("layer effects");
  #cursor = div("");
  #sheet = div(
    "sheet",
    ...[this.#terrain.element, this.#things, this.#floor, this.#pieces, this.#moves],
    ...[this.#blows, this.#ghosts, this.#effects, this.#cursor],
  );
  element = div({ class: "level", role: "img" }, this.#sheet);
  #frame = null;
  #size = [0, 0];
  #camera = null;
  #focus;
  #playedAt = -Infinity;

  constructor(game) {
    this.game = game;
    new ResizeObserver(() => this.#measure() && this.#frame && this.#aim()).observe(this.element);
    pageListener(darkScheme, "change", () => this.#frame && this.#terrain.update(this.#frame));
  }

  draw(frame, { isNext, trail = [] }) {
    const before = this.#frame;
    const sameLevel = isNext && statusNumber(before, "depth") === statusNumber(frame, "depth");
    this.finish();
    [this.#frame, this.#focus] = [frame, undefined];
    // A fight's panels take some of the window.
    if (!sameLevel || !fightRoom(before) !== !fightRoom(frame)) this.#measure();
    this.#terrain.update(frame);
    refill(this.#things, frame.things, () => frame.things.map((it) => thingPiece(this.game, it)));
    const actors = actorsOf(frame);
    const pieces = actors.map((actor) => actorPiece(this.game, frame, actor));
    fill(this.#pieces, pieces.toReversed());
    fill(this.#floor, floorMarks(frame));
    fill(this.#blows, blowMarks(frame));
    fill(this.#effects);
    this.offer(null);
    this.preview(null);
    this.element.ariaLabel = `Map. You are at (${frame.you.join(", ")}).`;
    const way = trail.length > 1 && sameLevel ? [before.you, ...trail] : null;
    const duration = durationOf(frame, way);
    this.#aim(sameLevel && mayAnimate() ? Math.max(duration, PAN_MS) : 0);
    if (isNext) this.#sounds.play(frame, mayAnimate());
    if (!isNext || !mayAnimate()) return;
    if (!sameLevel) return void this.element.animate({ opacity: [0, 1] }, NEW_LEVEL_MS);
    if (way) walk(pieces[0], way, duration);
    else actors.forEach((actor, index) => animateActor(pieces[index], actor, duration));
    addEffects(this.#effects, this.game, frame);
    // These belong to the next turn, and wait for this one's end. At a quick pace they would only
    // flicker.
    const hurried = performance.now() - this.#playedAt < HURRIED_MS;
    this.#playedAt = performance.now();
    if (hurried || !fightRoom(frame)) return;
    for (const layer of [this.#floor, this.#blows, this.#moves]) {
      layer.animate({ opacity: [0, 0, 1], offset: [0, 0.75, 1] }, duration);
    }
  }

  /** Jump to the end of whatever is being animated. */
  finish() {
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
    this.#sounds.finish();
  }

  /** Show what the moves with this verb cost, or with null the steps. */
  offer(verb) {
    fill(this.#moves, moveMarks(movesWith(this.#frame, verb ?? STEP)));
  }

  /** Show the ghosts of a move, or with null take them away. */
  preview(move, preview) {
    fill(this.#ghosts, move && ghosts(this.game, move, preview));
    this.#sheet.classList.toggle("previewing", Boolean(move));
    for (const each of this.#moves.children) {
      each.classList.toggle("shown", each.dataset.command === move?.command);
    }
  }

  /** Frame a tile, or none. With `follow`, it is kept in view. An enemy shows its reach, and the order of all. */
  point(spot, follow = false) {
    const ordered = spot && fightRoom(this.#frame) && otherAt(this.#frame, spot);
    fill(this.#cursor, spot && onTile(spot, "cursor"));
    this.#sheet.classList.toggle("ordered", Boolean(ordered));
    for (const fang of this.#floor.querySelectorAll("[data-owner]")) {
      fang.classList.toggle("asked", fang.dataset.owner === String(ordered?.id));
    }
    if (!follow) return;
    this.#focus = spot ?? undefined;
    this.#aim();
  }

  /** The tile under the pointer, or null off the map. */
  spotAt({ clientX, clientY }) {
    if (!this.#camera) return null;
    const { left, top } = this.element.getBoundingClientRect();
    const { tile, corner } = this.#camera;
    const pixel = [clientX - left, clientY - top];
    const [x, y] = pixel.map((place, axis) => Math.floor((place - corner[axis]) / tile));
    return this.#frame.map[y]?.[x] ? [x, y] : null;
  }

  /** Returns whether the window's size has changed. */
  #measure() {
    const before = this.#size;
    this.#size = [this.element.clientWidth, this.element.clientHeight];
    return !same(before, this.#size);
  }

  #aim(duration = 0) {
    const [from, to] = [this.#camera, cameraFor(this.#frame, this.#size, this.#focus)];
    if (from?.tile === to.tile && same(from.corner, to.corner)) return;
    const shift = ({ corner }) => corner.map((place) => `${place}px`).join(" ");
    this.#camera = to;
    setVariables(this.#sheet, { tile: `${to.tile}px` });
    this.#sheet.style.translate = shift(to);
    if (!duration) return;
    const keyframes = { translate: [from, to].map(shift), scale: [from.tile / to.tile, 1] };
    this.#sheet.animate(keyframes, { duration, easing: "ease-out" });
  }
}
