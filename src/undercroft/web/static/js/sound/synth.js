// Makes an effect's notes out of oscillators and noise.

// Starting or stopping at full volume would click.
const ATTACK = 0.005;
const FADED = 0.02;
const noises = new WeakMap();

/** Plays `notes` from the context's time `start`, and returns the time at which they end. */
export function synthesise(context, notes, start) {
  for (const { wave, from, to, lasts, volume, at } of notes) {
    const [begin, end] = [start + at, start + at + lasts];
    const [source, pitched] = wave === "noise" ? filteredNoise(context) : oscillator(context, wave);
    const envelope = new GainNode(context, { gain: 0 });
    pitched.frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, end);
    envelope.gain
      .setValueAtTime(0, begin)
      .linearRampToValueAtTime(volume, begin + ATTACK)
      .exponentialRampToValueAtTime(volume * FADED, end - ATTACK)
      .linearRampToValueAtTime(0, end);
    pitched.connect(envelope).connect(context.destination);
    source.start(begin);
    source.stop(end);
  }
  return start + Math.max(...notes.map(({ at, lasts }) => at + lasts));
}

function oscillator(context, type) {
  const source = new OscillatorNode(context, { type });
  return [source, source];
}

function filteredNoise(context) {
  if (!noises.has(context)) {
    const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    buffer.copyToChannel(
      buffer.getChannelData(0).map((_, index) => hiss(index)),
      0,
    );
    noises.set(context, buffer);
  }
  const source = new AudioBufferSourceNode(context, { buffer: noises.get(context), loop: true });
  return [source, source.connect(new BiquadFilterNode(context, { type: "bandpass" }))];
}

/** As good as random between -1 and 1, but the same each time, and so is an effect's peak. */
function hiss(index) {
  return (Math.sin(index) * 1e6) % 1;
}
