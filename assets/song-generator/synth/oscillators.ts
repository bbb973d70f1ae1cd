import type { Random } from '../../../app/random.ts';
import { SAMPLE_RATE } from './sound.ts';

export const TAU = 2 * Math.PI;

/** Gives the next sample at a frequency that may change from one to the next. */
export type Oscillator = (hz: number) => number;

/** A sine whose phase another signal may bend, which is FM. */
export function sine(): (hz: number, bendRadians?: number) => number {
  let phase = 0;
  return (hz, bendRadians = 0) => {
    const sample = Math.sin(TAU * phase + bendRadians);
    phase += hz / SAMPLE_RATE;
    return sample;
  };
}

export function saw(startPhase = 0.5): Oscillator {
  let phase = startPhase;
  return (hz) => {
    const step = hz / SAMPLE_RATE;
    phase = (phase + step) % 1;
    return 2 * phase - 1 - edgeRounding(phase, step);
  };
}

/** PolyBLEP: rounds off the jump of a saw, which would otherwise alias. */
function edgeRounding(phase: number, step: number): number {
  if (phase < step) return -((1 - phase / step) ** 2);
  if (phase > 1 - step) return (1 + (phase - 1) / step) ** 2;
  return 0;
}

/** A `width` of 0.5 is a square. */
export function pulse(width: number): Oscillator {
  const leading = saw(0);
  const trailing = saw(width);
  return (hz) => leading(hz) - trailing(hz);
}

/** Saws detuned by up to `spreadCents` either way. */
export function supersaw(count: number, spreadCents: number, random: Random): Oscillator {
  const voices = Array.from({ length: count }, (_, index) => {
    const offset = (2 * (index + random())) / count - 1;
    return { next: saw(random()), ratio: centsRatio(offset * spreadCents) };
  });

  return (hz) => {
    let sum = 0;
    for (const { next, ratio } of voices) sum += next(hz * ratio);
    return sum / Math.sqrt(count);
  };
}

export function noise(random: Random): () => number {
  return () => 2 * random() - 1;
}

export function centsRatio(cents: number): number {
  return 2 ** (cents / 1200);
}

/** A factor on frequency. It sets in gradually, as a singer's does. */
export function vibrato(seconds: number, depthCents: number): number {
  const rateHz = 5.6;
  const onset = Math.min(1, (seconds / 0.45) ** 2);
  return centsRatio(depthCents * onset * Math.sin(TAU * rateHz * seconds));
}
