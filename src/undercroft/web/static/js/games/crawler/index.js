// Dungeon Crawler in the browser: round creatures in a glowing pit.

import { div, svg } from "../../dom.js";
import { sampleFrame } from "../../frames.js";
import { Arena, cross, dangerTile } from "./arena.js";
import { creature, potion, swatch } from "./creatures.js";

export { CrawlerControls as Controls } from "./controls.js";
export { Scene } from "./scene.js";

export const GESTURES = [
  ["click", "step"],
  ["hover", "look"],
  ["1 2 0", "take an item, or skip"],
];

export const TOUCHES = [
  ["Tap the floor", "take one step that way"],
  ["Tap a creature", "step at it if it is beside you, or else see what it is"],
];
export const BUTTONS = [
  { action: "backpack", text: "Backpack", does: "use an item", row: true },
  { action: "look", text: "Look" },
];

export function legend() {
  const monster = (kind, ...tags) => swatch(creature({ kind, tags }));
  return [
    [monster("you"), "you"],
    [swatch(potion()), "potion"],
    ...["chaser", "looter", "guard", "patroller"].map((kind) => [monster(kind, "deadly"), kind]),
    [monster("chaser", "prey"), "▼ prey"],
    [monster("chaser", "duel"), "= a duel"],
    [monster("chaser", "deadly"), "▲ deadly"],
    [monster("chaser", "deadly", "resting"), "resting"],
    [swatch(svg("g", "", dangerTile([0, 0]), cross([0, 0]))), "danger"],
  ];
}

export function thumbnail() {
  const arena = new Arena();
  const map = ["#########", "#.......#", "#.#...#.#", "#.......#", "#....#..#", "#########"];
  const others = [
    { kind: "looter", x: 1, y: 3, hp: 5, tags: ["prey"] },
    { kind: "chaser", x: 5, y: 2, hp: 20, tags: ["deadly"] },
    { kind: "guard", x: 7, y: 4, hp: 10, tags: ["duel", "resting"] },
  ];
  const danger = ["4,2", "5,1", "5,3"].map((spot) => spot.split(",").map(Number));
  const things = [{ kind: "potion", x: 3, y: 1 }];
  arena.draw(
    sampleFrame(map, { you: [3, 3], others, things, marks: { danger }, status: { hp: 10 } }),
  );
  return div("stage pit size-full", arena.element);
}
