// Plays sounds, once the player has given some input and for as long as the setting allows.

import { catalogue } from "../catalogue.js";
import { effectOf } from "./events.js";
import { Mixer } from "./mixer.js";

let mixer = null;
let hushed = false;
const due = [];

/** A browser lets audio start, or go on after an interruption, only during an input. */
export function startSoundOnInput() {
  function start() {
    if (!catalogue.settings?.sound) return;
    mixer ??= new Mixer(new AudioContext());
    if (mixer.context.state !== "running") mixer.context.resume();
  }
  for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, start, true);
}

/** For a frame that follows from the last, at the moment when it is revealed. */
export function playFrame(frame, { TIMES_OWN_SOUNDS }) {
  if (!TIMES_OWN_SOUNDS) frame.events.forEach(playSound);
  playEffect(frame.outcome);
}

/** Any number of events may be given at the same moment: only a few of them are heard. */
export function playSound(event) {
  playEffect(effectOf(event));
}

export function playEffect(name) {
  if (!name || hushed || document.hidden || !catalogue.settings.sound) return;
  // A context that stands still would save up its sounds, and play them all at once.
  if (mixer?.context.state !== "running") return;
  if (due.push(name) === 1) queueMicrotask(() => mixer.play(due.splice(0)));
}

/** Silence that leaves the setting alone. */
export function hush(on) {
  hushed = on;
}
