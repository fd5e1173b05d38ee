// Each game's part of the page: a Scene that draws frames, Controls that turn input into
// commands, a poster for the home page, the pictures of its legend, its BUTTONS on a phone, and
// what help says of its GESTURES with a mouse and its TOUCHES.

import * as coins from "./coins/look.js";
import * as crawler from "./crawler/look.js";
import * as rogue from "./rogue/look.js";

export const LOOKS = { rogue, crawler, coins };
