// Coin Race in the browser: a board on a green table.

import { div } from "../../dom.js";
import { sampleFrame, statusNumber } from "../../frames.js";
import { Board } from "./board.js";

export { CoinControls as Controls } from "./controls.js";
export { routePicture } from "./route-picture.js";
export { legend, Scene } from "./scene.js";

export const GESTURES = [
  ["Enter, click", "place a wall"],
  ["click", "step"],
];
export const TOUCHES = [
  ["Tap a tile", "place a wall there"],
  ["Tap in the race", "step to a tile beside you, or see who is nearer to another"],
];
export const BUTTONS = [
  { action: "undo", text: "Undo", does: "take back a wall or a step", row: true, repeats: true },
  {
    action: "finish",
    text: "Finish",
    does: "run out a race whose score is settled",
    row: true,
    primary: true,
    when: (frame) => statusNumber(frame, "settled") > 0,
  },
  { action: "hint", text: "Hint", does: "show the best move" },
  { action: "look", text: "Look" },
];
export const TOUCH_TIPS = { choose: "Tap a tile to build a wall there." };
export const RETRY = "Retry this board";

export function thumbnail() {
  const board = new Board();
  const map = ["P..#..$", ".#...#.", ".$.#...", "...#$.M"];
  const spots = ["5,3", "4,3", "4,2", "4,1", "4,0", "5,0", "6,0"];
  const route = spots.map((spot) => spot.split(",").map(Number));
  const marks = { yours: [[3, 2]], leg: route.slice(0, 2), route };
  board.draw(sampleFrame(map, { you: [0, 0], others: [{ kind: "monster", x: 6, y: 3 }], marks }));
  return div("stage felt size-full", board.element);
}
