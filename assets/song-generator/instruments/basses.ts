import { decay, gate, sweep } from '../synth/envelopes.ts';
import { filter } from '../synth/filters.ts';
import { centsRatio, saw, sine, TAU } from '../synth/oscillators.ts';
import { mono, stereo } from '../synth/sound.ts';
import type { Instrument } from './instrument.ts';

/** Short enough to fit three between two kicks. */
export const rollingBass: Instrument = ({ hz }) => {
  const [edge, sub] = [saw(0), sine()];
  const tone = filter('low', 1.4);

  return mono(0.115, (t) => {
    const growl = tone(edge(hz), 320 + 2600 * decay(t, 0.03));
    return Math.tanh(1.4 * (growl - 0.45 * sub(hz))) * gate(t, 0.002, 0.075, 0.04);
  });
};

/** Two saws beating against each other through distortion, over a steady sub. */
export const reese: Instrument = ({ hz, seconds }) =>
  stereo(seconds + 0.02, (channel) => {
    const [sharp, flat, sub] = [saw(0.3), saw(0.45 + 0.1 * channel), sine()];
    const [tone, thin] = [filter('low', 1.8), filter('high')];

    return (t) => {
      const beating = sharp(2 * hz * centsRatio(21)) + flat(2 * hz * centsRatio(-21));
      const cutoffHz = 900 + 1800 * decay(t, 0.12) + 900 * Math.sin((Math.PI * t) / seconds);
      const snarl = thin(tone(Math.tanh(2 * beating), cutoffHz), 130);
      return Math.tanh(0.7 * snarl + 1.2 * sub(hz)) * gate(t, 0.004, seconds - 0.02, 0.04);
    };
  });

/** FM through a resonant filter that opens and closes `wobbles` times, like a mouth. */
export function growl(wobbles: number): Instrument {
  return ({ hz, seconds }) =>
    stereo(seconds, (channel) => {
      const [carrier, modulator, sub] = [sine(), sine(), sine()];
      const mouth = filter('low', 3.5);

      return (t) => {
        const open = 0.5 - 0.5 * Math.cos(TAU * wobbles * (t / seconds) ** 0.7);
        const throat = carrier(2 * hz, (2 + 7 * open) * modulator(3 * hz + 0.8 * channel));
        const voice = mouth(throat, sweep(open, 350, 3200));
        return Math.tanh(0.85 * voice + 1.2 * sub(hz)) * gate(t, 0.003, seconds - 0.03, 0.03);
      };
    });
}

/** A round, plucked string. */
export const fingerBass: Instrument = ({ hz, seconds }) => {
  const [string, finger, octave] = [sine(), sine(), sine()];

  return mono(seconds + 0.02, (t) => {
    const plucked = string(hz, (0.8 + 2.4 * decay(t, 0.06)) * finger(hz));
    const level = decay(t, 0.7) * gate(t, 0.003, seconds - 0.04, 0.06);
    return Math.tanh(1.3 * (plucked + 0.3 * octave(2 * hz))) * level;
  });
};
