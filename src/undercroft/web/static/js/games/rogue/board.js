// The view of the level: a canvas that is painted for a new frame, and while something moves.

import { darkScheme, mayAnimate } from "../../catalogue.js";
import { el } from "../../dom.js";
import { cameFrom, distance, same, sizeOf, spotOf, statusNumber } from "../../frames.js";
import { pageListener } from "../../page-scope.js";
import { Camera, creaturesOf, focusOf } from "./camera.js";
import { between, Motion } from "./motion.js";
import { Painter } from "./painter.js";
import { Terrain } from "./terrain.js";

// If a key arrives while a picture is requested, Chromium holds the server's reply back until that is
// painted, which costs the move a whole frame. So an animation asks for each half a frame late.
const REPAINT_DELAY_MS = 8;

export class Board {
  element = el("canvas", { class: "absolute inset-0 size-full", role: "img" });
  terrain = new Terrain();
  #camera = new Camera();
  #painter = new Painter(this.element, this.#camera);
  #frame = null;
  #motion = null;
  #cursor = null;
  #pan = null;
  #whole = false;
  #paintRequested = false;

  /** No creature is drawn under the `overlay`. With `tilesAcross` it is a still picture. */
  constructor({ overlay = null, tilesAcross = null }) {
    Object.assign(this, { overlay, tilesAcross });
    const observer = new ResizeObserver(() => this.#refit());
    for (const element of [this.element, overlay].filter(Boolean)) observer.observe(element);
    pageListener(darkScheme, "change", () => this.#frame && this.draw(this.#frame, {}));
  }

  draw(frame, { isNext, trail = [] }) {
    const before = this.#frame;
    const sameLevel = isNext && statusNumber(before, "depth") === statusNumber(frame, "depth");
    const start = cameFrom(frame, "you", frame.you);
    const way = trail.length > 1 && distance(trail[0], frame.you) ? trail : [start, frame.you];
    const moving = sameLevel && mayAnimate();
    this.#frame = frame;
    this.#motion = new Motion(frame, moving ? way : null);
    this.terrain.update(frame);
    this.element.ariaLabel = `Map. You are at (${frame.you.join(", ")}).`;
    if (sameLevel && !this.#whole) {
      this.#camera.makeRoomFor(creaturesOf(frame));
      this.#pan = [this.#camera.centre, this.#following(null)];
      this.#requestPaint();
    } else {
      this.#refit();
    }
    if (isNext && !sameLevel && mayAnimate()) this.element.animate({ opacity: [0, 1] }, 350);
  }

  /** Switch between the place around you and all that you know. Returns whether it is all. */
  toggleWhole() {
    this.#whole = !this.#whole;
    this.#refit();
    return this.#whole;
  }

  /** Frame a tile, or none. With `follow`, it is kept in view. */
  point(spot, follow = false) {
    this.#cursor = spot;
    if (follow && !this.#whole) {
      this.#pan = null;
      this.#camera.centre = this.#following(spot);
    }
    this.#requestPaint();
  }

  /** The tile under the pointer, or null off the map. */
  spotAt({ offsetX, offsetY }) {
    const density = this.element.width / this.element.clientWidth;
    const pixel = [offsetX * density, offsetY * density];
    const [x, y] = (this.#camera.isPlan && this.#aimedAt(pixel)) || this.#camera.toSpot(pixel);
    return this.#frame?.map[y]?.[x] ? [x, y] : null;
  }

  /** The middle of a tile, as shares of the window's width and height. */
  shareOf([x, y]) {
    const { size } = this.#camera;
    return this.#camera.toScreen([x + 0.5, y + 0.5]).map((place, axis) => place / size[axis]);
  }

  /** A plan's tiles are finer than a finger: take the sign under it, or else the nearest floor. */
  #aimedAt([x, y]) {
    const camera = this.#camera;
    const away = (spot) => {
      const [middleX, middleY] = camera.within(spot, [0.5, 0.5]);
      return Math.hypot(middleX - x, middleY - y);
    };
    const nearest = (spots) =>
      spots.filter((spot) => away(spot) < camera.tile * 0.7).sort((a, b) => away(a) - away(b))[0];
    const floor = this.terrain.rows.flatMap((row, line) =>
      [...row.matchAll(/[.#']/g)].map(({ index }) => [index, line]),
    );
    return nearest([...this.#frame.things, ...this.#frame.others].map(spotOf)) ?? nearest(floor);
  }

  /** The middle for the camera. It stays with the creatures, unless the `cursor` leaves them. */
  #following(cursor) {
    const camera = this.#camera;
    const usual = camera.holding(camera.following(focusOf(this.#frame)), creaturesOf(this.#frame));
    return cursor ? camera.holding(usual, [cursor]) : usual;
  }

  #refit() {
    const { element: canvas, overlay } = this;
    const camera = this.#camera;
    const size = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    if (size[0] !== canvas.width || size[1] !== canvas.height) [canvas.width, canvas.height] = size;
    const covered = overlay ? overlay.offsetTop + overlay.offsetHeight : 0;
    camera.resize(size, devicePixelRatio, covered * devicePixelRatio, this.tilesAcross);
    if (!this.#frame) return;
    this.#pan = null;
    if (this.tilesAcross) camera.centre = sizeOf(this.#frame).map((side) => (side - 1) / 2);
    else if (this.#whole) camera.fit(this.terrain.rows);
    else {
      camera.makeRoomFor(creaturesOf(this.#frame));
      camera.centre = focusOf(this.#frame);
      camera.centre = this.#following(this.#cursor);
    }
    this.#paint();
  }

  #requestPaint() {
    if (this.#paintRequested) return;
    this.#paintRequested = true;
    requestAnimationFrame(() => {
      this.#paintRequested = false;
      this.#paint();
    });
  }

  #paint() {
    const motion = this.#motion;
    const panning = this.#pan && !same(...this.#pan);
    if (motion.tick() || (panning && motion.panned < 1))
      setTimeout(() => this.#requestPaint(), REPAINT_DELAY_MS);
    if (this.#pan) this.#camera.centre = between(...this.#pan, motion.panned);
    this.#painter.paint(this.#frame, this.terrain, motion, this.#cursor);
  }
}
