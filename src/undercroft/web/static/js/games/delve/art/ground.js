// Paints one tile of Delve's terrain.

import { brushAt, corridor, doorway, isWall, shade, stairs, wall } from "../../../pixels/stone.js";

const PALETTE = { floor: [260, 8], wall: [260, 12], growth: "#6f8f45" };
const FEATURES = {
  "&": "#ccc",
  _: "#000",
  "=": "#876",
  "^": "#99a",
  "~": "#37b",
  ",": "#324",
  '"': "#f83",
};

/** `glyphAt(x, y)` gives the terrain's character, and a space off the map. */
export function paintGround(context, actName, dark, glyphAt, x, y) {
  const glyph = glyphAt(x, y);
  const brush = brushAt(context, PALETTE, glyphAt, x, y);
  if (glyph === " ") return;
  brush.box(shade(PALETTE.floor, dark ? 30 : 75), 0, 0, 15, 15);
  if (isWall(glyph)) wall(brush);
  if (glyph === "#") corridor(brush);
  if (glyph === "'" || glyph === "+") doorway(brush);
  if (glyph === "%") stairs(brush);
  if (FEATURES[glyph]) brush.box(FEATURES[glyph], 2, 2, 12, 12);
}
