// Every sound is made here, from oscillators and noise. Times are seconds from now.

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

/** Browsers let sound begin only in a tap, so this is also called in every tap. */
export function wakeAudio() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

/**
 * Plays a source that swells quickly and dies away.
 * @param {AudioScheduledSourceNode} source @param {AudioNode} output The source, or its filter.
 * @param {number} at @param {number} length @param {number} volume
 */
function strike(source, output, at, length, volume) {
  const { currentTime, destination } = wakeAudio();
  const [start, level] = [currentTime + at, new GainNode(wakeAudio(), { gain: 0 })];
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
  level.gain.exponentialRampToValueAtTime(0.002, start + length);
  output.connect(level).connect(destination);
  source.start(start);
  source.stop(start + length);
  return source;
}

/**
 * @param {number} frequency @param {number} at @param {number} length
 * @param {{type?: OscillatorType, volume?: number, glideTo?: number}} [voice]
 */
export function tone(frequency, at, length, { type = "triangle", volume = 0.2, glideTo } = {}) {
  const context = wakeAudio();
  const source = new OscillatorNode(context, { type, frequency });
  const start = context.currentTime + at;
  if (glideTo)
    source.frequency
      .setValueAtTime(frequency, start)
      .linearRampToValueAtTime(glideTo, start + length);
  const mellow = new BiquadFilterNode(context, { type: "lowpass", frequency: frequency * 6 });
  return strike(source, source.connect(mellow), at, length, volume);
}

/** @param {number} frequency @param {number} at @param {number} length @param {number} volume */
export function noise(frequency, at, length, volume) {
  const context = wakeAudio();
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.7 });
  return strike(source, source.connect(band), at, length, volume);
}

/** @param {number[]} notes In hertz. */
export const tune = (...notes) => notes.forEach((note, place) => tone(note, place * 0.11, 0.3));

export function engine(at = 0) {
  for (const low of [58, 87])
    tone(low, at, 1.1, { type: "sawtooth", volume: 0.22, glideTo: low * 1.9 });
}

export function bell(at = 0) {
  for (const ring of [0, 0.24]) {
    tone(1568, at + ring, 0.9, { type: "sine" });
    tone(4327, at + ring, 0.3, { type: "sine", volume: 0.05 });
  }
}

export function doors(at = 0) {
  noise(4200, at, 0.7, 0.3);
  tone(110, at + 0.45, 0.16, { volume: 0.4, glideTo: 60 });
}

export function crash() {
  tone(1900, 0, 0.3, { type: "sawtooth", volume: 0.06, glideTo: 1300 });
  noise(500, 0.22, 1, 0.9);
  tone(120, 0.22, 0.5, { volume: 0.6, glideTo: 35 });
  [2637, 3322, 2093].forEach((shard, place) =>
    tone(shard, 0.5 + place * 0.13, 0.2, { volume: 0.06 }),
  );
}

export function fanfare(at = 0) {
  /** @type {{type: OscillatorType, volume: number}} */
  const brass = { type: "sawtooth", volume: 0.11 };
  [392, 523, 659].forEach((note, place) => tone(note, at + place * 0.13, 0.25, brass));
  tone(784, at + 0.39, 0.4, brass);
  tone(659, at + 0.65, 0.2, brass);
  for (const note of [523, 659, 784, 1047]) tone(note, at + 0.78, 1.6, brass);
}
