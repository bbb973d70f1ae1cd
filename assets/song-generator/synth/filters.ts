import { SAMPLE_RATE } from './sound.ts';

/** Gives the next sample at a cutoff that may change from one to the next. */
export type Filter = (input: number, cutoffHz: number) => number;

const MAX_CUTOFF_HZ = 0.45 * SAMPLE_RATE;

/** A two-pole state-variable filter in trapezoidal form, which stays stable under fast sweeps. */
export function filter(pass: 'low' | 'band' | 'high', resonance = Math.SQRT1_2): Filter {
  const damping = 1 / resonance;
  let bandState = 0;
  let lowState = 0;

  return (input, cutoffHz) => {
    const gain = Math.tan((Math.PI * Math.min(cutoffHz, MAX_CUTOFF_HZ)) / SAMPLE_RATE);
    const high = (input - (damping + gain) * bandState - lowState) / (1 + gain * (damping + gain));
    const band = gain * high + bandState;
    const low = gain * band + lowState;
    bandState = gain * high + band;
    lowState = gain * band + low;

    if (pass === 'band') return band * damping;
    return pass === 'low' ? low : high;
  };
}
