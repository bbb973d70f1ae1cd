import { SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';
import { designSincFilter } from '../../native-io/audio/stream/windowed-sinc.ts';
import { compileDotProduct, type DotProduct } from './dot-product.ts';

/** A sound passes through the filter's memory in windows of this size. */
const WINDOW_FRAMES = 8192;
const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

/** Its memory holds a window, and then the weights. */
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
  const { phases, taps, weights } = designSincFilter(fromRate, SAMPLE_RATE);
  const { memory, dot } = compileDotProduct(taps, WINDOW_FRAMES + weights.length);
  memory.set(weights, WINDOW_FRAMES);
  return { fromRate, phases, taps, memory, dot };
}
