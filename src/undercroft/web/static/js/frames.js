// Reading a frame. One from a stranger's recording may lack any status name, or hold any type.

export const DIRECTIONS = new Map([
  ["up", [0, -1]],
  ["down", [0, 1]],
  ["left", [-1, 0]],
  ["right", [1, 0]],
]);

export function statusNumber(frame, name) {
  const value = frame.status[name];
  return typeof value === "number" ? value : 0;
}

export function statusText(frame, name) {
  const value = frame.status[name];
  return typeof value === "string" ? value : "";
}

export function statusList(frame, name) {
  const value = frame.status[name];
  return Array.isArray(value) ? value : [];
}

/** Pairs of a label and a number. */
export function statusCounts(frame, name) {
  const value = frame.status[name];
  return value && typeof value === "object" && !Array.isArray(value) ? Object.entries(value) : [];
}

export function isLowHp(game, frame) {
  const hp = statusNumber(frame, "hp");
  return hp > 0 && 100 * hp <= game.low_hp * statusNumber(frame, "max_hp");
}

/** A map character, or a space off the map. */
export function glyphAt(frame, [x, y]) {
  return frame.map[y]?.[x] ?? " ";
}

export function marked(frame, name) {
  return frame.marks[name] ?? [];
}

export function tagged(other, tag) {
  return other.tags?.includes(tag) ?? false;
}

export function eventsOf(frame, kind) {
  return frame.events.filter((each) => each.event === kind);
}

export function sizeOf(frame) {
  return [frame.map[0].length, frame.map.length];
}

export function spotOf({ x, y }) {
  return [x, y];
}

/** Whether two tiles are one. Either may be null, for no tile. */
export function same(a, b) {
  return a && b ? a[0] === b[0] && a[1] === b[1] : a === b;
}

export function distance(a, b) {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/** The least and the greatest x of some tiles, and the same for y. */
export function extent(spots) {
  return [0, 1].map((axis) => {
    const places = spots.map((spot) => spot[axis]);
    return [Math.min(...places), Math.max(...places)];
  });
}

export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/** The next tile in a direction, which stops at the edge of the map. */
export function beside(frame, [x, y], direction) {
  const [dx, dy] = DIRECTIONS.get(direction);
  const [width, height] = sizeOf(frame);
  return [clamp(x + dx, 0, width - 1), clamp(y + dy, 0, height - 1)];
}

/** The step from you to a tile, if it is next to you. */
export function stepTo(frame, spot) {
  const [x, y] = frame.you;
  return [...DIRECTIONS].find(([, [dx, dy]]) => same([x + dx, y + dy], spot))?.[0];
}

/** What is worth a look: creatures, then things, each nearest first, and then you. */
export function pointsOfInterest(frame) {
  const nearestFirst = (group) =>
    group.map(spotOf).sort((a, b) => distance(a, frame.you) - distance(b, frame.you));
  const spots = [...nearestFirst(frame.others), ...nearestFirst(frame.things), frame.you];
  return spots.filter((spot, index) => spots.findIndex((each) => same(each, spot)) === index);
}

export function nextOfInterest(frame, spot) {
  const all = pointsOfInterest(frame);
  return all[(all.findIndex((each) => same(each, spot)) + 1) % all.length];
}

/** Where the creature that is now on `spot` stood before the turn. */
export function cameFrom(frame, who, spot) {
  const back = (at, move) => (move.who === who && same(move.end, at) ? move.start : at);
  return eventsOf(frame, "moved").reduceRight(back, spot);
}

/** A frame that was drawn by hand, for a picture. */
export function sampleFrame(map, parts) {
  return { map, others: [], things: [], marks: {}, refusals: [], status: {}, events: [], ...parts };
}
