import { readFile } from 'node:fs/promises';
import { decodeSound } from '../../main/sound/decode-sound.ts';
import { frameAt, SAMPLE_RATE, US_PER_FRAME } from '../../native-io/audio/stream/frames.ts';

/** By this monotonic time, this many samples had reached the recorder. */
export interface Arrival {
  readonly samples: number;
  readonly timeUs: number;
}

/** Monotonic times. */
export interface TimeRange {
  readonly fromUs: number;
  readonly toUs: number;
}

const SAMPLES_PER_ANCHOR = SAMPLE_RATE / 4;

/** What a sound card played, as the mean of left and right at 48 kHz, on the monotonic clock. */
export class Recording {
  readonly samples: Float32Array;
  /** The promptest arrival of each quarter second: a piece can arrive late, but never early. */
  readonly #anchors: Arrival[];

  constructor(samples: Float32Array, arrivals: readonly Arrival[]) {
    this.samples = samples;

    const startUs = (arrival: Arrival) => arrival.timeUs - arrival.samples * US_PER_FRAME;
    const anchors: Arrival[] = [];
    for (const arrival of arrivals) {
      const slot = Math.floor(arrival.samples / SAMPLES_PER_ANCHOR);
      if (!anchors[slot] || startUs(arrival) < startUs(anchors[slot])) anchors[slot] = arrival;
    }
    this.#anchors = anchors.filter(Boolean);
  }

  timeUsAt(sampleIndex: number) {
    const anchor = this.#anchorAfter((each) => each.samples >= sampleIndex);
    return anchor.timeUs + (sampleIndex - anchor.samples) * US_PER_FRAME;
  }

  /** The nearest sample that the recording has. */
  sampleAt(timeUs: number) {
    const anchor = this.#anchorAfter((each) => each.timeUs >= timeUs);
    const index = anchor.samples + frameAt(timeUs - anchor.timeUs);
    return Math.max(0, Math.min(this.samples.length, index));
  }

  during({ fromUs, toUs }: TimeRange) {
    return this.samples.subarray(this.sampleAt(fromUs), this.sampleAt(toUs));
  }

  #anchorAfter(isAfter: (anchor: Arrival) => boolean) {
    return this.#anchors.find(isAfter) ?? this.#anchors.at(-1)!;
  }
}

/** The times at which the sound rises above `threshold` after at least `quietUs` below it. */
export function findOnsetsUs(recording: Recording, { threshold = 0.02, quietUs = 20_000 } = {}) {
  const quietSamples = frameAt(quietUs);
  const onsetsUs: number[] = [];
  let lastLoud = -Infinity;

  recording.samples.forEach((sample, index) => {
    if (Math.abs(sample) < threshold) return;
    if (index - lastLoud > quietSamples) onsetsUs.push(recording.timeUsAt(index));
    lastLoud = index;
  });
  return onsetsUs;
}

/** The amplitude of the sine at `hz`, whatever else sounds with it. */
export function toneLevel(recording: Recording, hz: number, range: TimeRange) {
  const samples = recording.during(range);
  let inPhase = 0;
  let quadrature = 0;

  samples.forEach((sample, index) => {
    const hann = 1 - Math.cos((2 * Math.PI * index) / samples.length);
    const phase = (2 * Math.PI * hz * index) / SAMPLE_RATE;
    inPhase += sample * hann * Math.cos(phase);
    quadrature += sample * hann * Math.sin(phase);
  });
  return (2 * Math.hypot(inPhase, quadrature)) / samples.length;
}

/** Dropouts, which are runs of digital silence, in a range where the sound should never pause. */
export function findGaps(recording: Recording, range: TimeRange, minSamples = 16): TimeRange[] {
  const first = recording.sampleAt(range.fromUs);
  const end = recording.sampleAt(range.toUs);
  const gaps: TimeRange[] = [];

  for (let index = first, silentFrom = first; index <= end; index++) {
    if (index < end && recording.samples[index] === 0) continue;
    if (index - silentFrom >= minSamples) {
      gaps.push({ fromUs: recording.timeUsAt(silentFrom), toUs: recording.timeUsAt(index) });
    }
    silentFrom = index + 1;
  }
  return gaps;
}

/** A sound file as a recording would hold it, such as the WAV that `render` writes. */
export async function readReference(path: string) {
  const [left, right = left] = await decodeSound(await readFile(path));
  return left.map((sample, index) => (sample + right[index]) / 2);
}

/**
 * Finds a stretch of the recording in a reference that should have begun at `originUs`.
 * `offsetUs` is how late the recording is; `likeness` is near 1 if the match is to be trusted.
 */
export function offsetFromReference(
  recording: Recording,
  range: TimeRange,
  reference: Float32Array,
  originUs: number,
  maxOffsetUs = 50_000,
) {
  const stretch = recording.during(range);
  const startUs = recording.timeUsAt(recording.sampleAt(range.fromUs));
  const expected = frameAt(startUs - originUs);
  const first = Math.max(0, expected - frameAt(maxOffsetUs));
  const last = Math.min(reference.length - stretch.length, expected + frameAt(maxOffsetUs));

  let best = { offsetUs: NaN, likeness: 0 };
  for (let at = first; at <= last; at++) {
    const likeness = correlation(stretch, reference, at);
    if (likeness > best.likeness) {
      best = { offsetUs: startUs - originUs - at * US_PER_FRAME, likeness };
    }
  }
  return best;
}

function correlation(stretch: Float32Array, reference: Float32Array, at: number) {
  let product = 0;
  let stretchEnergy = 0;
  let referenceEnergy = 0;

  for (let index = 0; index < stretch.length; index++) {
    const heard = stretch[index];
    const meant = reference[at + index];
    product += heard * meant;
    stretchEnergy += heard * heard;
    referenceEnergy += meant * meant;
  }
  return product / Math.sqrt(stretchEnergy * referenceEnergy);
}
