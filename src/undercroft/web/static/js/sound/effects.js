// The sound effects, each a list of notes. When several are due, the earlier one here wins.

/** A note glides from one pitch to another, in hertz. It starts `at` and `lasts` so many seconds. */
const voice =
  (wave) =>
  (from, to, lasts, volume, at = 0) => ({ wave, from, to, lasts, volume, at });
const [pure, soft, reedy, noise] = ["sine", "triangle", "square", "noise"].map(voice);

/** Pitches in semitones from middle C, one every `beat`. The last one rings on. */
function tune(play, semitones, beat, volume, at = 0) {
  return semitones.map((semitone, index) => {
    const pitch = 261.63 * 2 ** (semitone / 12);
    const lasts = beat * (index === semitones.length - 1 ? 5 : 2);
    return play(pitch, pitch, lasts, volume, at + index * beat);
  });
}

// An ending waits for the blow or the step that brought it.
const PAUSE = 0.35;

export const EFFECTS = {
  won: [
    ...tune(soft, [7, 12, 16, 19, 16, 19, 24], 0.09, 0.2, PAUSE),
    ...tune(soft, [0, 4], 0.1, 0.08, 0.8),
  ],
  lost: tune(soft, [7, 3, 2, 0], 0.14, 0.2, PAUSE),
  level: tune(soft, [0, 7, 12, 14, 19], 0.07, 0.16),
  wound: [soft(260, 90, 0.24, 0.2), reedy(196, 98, 0.16, 0.04), noise(700, 250, 0.12, 0.2)],
  gate: [noise(900, 200, 0.3, 0.25), soft(147, 110, 0.4, 0.16), reedy(311, 294, 0.2, 0.03, 0.08)],
  // These two follow the blow that brings them.
  clean: [
    ...tune(soft, [12, 16, 19, 24], 0.03, 0.13, 0.07),
    ...tune(pure, [28, 31], 0.03, 0.07, 0.15),
  ],
  chain: [
    ...tune(reedy, [7, 14, 19, 26], 0.035, 0.04, 0.05),
    ...tune(soft, [-5, 2, 7, 14], 0.035, 0.1, 0.05),
  ],
  cleared: tune(soft, [12, 16, 19], 0.07, 0.15),
  roar: [reedy(110, 165, 0.5, 0.06), soft(156, 233, 0.5, 0.16)],
  blast: [noise(1400, 90, 0.45, 0.3, 0.08), soft(120, 45, 0.35, 0.16, 0.08)],
  yielding: tune(soft, [9, 5], 0.08, 0.07, 0.1),
  fall: [pure(1100, 200, 0.3, 0.16), soft(110, 60, 0.08, 0.12, 0.25)],
  kill: [soft(587, 147, 0.2, 0.18), noise(2000, 400, 0.18, 0.14)],
  collision: [
    noise(3200, 1200, 0.04, 0.25, 0.025),
    soft(180, 55, 0.2, 0.22, 0.03),
    reedy(140, 70, 0.07, 0.04, 0.05),
  ],
  leap: [pure(330, 784, 0.12, 0.06), pure(784, 392, 0.1, 0.08, 0.12)],
  take: tune(pure, [23, 28], 0.055, 0.13),
  heal: tune(pure, [12, 16, 21], 0.06, 0.12),
  strike: [noise(2200, 700, 0.08, 0.22), soft(330, 165, 0.1, 0.16)],
  slam: [noise(600, 150, 0.22, 0.3), soft(165, 65, 0.22, 0.16)],
  block: [pure(1245, 1245, 0.16, 0.08), pure(1760, 1760, 0.1, 0.05), noise(3000, 3000, 0.03, 0.1)],
  frost: tune(pure, [31, 26, 29], 0.04, 0.07),
  build: [soft(220, 147, 0.11, 0.2), noise(900, 500, 0.06, 0.18)],
  latch: [noise(1800, 1800, 0.03, 0.2), soft(523, 784, 0.1, 0.12, 0.07)],
  loss: tune(soft, [2, -3], 0.05, 0.1),
  blink: [pure(440, 1320, 0.16, 0.1)],
  whoosh: [noise(700, 2200, 0.16, 0.4)],
  windUp: [soft(196, 330, 0.2, 0.09)],
  dice: [0, 0.09, 0.16, 0.27, 0.36, 0.48].map((at) =>
    noise(1800 - 1400 * at, 1200, 0.04, 0.22, at),
  ),
  stride: [0.1, 0.2, 0.3].map((at) => soft(200, 140, 0.05, 0.06, at)),
  step: [soft(200, 140, 0.05, 0.035)],
};
