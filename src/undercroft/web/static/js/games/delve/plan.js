// The level in small: each seen room with its pack and its prize, the doors, the exit and you.

import { button, div, el, span, svg } from "../../dom.js";
import { extent, spotOf } from "../../frames.js";
import { hasExit, roomAt } from "../fight/camera.js";
import { picture, yourPicture } from "../fight/signs.js";
import { hasHeroes, roomWords } from "./words.js";

// A plan of the first room alone is not blown up to fill its box.
const LEAST_SIZE = [24, 12];

/** With `onRoom`, each room is a button. */
export function plan(game, frame, onRoom) {
  const paths = frame.map.flatMap((row, y) =>
    [...row.matchAll(/[#'+=]/g)].map(({ index }) => [index, y]),
  );
  const corners = frame.rooms.flatMap(({ x, y, width, height }) => [
    [x - 1, y - 1],
    [x + width, y + height],
  ]);
  const [[left, columns], [top, rows]] = extent([frame.you, ...paths, ...corners]).map(
    ([low, high], axis) => {
      const size = Math.max(high - low + 1, LEAST_SIZE[axis]);
      return [(low + high + 1 - size) / 2, size];
    },
  );
  const at = ([x, y], width = 1, height = 1) => ({ x: x - left, y: y - top, width, height });
  const figure = (kind, colour) =>
    kind === "you" ? yourPicture(frame) : picture(game, kind, colour);
  const pin = (spot, kind, colour) =>
    span({ class: "pin", variables: at(spot) }, figure(kind, colour));

  function room(seen) {
    const row = (kinds) => span("kinds", ...kinds.map((kind) => figure(kind)));
    const here = seen === roomAt(frame, frame.you);
    const attributes = {
      class: seen.pack.length ? "room guarded" : "room",
      "aria-label": roomWords(frame, seen),
      variables: at(spotOf(seen), seen.width, seen.height),
    };
    const rest = [
      ...(here ? ["you"] : []),
      ...new Set(seen.prize),
      ...(hasExit(frame, seen) ? ["exit"] : []),
    ];
    const face = [
      onRoom && seen.kind !== "room" && el("small", "", seen.kind),
      row(seen.pack),
      row(rest),
    ];
    return onRoom ? button(attributes, () => onRoom(seen), face) : div(attributes, face);
  }

  const box = { viewBox: `${left} ${top} ${columns} ${rows}`, preserveAspectRatio: "none" };
  const d = [...paths, frame.you].map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
  return div(
    {
      class: hasHeroes(game) ? "plan short" : "plan",
      "aria-hidden": onRoom ? null : "true",
      variables: { columns, rows },
    },
    svg("svg", box, svg("path", { d })),
    frame.rooms.map(room),
    frame.things
      .filter(({ kind }) => kind === "door")
      .map((it) => pin(spotOf(it), "door", it.colour)),
    !roomAt(frame, frame.you) && pin(frame.you, "you"),
  );
}
