import { decay, gate } from '../synth/envelopes.ts';
import { filter } from '../synth/filters.ts';
import { centsRatio, pulse, saw, supersaw, TAU, vibrato } from '../synth/oscillators.ts';
import { mono, stereo } from '../synth/sound.ts';
import type { Instrument } from './instrument.ts';

/** Wide saws an octave apart around a plain one, which keeps the pitch clear. */
export const anthemLead: Instrument = ({ hz, seconds, random }) =>
  stereo(seconds + 0.1, () => {
    const [upper, lower, centre] = [supersaw(7, 26, random), supersaw(5, 18, random), saw()];
    const tone = filter('low', 0.9);

    return (t) => {
      const sung = hz * vibrato(t, 12);
      const stack = upper(sung) + 0.65 * lower(sung / 2) + 0.6 * centre(sung);
      const level = (0.7 + 0.3 * decay(t, 0.12)) * gate(t, 0.003, seconds - 0.02, 0.12);
      return Math.tanh(0.7 * tone(stack, 5000 + 6000 * decay(t, 0.15))) * level;
    };
  });

/** A square and a saw through a singing filter, sliding up into each note. */
export const acidLead: Instrument = ({ hz, seconds }) =>
  stereo(seconds + 0.06, (channel) => {
    const [hollow, edge] = [pulse(0.5), saw()];
    const tone = filter('low', 2.2);

    return (t) => {
      const sung = hz * vibrato(t, 22) * centsRatio(-120 * decay(t, 0.014));
      const stack = 0.6 * hollow(sung / 2) + edge(sung * centsRatio(7 * channel));
      const voiced = Math.tanh(tone(stack, 3 * hz + 5000 * decay(t, 0.13)));
      return voiced * (0.75 + 0.25 * decay(t, 0.1)) * gate(t, 0.003, seconds - 0.02, 0.08);
    };
  });

/** A filter that snaps shut from `openHz`. */
export function pluck(openHz: number, ringSeconds: number): Instrument {
  return ({ hz, random }) =>
    stereo(5 * ringSeconds, () => {
      const [strings, hollow] = [supersaw(3, 14, random), pulse(0.5)];
      const tone = filter('low', 1.6);

      return (t) => {
        const cutoffHz = 1.5 * hz + openHz * decay(t, 0.6 * ringSeconds);
        const level = decay(t, ringSeconds) * gate(t, 0.001, 4 * ringSeconds, ringSeconds);
        return Math.tanh(tone(strings(hz) + 0.5 * hollow(hz), cutoffHz)) * level;
      };
    });
}

export function pad(cutoffHz: number): Instrument {
  return ({ hz, seconds, random }) =>
    stereo(seconds + 0.3, (channel) => {
      const strings = supersaw(5, 16, random);
      const tone = filter('low');

      return (t) => {
        const drift = 1 + 0.25 * channel * Math.sin(TAU * 0.4 * t);
        return tone(strings(hz), cutoffHz * drift) * gate(t, 0.03, seconds - 0.05, 0.35);
      };
    });
}

/** The narrow pulse of an old console, with a small scoop into each note. */
export const chipLead: Instrument = ({ hz, seconds }) => {
  const wave = pulse(0.25);
  const tone = filter('low');

  return mono(seconds + 0.04, (t) => {
    const bent = hz * vibrato(t, 30) * centsRatio(-70 * decay(t, 0.012));
    const level = (0.65 + 0.35 * decay(t, 0.07)) * gate(t, 0.002, seconds - 0.02, 0.06);
    return tone(wave(bent), 5500) * level;
  });
};

/** A short blast from a horn section. */
export const brass: Instrument = ({ hz, random }) =>
  stereo(0.3, () => {
    const horns = supersaw(3, 10, random);
    const bell = filter('low', 1.2);

    return (t) => {
      const breath = gate(t, 0.022, 0.04, 0.4);
      const blown = bell(horns(hz * centsRatio(-50 * decay(t, 0.02))), hz + 4800 * breath);
      return Math.tanh(1.4 * blown) * gate(t, 0.005, 0.17, 0.13);
    };
  });
