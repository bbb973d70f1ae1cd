import { decay, gate } from '../synth/envelopes.ts';
import { filter } from '../synth/filters.ts';
import { noise, pulse, sine } from '../synth/oscillators.ts';
import { mono, stereo } from '../synth/sound.ts';
import type { Instrument } from './instrument.ts';

/** A sine that dives to `restHz`, with a click on top. */
export function kick(restHz: number, seconds: number, drive: number): Instrument {
  return ({ random }) => {
    const body = sine();
    const hiss = noise(random);
    const beater = filter('band');

    return mono(seconds, (t) => {
      const hz = restHz + 130 * decay(t, 0.026) + 700 * decay(t, 0.003);
      const click = 0.7 * beater(hiss(), 3800) * decay(t, 0.006);
      return Math.tanh(drive * (body(hz) + click) * gate(t, 0.0004, 0.2 * seconds, 0.8 * seconds));
    });
  };
}

export function snare(shellHz: number, ringSeconds: number): Instrument {
  return ({ random }) => {
    const [shell, overtone] = [sine(), sine()];
    const hiss = noise(random);
    const [thin, soften] = [filter('high'), filter('low')];

    return mono(6 * ringSeconds, (t) => {
      const hz = shellHz * (1 + 0.6 * decay(t, 0.008));
      const drum = (shell(hz) + 0.4 * overtone(1.72 * hz)) * decay(t, 0.6 * ringSeconds);
      const wires = soften(thin(hiss(), 1100), 7500) * decay(t, ringSeconds);
      return Math.tanh(1.5 * (drum + 1.4 * wires));
    });
  };
}

/** A snare tuned to the note, for rolls that climb. */
export const tunedSnare: Instrument = (tone) => snare(tone.hz, 0.035)(tone);

export const tom: Instrument = ({ hz, random }) => {
  const skin = sine();
  const hiss = noise(random);
  const stick = filter('band');

  return mono(0.4, (t) => {
    const body = skin(hz * (1 + 0.7 * decay(t, 0.03))) * decay(t, 0.08);
    return Math.tanh(1.6 * (body + stick(hiss(), 2200) * decay(t, 0.012)));
  });
};

/** Three hands a little apart, then the room. */
export const clap: Instrument = ({ random }) =>
  stereo(0.3, () => {
    const handGap = 0.009;
    const lastHand = 2 * handGap;
    const hiss = noise(random);
    const palms = filter('band', 1.1);

    return (t) => {
      const level = t < lastHand ? decay(t % handGap, 0.004) : decay(t - lastHand, 0.05);
      return Math.tanh(5 * palms(hiss(), 1500) * level);
    };
  });

/** Squares at clashing frequencies, as analogue drum machines make metal. */
const METAL_HZ = [211, 317, 379, 523, 557, 811];

/** Anything from a closed hi-hat (short, high cut) to a crash (long, low cut). */
export function cymbal(ringSeconds: number, lowCutHz: number, metal: number): Instrument {
  return ({ random }) =>
    stereo(5 * ringSeconds, (channel) => {
      const plates = METAL_HZ.map((hz) => ({ hz: hz * (2 + 0.01 * channel), next: pulse(0.5) }));
      const hiss = noise(random);
      const [thin, thinAgain, soften] = [filter('high'), filter('high'), filter('low')];

      return (t) => {
        const clang = plates.reduce((sum, { hz, next }) => sum + next(hz), 0);
        const bright = thinAgain(thin(metal * clang + hiss(), lowCutHz), lowCutHz);
        const topHz = 7000 + 6000 * decay(t, 2 * ringSeconds);
        return Math.tanh(1.5 * soften(bright, topHz)) * decay(t, ringSeconds);
      };
    });
}

export const shaker: Instrument = ({ random }) => {
  const hiss = noise(random);
  const beads = filter('band', 1.6);
  return mono(0.09, (t) => beads(hiss(), 6800) * gate(t, 0.008, 0.012, 0.075));
};
