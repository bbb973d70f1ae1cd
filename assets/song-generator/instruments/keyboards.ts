import { decay, gate } from '../synth/envelopes.ts';
import { centsRatio, sine, TAU } from '../synth/oscillators.ts';
import { stereo } from '../synth/sound.ts';
import type { Instrument } from './instrument.ts';

/** Two FM pairs: one barks and mellows, the other is the ping of the tine. */
export const electricPiano: Instrument = ({ hz, seconds }) =>
  stereo(seconds + 0.1, (channel) => {
    const [body, bark, tine, ping] = [sine(), sine(), sine(), sine()];
    const tuned = hz * centsRatio(3 * channel);

    return (t) => {
      const warm = body(tuned, (0.7 + 1.7 * decay(t, 0.22)) * bark(tuned));
      const bright = tine(hz, 1.2 * decay(t, 0.03) * ping(11 * hz)) * decay(t, 0.2);
      const tremolo = 1 + 0.2 * channel * Math.sin(TAU * 4.2 * t);
      return (warm + 0.35 * bright) * tremolo * decay(t, 1.2) * gate(t, 0.002, seconds, 0.1);
    };
  });

/** Glass struck by FM, over a pure fundamental. */
export const bell: Instrument = ({ hz }) =>
  stereo(1.1, (channel) => {
    const [fundamental, glass, strike] = [sine(), sine(), sine()];

    return (t) => {
      const shimmer = glass(hz * centsRatio(5 * channel), 2 * decay(t, 0.16) * strike(3 * hz));
      return (0.6 * fundamental(hz) + shimmer) * decay(t, 0.33) * gate(t, 0.001, 0.7, 0.4);
    };
  });

/** The modes of a tuned metal bar; the higher die sooner. */
const BAR_MODES = [
  { ratio: 1, level: 1, ringSeconds: 0.38 },
  { ratio: 2, level: 0.12, ringSeconds: 0.2 },
  { ratio: 4, level: 0.45, ringSeconds: 0.11 },
  { ratio: 10, level: 0.14, ringSeconds: 0.025 },
];

export const vibraphone: Instrument = ({ hz }) =>
  stereo(0.8, (channel) => (t) => {
    let sum = 0;
    for (const { ratio, level, ringSeconds } of BAR_MODES) {
      sum += level * Math.sin(TAU * hz * ratio * t) * decay(t, ringSeconds);
    }
    const motor = 1 + 0.22 * Math.sin(TAU * 5.5 * t + channel);
    return sum * motor * gate(t, 0.001, 0.3, 0.5);
  });
