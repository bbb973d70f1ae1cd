import { SAMPLE_RATE } from '../../native-io/audio/frames.ts';
import { compileDotProduct, type DotProduct } from './dot-product.ts';

// A Kaiser-windowed sinc, stated in samples and cycles of the lower of the two rates.
const HALF_WIDTH = 24;
const CUTOFF = 0.48;
const KAISER_BETA = 8.5;

/** Usual rates need fewer, and are exact. Odd ones take the nearest. */
const MAX_PHASES = 4096;

/** A sound passes through the filter's memory in windows of this size. */
const WINDOW_FRAMES = 8192;
const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

/** Its memory holds a window, then one row of taps for each phase, and one more for rounding up. */
interface Filter extends DotProduct {
  readonly fromRate: number;
  readonly phases: number;
  /** A multiple of 4. */
  readonly taps: number;
}

/** The files of a song nearly always share one rate. */
let lastFilter: Filter | undefined;

/** Converts one or two channels to the mixer's rate, with no shift in time. */
export function resample(channels: readonly Float32Array[], fromRate: number): Float32Array[] {
  if (fromRate === SAMPLE_RATE) return [...channels];

  const filter = lastFilter?.fromRate === fromRate ? lastFilter : designFilter(fromRate);
  lastFilter = filter;

  return channels.map((channel) => convolve(channel, filter));
}

function convolve(source: Float32Array, filter: Filter): Float32Array {
  const { fromRate, phases, taps, memory, dot } = filter;
  const output = new Float32Array(Math.ceil((source.length * SAMPLE_RATE) / fromRate));
  const window = memory.subarray(0, WINDOW_FRAMES);
  const phasesPerRemainder = phases / SAMPLE_RATE;

  // The first tap is at `windowStart + whole + remainder / SAMPLE_RATE`, in integers that never drift.
  let windowStart = 1 - taps / 2;
  let whole = 0;
  let remainder = 0;
  fillWindow(window, source, windowStart);

  for (let frame = 0; frame < output.length; frame++) {
    if (whole + taps > WINDOW_FRAMES) {
      windowStart += whole;
      whole = 0;
      fillWindow(window, source, windowStart);
    }
    const phase = (remainder * phasesPerRemainder + 0.5) | 0;
    output[frame] = dot(whole * FLOAT_BYTES, (WINDOW_FRAMES + phase * taps) * FLOAT_BYTES);

    for (remainder += fromRate; remainder >= SAMPLE_RATE; remainder -= SAMPLE_RATE) whole++;
  }
  return output;
}

/** There is silence before the source and after it. */
function fillWindow(window: Float32Array, source: Float32Array, start: number): void {
  const part = source.subarray(Math.max(0, start), start + window.length);
  if (part.length < window.length) window.fill(0);
  window.set(part, Math.max(0, -start));
}

function designFilter(fromRate: number): Filter {
  const stretch = Math.max(1, fromRate / SAMPLE_RATE);
  const taps = 4 * Math.ceil((HALF_WIDTH * stretch) / 2);
  const exactPhases = SAMPLE_RATE / greatestCommonDivisor(fromRate, SAMPLE_RATE);
  const phases = Math.min(exactPhases, MAX_PHASES);

  const { memory, dot } = compileDotProduct(taps, WINDOW_FRAMES + (phases + 1) * taps);
  const weights = memory.subarray(WINDOW_FRAMES);
  for (let phase = 0; phase <= phases; phase++) {
    for (let tap = 0; tap < taps; tap++) {
      const distance = tap - (taps / 2 - 1) - phase / phases;
      weights[phase * taps + tap] = windowedSinc(distance / stretch) / stretch;
    }
  }
  return { fromRate, phases, taps, memory, dot };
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
