import { expect, it } from 'vitest';
import { arrange } from './arrangement.ts';

it('delays every second sixteenth by the swing', () => {
  const sections = { verse: { bars: 1, lines: { hat: 'xxxx............' } } };
  const strokes = arrange({ bpm: 120, swingTicks: 4, sections });

  expect(strokes.map((stroke) => stroke.tick)).toEqual([192, 208, 216, 232]);
});

it('follows the empty first bar, a change of tempo and a stop', () => {
  const sections = {
    slow: { bars: 1, bpm: 60, stopBeats: 3, lines: { kick: 'xx' } },
    after: { bars: 1, lines: { kick: 'xx' } },
  };
  const strokes = arrange({ bpm: 120, swingTicks: 0, sections });

  expect(strokes.map((stroke) => stroke.startSeconds)).toEqual([2, 7, 9, 11]);
});
