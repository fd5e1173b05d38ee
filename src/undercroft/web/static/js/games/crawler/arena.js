// The arena: floor, pillars, danger tiles and creatures, as one picture that scales.

import { mayAnimate } from "../../catalogue.js";
import { fill, svg } from "../../dom.js";
import { eventsOf, marked, same, sizeOf, spotOf, statusNumber } from "../../frames.js";
import { pageListener } from "../../page-scope.js";
import { moveFlag } from "../../review/move-flag.js";
import { slide } from "../../shell/widgets.js";
import { creature, potion, threatOf, TILE } from "./creatures.js";
import { transposed, transposedCommand } from "../../upright.js";

const BURST_MS = 420;
// The outer wall is drawn this thin, which leaves a phone more room for the tiles.
const RIM = 26;
// On smaller tiles than this, in pixels, badges that can be read would bury the creatures.
const LEAST_BADGED_TILE = 17;
// The window decides, and not the room that is left for the arena, which changes during play.
const tallScreen = matchMedia("(max-aspect-ratio: 2/3)");

export function dangerTile(spot) {
  return placed(spot, "danger", svg("rect", { x: 4, y: 4, width: 92, height: 92, rx: 14 }));
}

/**
 * Drawn last, so that nothing hides it. Over what tempts you it is a bold sign. A creature that is
 * no bait keeps its face, and has the sign in a corner.
 */
export function cross(spot, occupant) {
  const lines = svg("path", { d: "M36 36l28 28M64 36L36 64" });
  if (!occupant) return placed(spot, "cross", lines);
  const tempting = occupant.kind === "potion" || threatOf(occupant) === "prey";
  const sign = svg("g", "", svg("circle", { cx: 50, cy: 50, r: 32 }), lines);
  return placed(spot, tempting ? "cross sign" : "cross sign cornered", sign);
}

export class Arena {
  #ground = svg("g", "");
  #pieces = svg("g", "");
  #pointer = svg("rect", { class: "pointer", width: TILE, height: TILE, rx: 16, display: "none" });
  #flags = svg("g", "");
  #walls = "";
  #frame = null;
  #mayTranspose;
  #layers = [this.#ground, this.#pieces, this.#flags, this.#pointer];
  element = svg("svg", { class: "arena", role: "img" }, this.#layers);

  constructor({ mayTranspose = false } = {}) {
    this.#mayTranspose = mayTranspose;
    new ResizeObserver(() => this.#measure()).observe(this.element);
    pageListener(tallScreen, "change", () => this.#frame && this.draw(this.#frame));
  }

  get transposed() {
    return this.#mayTranspose && tallScreen.matches;
  }

  draw(frame, isNext = false) {
    this.#frame = frame;
    this.#paint(this.transposed ? transposed(frame) : frame, isNext);
  }

  /** The game's direction for one on the screen, and the other way round. */
  direction(word) {
    return this.transposed ? transposedCommand(word) : word;
  }

  /** The tile at a point of the window. */
  spotAt({ clientX, clientY }) {
    const toArena = this.element.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toArena);
    return this.#oriented([Math.floor(x / TILE), Math.floor(y / TILE)]);
  }

  point(spot) {
    this.#pointer.setAttribute("display", spot ? "inline" : "none");
    if (spot) this.#pointer.setAttribute("transform", translation(this.#oriented(spot)));
  }

  /** Point tiles out: pairs of a tile and "played" or "better". */
  flag(flags) {
    const flag = ([spot, name]) => placed(this.#oriented(spot), "", moveFlag(name, TILE));
    fill(this.#flags, flags.map(flag));
  }

  #oriented(spot) {
    return this.transposed ? spot.toReversed() : spot;
  }

  #paint(frame, isNext) {
    this.#drawGround(frame);
    const you = { kind: "you", x: frame.you[0], y: frame.you[1], hp: statusNumber(frame, "hp") };
    const creatures = frame.outcome === "lost" ? [you, ...frame.others] : [...frame.others, you];
    const figures = creatures.map((other) => placed(spotOf(other), "", creature(other)));
    const occupant = (spot) => [...creatures, ...frame.things].find((it) => same(spotOf(it), spot));
    fill(
      this.#pieces,
      marked(frame, "danger").map(dangerTile),
      frame.things.map((thing) => placed(spotOf(thing), "", potion())),
      frame.outcome === "lost" &&
        placed(frame.you, "death-ring", svg("circle", { cx: 50, cy: 50, r: 72 })),
      frame.outcome === "lost" ? figures.slice(1) : figures,
      marked(frame, "danger").map((spot) => cross(spot, occupant(spot))),
    );
    this.element.classList.toggle("smoky", statusNumber(frame, "smoke") > 0);
    this.element.ariaLabel = `Arena. ${creatures.map(described).join(" ")}`;
    if (isNext && mayAnimate()) this.#animate(frame, creatures, figures);
  }

  #drawGround(frame) {
    const walls = frame.map.join("\n").replace(/[^#\n]/g, ".");
    if (walls === this.#walls) return;
    this.#walls = walls;
    const [columns, rows] = sizeOf(frame).map((side) => Math.max(1, side - 2));
    const [width, height] = [columns * TILE + 2 * RIM, rows * TILE + 2 * RIM];
    const corner = TILE - RIM;
    this.element.setAttribute("viewBox", `${corner} ${corner} ${width} ${height}`);
    const tiles = frame.map.slice(1, -1).flatMap((row, above) =>
      [...row.slice(1, -1)].map((glyph, before) => {
        const spot = [before + 1, above + 1];
        if (glyph === "#") return placed(spot, "pillar", pillar());
        const slab = svg("rect", { x: 3, y: 3, width: 94, height: 94, rx: 14 });
        return placed(spot, (before + above) % 2 ? "slab odd" : "slab", slab);
      }),
    );
    const rim = { x: corner + 6, y: corner + 6, width: width - 12, height: height - 12, rx: 34 };
    fill(this.#ground, svg("rect", { class: "rim", ...rim }), tiles);
    this.#measure();
  }

  /** The style sheet keeps text legible, for which it must know how long a pixel is in here. */
  #measure() {
    const { clientWidth, clientHeight, viewBox } = this.element;
    if (!clientWidth || !clientHeight) return;
    const { width, height } = viewBox.baseVal;
    const pixel = Math.max(width / clientWidth, height / clientHeight);
    this.element.style.setProperty("--pixel", pixel);
    this.element.classList.toggle("tiny", TILE / pixel < LEAST_BADGED_TILE);
  }

  #animate(frame, creatures, figures) {
    creatures.forEach((other, index) => {
      slide(figures[index].firstChild, frame, other.kind, spotOf(other), "px");
    });
    for (const { at } of [...eventsOf(frame, "died"), ...eventsOf(frame, "took")]) {
      const ring = svg("circle", { class: "burst", cx: 50, cy: 50, r: 50 });
      this.#pieces.append(placed(at, "", ring));
      const timing = { duration: BURST_MS, easing: "ease-out" };
      ring.animate({ scale: [0.6, 2], opacity: [1, 0] }, timing);
    }
    if (eventsOf(frame, "entered").length) this.#pieces.animate({ opacity: [0, 1] }, BURST_MS);
  }
}

function pillar() {
  return [
    svg("rect", { class: "flank", x: 5, y: 14, width: 90, height: 83, rx: 16 }),
    svg("rect", { class: "top", x: 5, y: 1, width: 90, height: 74, rx: 16 }),
    svg("path", { d: "M50 20l18 18-18 18-18-18z" }),
  ];
}

function placed(spot, classes, content) {
  return svg("g", { class: classes || null, transform: translation(spot) }, content);
}

function translation([x, y]) {
  return `translate(${x * TILE} ${y * TILE})`;
}

function described(other) {
  const threat = other.kind === "you" ? "" : `, ${threatOf(other)}`;
  return `${other.kind}, ${other.hp} HP${threat}, at (${other.x}, ${other.y}).`;
}
