// A Kaiser-windowed sinc, stated in samples and cycles of the lower of two rates.
const HALF_WIDTH = 24;
const CUTOFF = 0.48;
const KAISER_BETA = 8.5;

/** Usual rates need fewer, and are exact. Odd ones take the nearest. */
const MAX_PHASES = 4096;

export interface SincFilter {
  readonly phases: number;
  /** A multiple of 4. In phase 0, the output falls on the input under tap `taps / 2 - 1`. */
  readonly taps: number;
  /** One row of taps for each phase, and one more for rounding up. */
  readonly weights: Float32Array;
}

export function designSincFilter(fromRate: number, toRate: number): SincFilter {
  const stretch = Math.max(1, fromRate / toRate);
  const taps = 4 * Math.ceil((HALF_WIDTH * stretch) / 2);
  const phases = Math.min(toRate / greatestCommonDivisor(fromRate, toRate), MAX_PHASES);

  const weights = new Float32Array((phases + 1) * taps);
  for (let phase = 0; phase <= phases; phase++) {
    for (let tap = 0; tap < taps; tap++) {
      const distance = tap - (taps / 2 - 1) - phase / phases;
      weights[phase * taps + tap] = windowedSinc(distance / stretch) / stretch;
    }
  }
  return { phases, taps, weights };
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
