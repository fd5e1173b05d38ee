// A turn played out on the board, one part after another. All that it shows is drawn already as it
// ends, so finishing the animations at any moment leaves the right picture.

import { div, span } from "../../dom.js";
import { same } from "../../frames.js";
import { addMoments, animateDeath } from "./moments.js";
import { impact, inParts, isEnd, isMove, PART_MS, start } from "./sequence.js";
import { glyphPicture, onTile, picture, sign, signed } from "./signs.js";
import { topicOf } from "./words.js";

/** Flashes and numbers are made this far into a turn, so that its first picture comes sooner. */
export const EFFECTS_MS = 25;
const FLASH_MS = 200;
const [STRIDE_MS, YIELD_MS] = [380, 700];
const WORD_MS = 750;
const [JOURNEY_STEP_MS, LONGEST_JOURNEY_MS] = [35, 450];
const WORDS = ["blocked", "frozen", "interrupted", "enraged"];

export function durationOf(frame, way) {
  if (way) return Math.min(LONGEST_JOURNEY_MS, JOURNEY_STEP_MS * way.length);
  if (frame.events.some(({ how }) => how === "stride")) return STRIDE_MS;
  return PART_MS * ((inParts(frame.events).at(-1)?.part ?? 0) + 1);
}

/** Your piece along the `way` of a journey. */
export function walk(piece, way, duration) {
  piece.animate({ translate: way.map((spot) => offset(spot, way.at(-1))) }, duration);
}

export function animateActor(piece, actor, duration) {
  const figure = piece.firstChild;
  const moves = [...Map.groupBy(actor.events.filter(isMove), start)];
  const lasting = actor.events.some(({ how }) => how === "stride") ? duration : PART_MS;
  const keyframes = moves.flatMap(([from, steps]) =>
    [steps[0].start, ...steps.map(({ end }) => end)].map((spot, index) => ({
      translate: offset(spot, actor.end),
      offset: Math.min(1, (from + (lasting * index) / steps.length) / duration),
    })),
  );
  if (moves.length)
    piece.animate([{ ...keyframes[0], offset: 0 }, ...keyframes, { translate: "0 0" }], duration);
  for (const each of actor.events) {
    const [during, after] = [start, impact].map((when) => ({
      delay: when(each),
      duration: PART_MS,
    }));
    // You pass over whoever is in the way.
    if (["vault", "stride"].includes(each.how)) piece.animate({ zIndex: [4, 4] }, duration);
    if (each.event === "attacked") {
      const lunge = each.end.map((place, axis) => `${45 * Math.sign(place - each.start[axis])}%`);
      figure.animate({ translate: ["0 0", lunge.join(" "), "0 0"] }, during);
    } else if (each.by === "collision") {
      figure.animate({ scale: ["1 1", "1.35 0.65", "0.85 1.15", "1 1"] }, after);
    } else if (each.event === "hurt") {
      figure.animate({ rotate: ["0deg", "-14deg", "10deg", "0deg"] }, after);
    } else if (each.event === "marked") {
      figure.animate({ scale: [1, 1.25, 1] }, during);
    } else if (each.how === "vault") {
      const leap = { translate: ["0 0", "0 -60%", "0 0"], rotate: ["0deg", "360deg"] };
      figure.animate(leap, { ...during, duration: 2 * PART_MS });
    } else if (each.how === "swap") {
      figure.animate({ scale: [1, 0.3, 1] }, during);
    } else if (each.how === "yielded") {
      const sinking = { opacity: [1, 1, 0], translate: ["0 0", "0 0", "0 25%"] };
      piece.animate(sinking, { delay: start(each), duration: YIELD_MS, fill: "backwards" });
    } else if (isEnd(each)) {
      animateDeath(piece, actor.events);
    } else if (each.how === "appeared") {
      figure.animate({ scale: [0, 1] }, { ...during, fill: "backwards" });
    }
  }
}

/** Flashes and numbers, which show only while they are animated. */
export function addEffects(layer, game, frame) {
  const words = [];
  const add = (element, keyframes, timing) =>
    (layer.appendChild(element).animate(keyframes, timing).currentTime = EFFECTS_MS);

  function flash(spots, classes, delay) {
    add(
      div(`layer ${classes}`, ...spots.map((spot) => onTile(spot, ""))),
      { opacity: [0.9, 0] },
      { delay, duration: FLASH_MS },
    );
  }

  function float(each, tone, text) {
    const above = words.filter((spot) => same(spot, each.at)).length;
    words.push(each.at);
    const word = onTile(each.at, `floating ${tone}`, span("", text));
    const translate = [20, 60, 70].map((rise) => `0 -${rise + 45 * above}%`);
    add(word, { opacity: [1, 1, 0], translate }, { delay: impact(each), duration: WORD_MS });
  }

  for (const each of inParts(frame.events)) {
    const { event, who } = each;
    if (event === "landed" && who === "mine") {
      add(onTile(each.at, "thing", glyphPicture("$", frame)), { opacity: [1, 1] }, impact(each));
      flash(
        each.tiles.filter((spot) => !same(spot, frame.you)),
        "explosion",
        impact(each),
      );
    } else if (event === "landed") flash(each.tiles, "landing", start(each));
    if (each.how === "swap") flash([each.end], "shimmer", start(each));
    if (each.how === "yielded") float(each, "word", [sign("flag"), "yields"]);
    if (event === "attacked") flash([each.end], "slash", impact(each));
    if (event === "hurt") float(each, who === "you" ? "yours" : "", signed(-each.damage));
    if (event === "healed") float(each, "healing", signed(each.amount));
    if (event === "affected" && WORDS.includes(each.how)) float(each, "word", each.how);
    if (event === "took") float(each, "", picture(game, each.what));
    if (event === "used" && topicOf(game, each.what)?.group === "item") {
      const keyframes = { opacity: [1, 1], translate: [offset(each.start, each.end), "0 0"] };
      add(onTile(each.end, "thing", picture(game, each.what)), keyframes, PART_MS);
    }
  }
  addMoments(layer, frame, EFFECTS_MS);
}

function offset(spot, from) {
  return spot.map((place, axis) => `${100 * (place - from[axis])}%`).join(" ");
}
