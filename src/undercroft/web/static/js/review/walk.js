// Where the reader is in a moment: on which of its two lines, and after how many moves.

import { clamp } from "../frames.js";

export class Walk {
  made = 0;

  constructor(moment, lines) {
    Object.assign(this, { moment, lines });
    this.line = lines.better.length > 0 ? "better" : "played";
  }

  get moves() {
    return this.lines[this.line];
  }

  get frame() {
    return this.moves[this.made - 1]?.frame ?? this.lines.start;
  }

  /** The recorded step to try again from. The better line is the answer, so a try begins before it. */
  get step() {
    return this.moment.step + (this.line === "played" ? this.made : 0);
  }

  /** Both first moves at the start, and after that the next move of the better line. */
  get flags() {
    const { played, better } = this.lines;
    const onBetter = this.line === "better";
    const next = (onBetter || this.made === 0) && better[this.made];
    if (!next) return [];
    const worse = this.made === 0 && played[0] && String(played[0].tile) !== String(next.tile);
    return [worse && [played[0].tile, "played"], [next.tile, "better"]].filter(Boolean);
  }

  /** Returns whether that was one move on, which can be animated. */
  go(made, line = this.line) {
    const before = this.made;
    const sameLine = line === this.line || before === 0;
    if (this.lines[line].length > 0) this.line = line;
    this.made = clamp(made, 0, this.moves.length);
    return sameLine && this.made === before + 1;
  }
}
