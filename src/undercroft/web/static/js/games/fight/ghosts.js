// A preview on the board: who would end where, who would be hurt, and who would die.

import { span } from "../../dom.js";
import { eventsOf, same } from "../../frames.js";
import { blowsOf, outline } from "./marks.js";
import { actorsOf, fateOf, isForced, isMove } from "./sequence.js";
import { culpritsOf } from "./culprits.js";
import {
  glyphPicture,
  middleOf,
  onTile,
  picture,
  sign,
  signed,
  strokes,
  yourPicture,
} from "./signs.js";
import { topicOf } from "./words.js";

const [TAIL, HEAD, BARB] = [0.25, 0.22, 0.18]; // of an arrow, in tiles

export function ghosts(game, frame, move, preview, tag) {
  const actors = actorsOf(preview);
  const arrives = ({ start, end, events }) =>
    !same(start, end) || events.some(({ how }) => how === "appeared");
  const blasts = eventsOf(preview, "landed").filter(({ who }) => ["bomb", "mine"].includes(who));
  // A move that has the name of a ground lays it.
  const laid = topicOf(game, move.verb);
  const figure = (kind) => (kind === "you" ? yourPicture(frame) : picture(game, kind));
  const thrown = move.verb.startsWith("use") ? eventsOf(preview, "used") : [];
  return [
    blowsOf(preview).map((blow) => outline("next", blow)),
    blasts.flatMap(({ who, tiles }) =>
      tiles.map((spot) => !(who === "mine" && same(spot, preview.you)) && onTile(spot, "blast")),
    ),
    laid?.group === "terrain" && onTile(move.spot, "ghost", glyphPicture(laid.glyph, frame)),
    eventsOf(preview, "built").map(({ at }) => onTile(at, "ghost", picture(game, "stone"))),
    actors.filter(arrives).map(({ kind, end }) => onTile(end, "ghost", figure(kind))),
    thrown.map(({ start, end }) => arrow("walk", [start, end])),
    actors.map(arrows),
    culpritsOf(preview).map((spot) => onTile(spot, "culprit")),
    actors.slice(1).map(fate),
    onTile(preview.you, "move occupied", tag(move)),
  ];
}

function fate(actor) {
  const { lost, dies, yields } = fateOf(actor);
  if (yields) return onTile(actor.end, "fate dies", span("harm", sign("flag")));
  if (!lost && !dies) return null;
  const harm = span("harm", dies ? sign("skull") : signed(-lost));
  return onTile(actor.end, dies ? "fate dies" : "fate", harm);
}

/** A bold arrow for where it is thrown, or for your own move, and a thin one for its own. */
function arrows({ kind, events }) {
  const moves = Map.groupBy(events.filter(isMove), (each) => kind === "you" || isForced(each));
  return [...moves].map(([bold, steps]) =>
    arrow(bold ? "push" : "walk", [steps[0].start, ...steps.map(({ end }) => end)]),
  );
}

function arrow(classes, way) {
  if (same(way[0], way.at(-1))) return null;
  const points = way.map(middleOf);
  const toward = ([x, y], [toX, toY], length, turn = 0) => {
    const angle = Math.atan2(toY - y, toX - x) + turn;
    return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
  };
  const [tail, tip] = [
    toward(...points.slice(0, 2), TAIL),
    toward(points.at(-1), points.at(-2), HEAD),
  ];
  const barb = (turn) => toward(tip, points.at(-2), BARB, turn);
  return strokes(classes, [
    [tail, ...points.slice(1, -1), tip],
    [barb(-0.7), tip, barb(0.7)],
  ]);
}
