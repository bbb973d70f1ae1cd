import { SAMPLE_RATE } from '../../native-io/audio/frames.ts';

// A Kaiser-windowed sinc, stated in samples and cycles of the lower of the two rates.
const HALF_WIDTH = 24;
const CUTOFF = 0.48;
const KAISER_BETA = 8.5;

/** Usual rates need fewer, and are exact. Odd ones take the nearest. */
const MAX_PHASES = 4096;

interface Filter {
  readonly fromRate: number;
  readonly phases: number;
  /** A multiple of 4. */
  readonly taps: number;
  /** One row of taps for each phase, and a last one for rounding up. */
  readonly weights: Float32Array;
}

/** The files of a song nearly always share one rate. */
let lastFilter: Filter | undefined;

/** Converts one or two channels to the mixer's rate, with no shift in time. */
export function resample(channels: readonly Float32Array[], fromRate: number): Float32Array[] {
  if (fromRate === SAMPLE_RATE) return [...channels];

  const filter = lastFilter?.fromRate === fromRate ? lastFilter : designFilter(fromRate);
  lastFilter = filter;

  const frames = Math.ceil((channels[0]!.length * SAMPLE_RATE) / fromRate);
  const sources = channels.map((channel) => pad(channel, filter.taps));
  const outputs = channels.map(() => new Float32Array(frames));
  convolve(sources, outputs, filter);
  return outputs;
}

function pad(channel: Float32Array, taps: number): Float32Array {
  const padded = new Float32Array(channel.length + taps);
  padded.set(channel, taps / 2 - 1);
  return padded;
}

/** Both channels in one pass and four taps at a time, since loading a song is mostly this loop. */
function convolve(sources: Float32Array[], outputs: Float32Array[], filter: Filter): void {
  const { fromRate, phases, taps, weights } = filter;
  const [left, right] = [sources[0]!, sources.at(-1)!];
  const [leftOutput, rightOutput] = [outputs[0]!, outputs.at(-1)!];

  // The place in the source is `whole + remainder / SAMPLE_RATE`, in integers so that it never drifts.
  let whole = 0;
  let remainder = 0;

  for (let frame = 0; frame < leftOutput.length; frame++) {
    let tap = (((remainder * phases) / SAMPLE_RATE + 0.5) | 0) * taps;
    let leftSum = 0;
    let rightSum = 0;

    for (let at = whole; at < whole + taps; at += 4, tap += 4) {
      const a = weights[tap]!;
      const b = weights[tap + 1]!;
      const c = weights[tap + 2]!;
      const d = weights[tap + 3]!;
      leftSum += a * left[at]! + b * left[at + 1]! + c * left[at + 2]! + d * left[at + 3]!;
      rightSum += a * right[at]! + b * right[at + 1]! + c * right[at + 2]! + d * right[at + 3]!;
    }
    leftOutput[frame] = leftSum;
    rightOutput[frame] = rightSum;

    remainder += fromRate;
    whole += (remainder / SAMPLE_RATE) | 0;
    remainder %= SAMPLE_RATE;
  }
}

function designFilter(fromRate: number): Filter {
  const stretch = Math.max(1, fromRate / SAMPLE_RATE);
  const taps = 4 * Math.ceil((HALF_WIDTH * stretch) / 2);
  const exactPhases = SAMPLE_RATE / greatestCommonDivisor(fromRate, SAMPLE_RATE);
  const phases = Math.min(exactPhases, MAX_PHASES);

  const weights = new Float32Array((phases + 1) * taps);
  for (let phase = 0; phase <= phases; phase++) {
    for (let tap = 0; tap < taps; tap++) {
      const distance = tap - (taps / 2 - 1) - phase / phases;
      weights[phase * taps + tap] = windowedSinc(distance / stretch) / stretch;
    }
  }
  return { fromRate, phases, taps, weights };
}

function windowedSinc(distance: number): number {
  if (Math.abs(distance) >= HALF_WIDTH) return 0;
  if (distance === 0) return 2 * CUTOFF;

  const sinc = Math.sin(2 * Math.PI * CUTOFF * distance) / (Math.PI * distance);
  const window = besselI0(KAISER_BETA * Math.sqrt(1 - (distance / HALF_WIDTH) ** 2));
  return (sinc * window) / besselI0(KAISER_BETA);
}

function besselI0(x: number): number {
  let sum = 1;
  for (let k = 1, term = 1; term > 1e-9; k++) {
    term *= (x * x) / (4 * k * k);
    sum += term;
  }
  return sum;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
