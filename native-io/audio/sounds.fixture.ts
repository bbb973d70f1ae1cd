import { CHANNELS, SAMPLE_RATE } from './stream/frames.ts';
import { createSampleStore, storeSound } from './sample-store.ts';
import { createSoundBank } from './sound-bank.ts';

export function sine(hz: number, frames: number, level = 0.5, rate = SAMPLE_RATE) {
  return Float32Array.from(
    { length: frames },
    (_, at) => level * Math.sin((2 * Math.PI * hz * at) / rate),
  );
}

export function steady(level: number, frames: number) {
  return new Float32Array(frames).fill(level);
}

/** Each sound is given as its channels. */
export function bankOf(...sounds: Float32Array[][]) {
  const store = createSampleStore();
  const files = sounds.map((channels) => storeSound(store, channels));
  return createSoundBank(
    store,
    files.map((file) => ({ file, startUs: 0, endUs: null })),
  );
}

export function channelOf(block: Float32Array, channel: number) {
  return block.filter((_, at) => at % CHANNELS === channel);
}

export function peakOf(samples: Float32Array) {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

export function largestDifference(a: Float32Array, b: Float32Array) {
  return peakOf(a.map((sample, at) => sample - b[at]));
}

/** A click is a large step from one sample to the next. */
export function largestStep(samples: Float32Array) {
  return largestDifference(samples.subarray(1), samples);
}
