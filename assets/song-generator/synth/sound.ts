export const SAMPLE_RATE = 48_000;

/** Left and right samples, of equal length. */
export type Sound = readonly [Float32Array, Float32Array];

/** Gives the next sample. It is called once for each, in order, so it may keep state. */
export type Signal = (seconds: number) => number;

/** -1 is the left channel and 1 the right. */
export type Channel = -1 | 1;

export function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function gainOf(decibels: number): number {
  return 10 ** (decibels / 20);
}

function record(seconds: number, signal: Signal): Float32Array {
  return new Float32Array(samplesIn(seconds)).map((_, index) => signal(index / SAMPLE_RATE));
}

export function mono(seconds: number, signal: Signal): Sound {
  const samples = record(seconds, signal);
  return [samples, samples];
}

/** Builds a signal for each channel; whatever differs between the two is heard as width. */
export function stereo(seconds: number, build: (channel: Channel) => Signal): Sound {
  return [record(seconds, build(-1)), record(seconds, build(1))];
}

export function eachChannel(
  [left, right]: Sound,
  change: (samples: Float32Array, channel: Channel) => Float32Array,
): Sound {
  return [change(left, -1), change(right, 1)];
}

export function amplified(sound: Sound, gain: number): Sound {
  return eachChannel(sound, (samples) => samples.map((sample) => sample * gain));
}

export function peakOf(sound: Sound): number {
  let peak = 0;
  for (const samples of sound) {
    for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  }
  return peak;
}
