import { expect, it } from 'vitest';
import { clap, kick } from '../instruments/drums.ts';
import { reverb } from '../synth/effects.ts';
import { gainOf, peakOf, SAMPLE_RATE } from '../synth/sound.ts';
import { cuesOf } from './keysounds.ts';
import { masterKeysounds, mixDown } from './mastering.ts';
import { encodeOgg } from './ogg.ts';

const cues = cuesOf(
  { bpm: 240, swingTicks: 0, sections: { beat: { bars: 1, lines: { kick: 'xx', clap: '.x' } } } },
  {
    kick: { instrument: kick(50, 0.2, 2), levelDb: 0 },
    clap: { instrument: clap, levelDb: -6, effects: [reverb(0.3, 0.2)] },
  },
);

it('brings the sum of the keysounds to 1 dB under full scale', () => {
  expect(peakOf(mixDown(cues, masterKeysounds(cues, 240)))).toBeCloseTo(gainOf(-1), 4);
});

it('cuts a keysound when it starts again', () => {
  const kicks = cues.filter((cue) => cue.part === 'kick');
  const steady = new Float32Array(SAMPLE_RATE).fill(0.25);

  expect(peakOf(mixDown(kicks, new Map([[kicks[0].sound, [steady, steady]]])))).toBe(0.25);
});

it('makes the same bytes every time', () => {
  const encodeAll = () => [...masterKeysounds(cues, 240).values()].map(encodeOgg);
  expect(encodeAll()).toEqual(encodeAll());
});
