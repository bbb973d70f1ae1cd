import { decay, gate, sweep } from '../synth/envelopes.ts';
import { filter } from '../synth/filters.ts';
import { noise, saw, sine, supersaw } from '../synth/oscillators.ts';
import { mono, stereo } from '../synth/sound.ts';
import type { Instrument } from './instrument.ts';

/** Wind and a siren that climb two octaves from the note. */
export const riser: Instrument = ({ hz, seconds, random }) =>
  stereo(seconds, () => {
    const hiss = noise(random);
    const siren = supersaw(3, 25, random);
    const wind = filter('band', 2);

    return (t) => {
      const progress = t / seconds;
      const source = hiss() + 0.35 * siren(sweep(progress, hz, 4 * hz));
      const level = (0.25 + 0.75 * progress) * gate(t, 0.01, seconds - 0.04, 0.04);
      return wind(source, sweep(progress, 500, 7000)) * level;
    };
  });

/** A deep hit and falling wind, for the moment the drums leave. */
export const impact: Instrument = ({ random }) =>
  stereo(2, () => {
    const boom = sine();
    const hiss = noise(random);
    const wind = filter('low', 1.5);

    return (t) => {
      const low = boom(38 + 70 * decay(t, 0.09)) * decay(t, 0.35);
      return low + 0.7 * wind(hiss(), sweep(t / 2, 7000, 250)) * decay(t, 0.5);
    };
  });

/** One push of a record that holds a sung "ah"; a higher note is a faster hand. */
export const recordScratch: Instrument = ({ hz, random }) => {
  const seconds = 0.17;
  const throat = saw();
  const hiss = noise(random);
  const [lowFormant, highFormant] = [filter('band', 3), filter('band', 4)];

  return mono(seconds, (t) => {
    const speed = 0.35 + 1.2 * Math.sin(Math.PI * (t / seconds) ** 0.6);
    const groove = throat(hz * speed) + 0.7 * hiss();
    const vowel = lowFormant(groove, 950 * speed) + highFormant(groove, 2300 * speed);
    return Math.tanh(2 * vowel) * gate(t, 0.002, seconds - 0.05, 0.05);
  });
};
