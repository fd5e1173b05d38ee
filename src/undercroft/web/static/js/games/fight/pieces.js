// What stands and lies on the board.

import { div, el, refill, span } from "../../dom.js";
import { spotOf, statusNumber, statusText, tagged } from "../../frames.js";
import { blowOf } from "./moves.js";
import { moveTo, onTile, picture, sign, signed, yourPicture } from "./signs.js";
import { ordinal } from "./words.js";

export function thingPiece(game, thing) {
  const price = thing.price && span("price", thing.price);
  return onTile(spotOf(thing), "thing", picture(game, thing.kind, thing.colour), price);
}

/** The creatures. Each keeps its element from turn to turn, which saves painting it again. */
export class Pieces {
  element = div("");
  #byName = new Map();

  constructor(game) {
    this.game = game;
  }

  /** Put each where it ends, and return their elements. The dead show only while they are animated. */
  place(frame, actors) {
    const before = this.#byName;
    this.#byName = new Map();
    const pieces = actors.map(({ kind, other, end }, index) => {
      const look = kind === "you" && frame.outcome === "lost" ? "grave" : kind;
      const dead = index > 0 && !other;
      const which = dead ? [index, frame.turn] : other && (other.id ?? end);
      const name = String([look, which ?? statusText(frame, "hero")]);
      const figure = () => (look === "you" ? yourPicture(frame) : picture(this.game, look));
      const classes = index === 0 ? "piece you" : dead ? "piece dead" : "piece";
      const piece =
        before.get(name) ??
        this.element.appendChild(onTile(end, classes, figure(), span("contents")));
      before.delete(name);
      this.#byName.set(name, piece);
      return moveTo(piece, end);
    });
    for (const piece of before.values()) piece.remove();
    return pieces;
  }
}

/** Your protection and might, or an enemy's HP, its intent and its place in the order. */
export function showState(piece, frame, { kind, other }) {
  const { classList } = piece;
  classList.toggle(
    "warded",
    kind === "you" && statusNumber(frame, "ward") + statusNumber(frame, "guard") > 0,
  );
  const might = statusNumber(frame, "might");
  if (kind === "you") refill(piece.lastChild, might, () => might > 0 && mightTag(might));
  if (!other) return;
  const awake = other.intent !== "sleep";
  for (const tag of ["boss", "enraged"]) classList.toggle(tag, tagged(other, tag));
  piece.dataset.intent = other.intent;
  const [place, shield] = [
    frame.others.indexOf(other) + 1,
    tagged(other, "shield") && other.facing,
  ];
  refill(piece.lastChild, [other.hp, other.intent, place, shield], () => [
    shield && span({ class: "shield", "data-facing": shield }),
    awake && hpTag(other),
    span("intent", intentSign(other)),
    el("b", "order", ordinal(place)),
  ]);
}

export function mightTag(might) {
  return span({ class: "might", "aria-hidden": "true" }, sign("sword"), signed(might));
}

export function intentSign(other) {
  if (blowOf(other)) return span("alarm", "!");
  if (other.intent === "sleep") return span("asleep", "z");
  return other.intent === "recover" && other.rest ? sign("rest") : null;
}

export function hpTag({ hp }) {
  return span("hp", sign("heart"), hp);
}
