// A turn's events, sorted by whom they befall and by the part of the turn in which they do.

import { same, spotOf } from "../../frames.js";

const MOVES = ["moved", "carried"];
export const PART_MS = 110;

export const start = ({ part }) => part * PART_MS;
/** When a blow connects. */
export const impact = ({ part }) => (part + 0.5) * PART_MS;

export function isMove({ event }) {
  return MOVES.includes(event);
}

export function isForced({ how }) {
  return ["push", "pull", "swap"].includes(how);
}

/** Whether an enemy leaves the fight by it. */
export function isEnd({ event, who, how }) {
  return who !== "you" && (event === "died" || how === "yielded");
}

/**
 * Each event with its `part`, counted from 0, and as its `link` the deaths before it in that part.
 * A part in which nothing happens is not counted.
 */
export function inParts(events) {
  const parts = [[]];
  for (const each of events) {
    if (each.event !== "began") parts.at(-1).push(each);
    else if (parts.at(-1).length) parts.push([]);
  }
  return parts.flatMap((all, part) => {
    let deaths = 0;
    return all.map((each) => ({ ...each, part, link: each.event === "died" ? deaths++ : deaths }));
  });
}

/**
 * You, the `others` who are left after a frame's or a preview's `events`, and those who are gone. Each
 * has its own `events`, and a `start` and an `end`. An event names only a kind and a place, so the
 * turn is followed backwards from where everyone ends.
 */
export function actorsOf({ events, you, others }) {
  const actor = (kind, end, other) => ({ kind, other, start: end, end, events: [] });
  const actors = [actor("you", you), ...others.map((each) => actor(each.kind, spotOf(each), each))];
  for (const each of inParts(events).reverse()) {
    const place = isMove(each) ? each.end : (each.at ?? each.start);
    if (isEnd(each)) actors.push(actor(each.who, place));
    const found = actors.findLast((it) => it.kind === each.who && same(it.start, place));
    if (!found) continue;
    found.events.unshift(each);
    if (isMove(each)) found.start = each.start;
  }
  return actors;
}

/** What a turn does to an actor in all. */
export function fateOf({ events }) {
  const all = (kind) => events.filter(({ event }) => event === kind);
  const sum = (kind, field) => all(kind).reduce((total, each) => total + each[field], 0);
  return {
    lost: sum("hurt", "damage") - sum("healed", "amount"),
    dies: all("died").length > 0,
    yields: events.some(({ how }) => how === "yielded"),
    carried: events.some(isForced),
    states: [...new Set(all("affected").map(({ how }) => how))],
  };
}

/** Each loss of your own HP, with its `damage` and whom it is `by`. */
export function woundsOf({ events }) {
  return events.filter(({ event, who }) => event === "hurt" && who === "you");
}
