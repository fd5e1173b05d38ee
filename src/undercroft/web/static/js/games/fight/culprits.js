// @ts-check
// Who is to blame for the wounds that a preview shows.

import { same } from "../../frames.js";
import { actorsOf, woundsOf } from "./sequence.js";

/**
 * Where those who would hurt you stand now. A twin that has no part in it is left out.
 * @param {import("#api").Preview} preview
 * @returns {[number, number][]}
 */
export function culpritsOf(preview) {
  /** @type {{by: string, at: number[]}[]} */
  const wounds = woundsOf(preview);
  /** @param {{event: string, who: string, end?: number[], tiles?: number[][]}} deed */
  const isWounding = ({ event, who, end, tiles = [] }) =>
    ["attacked", "landed"].includes(event) &&
    wounds.some(({ by, at }) => by === who && [end, ...tiles].some((spot) => same(spot, at)));
  return actorsOf(preview)
    .filter(({ events }) => events.some(isWounding))
    .map(({ start }) => start);
}
