// Which part of the level is in the window, and how large. Lengths are in CSS pixels.

// Tiles across and down that show the largest room and its walls.
const ROAMING_VIEW = [13.3, 10];
// So much wall shows around a fight, both sides together, in tiles.
const BORDER = 0.2;
const [FINGER, LARGEST_ROAMING, LARGEST_FIGHTING] = [36, 48, 80];

/** The seen room whose floor has this tile. With a `margin` of 1, its doorways count too. */
export function roomAt(frame, [x, y], margin = 0) {
  const within = (place, from, size) => place >= from - margin && place < from + size + margin;
  return frame.rooms.find(
    (room) => within(x, room.x, room.width) && within(y, room.y, room.height),
  );
}

export function hasExit(frame, room) {
  return frame.things.some(({ kind, x, y }) => kind === "exit" && roomAt(frame, [x, y]) === room);
}

export function fightRoom(frame) {
  return frame.rooms.find((room) => room.fighting);
}

/** Whether a fight's room is too wide for this window, and would fit better on its end. */
export function standsUpright(frame) {
  const { width, height } = fightRoom(frame) ?? {};
  return width > height && innerHeight > innerWidth && innerWidth < FINGER * (width + BORDER);
}

/**
 * The side of a `tile`, and the `corner` of the level in a window of this `size`. A fight fills the
 * window. Otherwise the middle is the `focus`, or the room that it is in or looks into.
 */
export function cameraFor(frame, size, focus = frame.you, largest = LARGEST_FIGHTING) {
  const fought = fightRoom(frame);
  const room = fought ?? roomAt(frame, focus, 1);
  const view = fought ? [room.width + BORDER, room.height + BORDER] : ROAMING_VIEW;
  const fitting = size.map((side, axis) => Math.floor(side / view[axis]));
  const tile = Math.max(1, Math.min(...fitting, fought ? largest : LARGEST_ROAMING));
  const middle = room
    ? [room.x + room.width / 2, room.y + room.height / 2]
    : focus.map((place) => place + 0.5);
  return { tile, corner: middle.map((place, axis) => Math.round(size[axis] / 2 - place * tile)) };
}
