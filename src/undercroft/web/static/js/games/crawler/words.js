// @ts-check
// The arena in words, for a screen reader.

import { DIRECTIONS, marked, statusText, stepTo } from "../../frames.js";
import { nearestWords, placeWords } from "../../shell/spoken.js";
import { transposed, transposedCommand } from "../../upright.js";

/**
 * Directions are those of the screen, as the arrows' are.
 * @param {import("../../shell/spoken.js").Frame} frame
 * @param {boolean} isUpright
 */
export function spokenWords(frame, isUpright) {
  if (frame.outcome || statusText(frame, "phase") !== "play") return "";
  const shown = isUpright ? transposed(frame) : frame;
  const dangers = marked(shown, "danger").flatMap(
    (/** @type {number[]} */ spot) => stepTo(shown, spot) ?? [],
  );
  return [
    dangers.length ? `Danger: ${dangers.join(", ")}.` : [],
    placeWords(frame, isUpright ? transposedCommand : undefined),
    nearestWords(shown.you, shown.others, monsterWords),
    nearestWords(shown.you, shown.things),
  ]
    .flat()
    .join(" ");
}

/** @param {import("../../shell/spoken.js").Sight} monster */
function monsterWords({ kind, tags = [] }) {
  return [kind, ...tags.map((tag) => (DIRECTIONS.has(tag) ? `heading ${tag}` : tag))].join(", ");
}
