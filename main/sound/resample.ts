import { SAMPLE_RATE } from '../../native-io/audio/frames.ts';

// A Kaiser-windowed sinc, stated in samples and cycles of the lower of the two rates.
const HALF_WIDTH = 24;
const CUTOFF = 0.48;
const KAISER_BETA = 8.5;

/** Usual rates need fewer, and are exact. Odd ones take the phase just before their own. */
const MAX_PHASES = 4096;

interface Filter {
  readonly fromRate: number;
  readonly phases: number;
  /** A multiple of 4. */
  readonly taps: number;
  /** One row of taps for each phase. */
  readonly weights: Float32Array;
}

/** The files of a song nearly always share one rate. */
let lastFilter: Filter | undefined;

/** Converts each channel to the mixer's rate, with no shift in time. */
export function resample(channels: readonly Float32Array[], fromRate: number): Float32Array[] {
  if (fromRate === SAMPLE_RATE) return [...channels];

  const filter = lastFilter?.fromRate === fromRate ? lastFilter : designFilter(fromRate);
  lastFilter = filter;
  return channels.map((channel) => convolve(channel, filter));
}

function convolve(channel: Float32Array, filter: Filter): Float32Array {
  const { fromRate, phases, taps, weights } = filter;
  const padded = new Float32Array(channel.length + taps);
  padded.set(channel, taps / 2 - 1);
  const output = new Float32Array(Math.ceil((channel.length * SAMPLE_RATE) / fromRate));

  // The place in the source is `whole + remainder / SAMPLE_RATE`, in integers so that it never drifts.
  let whole = 0;
  let remainder = 0;
  for (let frame = 0; frame < output.length; frame++) {
    const row = (((remainder * phases) / SAMPLE_RATE) | 0) * taps;
    output[frame] = dotProduct(padded, whole, weights, row, taps);

    remainder += fromRate;
    whole += (remainder / SAMPLE_RATE) | 0;
    remainder %= SAMPLE_RATE;
  }
  return output;
}

/** Four terms at a time, which nearly halves the time that a song takes to resample. */
function dotProduct(a: Float32Array, i: number, b: Float32Array, j: number, count: number): number {
  let sum = 0;
  for (const end = i + count; i < end; i += 4, j += 4) {
    sum += a[i]! * b[j]! + a[i + 1]! * b[j + 1]! + (a[i + 2]! * b[j + 2]! + a[i + 3]! * b[j + 3]!);
  }
  return sum;
}

function designFilter(fromRate: number): Filter {
  const stretch = Math.max(1, fromRate / SAMPLE_RATE);
  const taps = 4 * Math.ceil((HALF_WIDTH * stretch) / 2);
  const exactPhases = SAMPLE_RATE / greatestCommonDivisor(fromRate, SAMPLE_RATE);
  const phases = Math.min(exactPhases, MAX_PHASES);

  const weights = new Float32Array(phases * taps);
  for (let phase = 0; phase < phases; phase++) {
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
