// What stands and lies on the board.

import { el, span } from "../../dom.js";
import { spotOf, statusNumber, tagged } from "../../frames.js";
import { blowOf } from "./moves.js";
import { fateOf } from "./sequence.js";
import { emblem, onTile, picture, sign, styleOf } from "./signs.js";

// With more HP than this, a bar has no notches.
const MOST_NOTCHES = 12;

export function thingPiece(game, thing) {
  const price = thing.price && span("price", thing.price);
  return onTile(spotOf(thing), "thing", picture(game, thing.kind, thing.colour), price);
}

/** The dead have a piece too, which shows only while it is animated. */
export function actorPiece(game, frame, actor) {
  const { kind, other, end } = actor;
  if (kind === "you") {
    const shielded = statusNumber(frame, "ward") || statusNumber(frame, "guard");
    const figure = picture(game, frame.outcome === "lost" ? "grave" : "you");
    return onTile(end, shielded ? "piece you warded" : "piece you", figure);
  }
  if (fateOf(actor).dies) return onTile(end, "piece dead", picture(game, kind));
  // Its number in the order tells it from others of its kind.
  const twin =
    other.id !== undefined && frame.others.some((each) => each !== other && each.kind === kind);
  const attributes = {
    class: [
      "piece",
      twin ? "twin" : "",
      ...["boss", "enraged"].filter((tag) => tagged(other, tag)),
    ].join(" "),
    "data-intent": other.intent,
    variables: { colour: styleOf(other).colour },
  };
  const shield = tagged(other, "shield") && other.facing;
  return onTile(
    end,
    attributes,
    picture(game, kind),
    shield && span({ class: "shield", "data-facing": other.facing }),
    other.intent !== "sleep" && healthBar(other),
    span("intent", intentSign(other)),
    el("b", "order", frame.others.indexOf(other) + 1),
  );
}

export function intentSign(other) {
  if (blowOf(other)) return emblem(other, "!");
  if (other.intent === "sleep") return span("asleep", "z");
  return other.intent === "recover" ? sign("rest") : null;
}

function healthBar({ hp, max_hp: most }) {
  const variables = { share: hp / most, notches: most > MOST_NOTCHES ? 1 : most };
  return span({ class: "health", variables });
}
