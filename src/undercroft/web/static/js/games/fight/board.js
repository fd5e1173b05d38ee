// The view of the level: layers of elements on a sheet that the camera moves and scales.

import { darkScheme, mayAnimate } from "../../catalogue.js";
import { div, fill, refill, setVariables } from "../../dom.js";
import { same, statusNumber } from "../../frames.js";
import { pageListener } from "../../page-scope.js";
import { moveFlag } from "../../review/move-flag.js";
import { cameraFor, fightRoom } from "./camera.js";
import { ghosts } from "./ghosts.js";
import { askedMarks, confirmation, floorMarks, moveMarks, stepArrows } from "./marks.js";
import { addEffects, animateActor, durationOf, EFFECTS_MS, walk } from "./motion.js";
import { movesWith, otherAt, STEP } from "./moves.js";
import { Pieces, showState, thingPiece } from "./pieces.js";
import { actorsOf } from "./sequence.js";
import { onTile, stepTag } from "./signs.js";
import { Sounds } from "./sounds.js";
import { Terrain } from "./terrain.js";

const PAN_MS = 260;
const [HURRIED_MS, HURRIED_WAIT_MS] = [350, 50];
const NEW_LEVEL_MS = 400;

/** Like `fill`, but an element that is as it was stays, and is not laid out and painted again. */
function renew(layer, marks) {
  const stale = new Set(layer.children);
  let last = null;
  for (const mark of marks.flat().filter(Boolean)) {
    const kept = [...stale].find((each) => each.isEqualNode(mark));
    if (kept) stale.delete(kept);
    else if (last) last.after(mark);
    else layer.prepend(mark);
    last = kept ?? mark;
  }
  for (const each of stale) each.remove();
}

export class Board {
  #terrain = new Terrain();
  #sounds = new Sounds();
  #things = div("things");
  #floor = div("layer threats");
  #pieces;
  #asked = div("layer threats");
  #headings = div("layer headings");
  #moves = div("layer moves");
  #ghosts = div("layer ghosts");
  #effects = div("layer effects");
  #flags = div("layer");
  #cursor = div("");
  #sheet = div("sheet");
  element = div({ class: "level", role: "img" }, this.#sheet);
  #frame = null;
  #size = [0, 0];
  #camera = null;
  #focus;
  #settle = null;
  #timers = [];
  #playedAt = -Infinity;

  /** A game's own `look` may have a `tag` for a move, and the `largest` side of a tile. */
  constructor(game, look = {}) {
    this.game = game;
    this.look = { tag: stepTag, largest: undefined, ...look };
    this.#pieces = new Pieces(game);
    const below = [this.#terrain.element, this.#things, this.#floor];
    const above = [
      this.#moves,
      this.#headings,
      this.#asked,
      this.#ghosts,
      this.#effects,
      this.#flags,
    ];
    fill(this.#sheet, below, this.#pieces.element, above, this.#cursor);
    new ResizeObserver(() => this.#measure() && this.#frame && this.#aim()).observe(this.element);
    pageListener(darkScheme, "change", () => this.#frame && this.#terrain.update(this.#frame));
  }

  /**
   * A turn of a fight is played out over the marks that announced it. The new marks come as it ends,
   * and so does whatever is to be drawn `afterwards`.
   */
  draw(frame, { isNext, trail = [] }, afterwards = () => {}) {
    const before = this.#frame;
    const sameLevel = isNext && statusNumber(before, "depth") === statusNumber(frame, "depth");
    const sameView = sameLevel && !fightRoom(before) === !fightRoom(frame);
    const animated = sameLevel && mayAnimate();
    const way = trail.length > 1 && sameLevel ? [before.you, ...trail] : null;
    const duration = durationOf(frame, way);
    this.#settle = null;
    this.finish();
    [this.#frame, this.#focus] = [frame, undefined];
    const actors = actorsOf(frame);
    const pieces = this.#pieces.place(frame, actors);
    this.#terrain.update(frame);
    this.element.ariaLabel = `Map. You are at (${frame.you.join(", ")}).`;
    this.element.dataset.turn = frame.turn;
    for (const layer of [this.#moves, this.#headings, this.#asked, this.#effects]) fill(layer);
    this.preview(null);
    this.#settle = () => {
      this.#settle = null;
      actors.forEach((actor, index) => showState(pieces[index], frame, actor));
      this.#drawMarks(frame);
      afterwards();
    };
    if (animated && sameView && fightRoom(frame)) this.#settleAfter(duration);
    else this.#settle();
    // A fight's panels take some of the window.
    if (!sameView) this.#measure();
    this.#aim(animated ? Math.max(duration, PAN_MS) : 0);
    if (isNext) this.#sounds.play(before, frame, mayAnimate());
    if (isNext && !sameLevel && mayAnimate())
      this.element.animate({ opacity: [0, 1] }, NEW_LEVEL_MS);
    if (!animated) return;
    if (way) walk(pieces[0], way, duration);
    else actors.forEach((actor, index) => animateActor(pieces[index], actor, duration));
    this.#after(EFFECTS_MS, () => addEffects(this.#effects, this.game, frame));
  }

  /** Jump to the end of whatever is being animated. */
  finish() {
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
    for (const timer of this.#timers.splice(0)) timer.onfinish = null;
    this.#sounds.finish();
    this.#settle?.();
  }

  /** Show what the moves with this verb cost, or with null the steps. */
  offer(verb) {
    fill(this.#moves, moveMarks(this.#frame, movesWith(this.#frame, verb ?? STEP), this.look.tag));
  }

  /** Show the ghosts of a move, or with null take them away. One that `isReady` asks to be made. */
  preview(move, preview, isReady = false) {
    const shown = move && ghosts(this.game, this.#frame, move, preview, this.look.tag);
    fill(this.#ghosts, shown, isReady && confirmation(this.#frame, move));
    this.#sheet.classList.toggle("previewing", Boolean(move));
    for (const each of this.#moves.children) {
      each.classList.toggle("shown", each.dataset.command === move?.command);
    }
  }

  /** Frame a tile and explain it, or none. With `follow`, it is kept in view. An enemy shows the order of all. */
  point(spot, follow = false) {
    const isAsked = spot && fightRoom(this.#frame);
    fill(this.#cursor, spot && onTile(spot, "cursor"));
    fill(this.#asked, isAsked ? askedMarks(this.#frame, spot) : null);
    this.#sheet.classList.toggle("ordered", Boolean(isAsked && otherAt(this.#frame, spot)));
    if (!follow) return;
    this.#focus = spot ?? undefined;
    this.#aim();
  }

  /** Point tiles out: pairs of a tile and "played" or "better". */
  flag(flags) {
    const flag = ([spot, name]) => onTile(spot, "flagged", moveFlag(name, "100%"));
    fill(this.#flags, flags.map(flag));
  }

  /** Show where each enemy steps, by the preview of waiting. That lasts until the next frame. */
  showHeadings(preview) {
    fill(this.#headings, stepArrows(preview));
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

  #drawMarks(frame) {
    refill(this.#things, frame.things, () => frame.things.map((it) => thingPiece(this.game, it)));
    renew(this.#floor, floorMarks(frame));
    this.offer(null);
  }

  /** At a quick pace the next turn would begin before this one had ended, so it does not wait. */
  #settleAfter(duration) {
    const hurried = performance.now() - this.#playedAt < HURRIED_MS;
    this.#playedAt = performance.now();
    this.#after(hurried ? HURRIED_WAIT_MS : 0.8 * duration, this.#settle);
  }

  /** A timer on the clock of the animations. */
  #after(ms, job) {
    this.#timers.push(Object.assign(this.element.animate(null, ms), { onfinish: job }));
  }

  /** Returns whether the window's size has changed. */
  #measure() {
    const before = this.#size;
    this.#size = [this.element.clientWidth, this.element.clientHeight];
    return !same(before, this.#size);
  }

  #aim(duration = 0) {
    const [from, to] = [
      this.#camera,
      cameraFor(this.#frame, this.#size, this.#focus, this.look.largest),
    ];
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
