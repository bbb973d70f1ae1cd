import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { over, parseLine, TICKS_PER_BAR } from './notation.ts';

describe('parseLine', () => {
  it('reads notes, chords, rests and ties across a bar line', () => {
    expect(parseLine('c4 . bb3+f#3 - | - a4', 2)).toEqual([
      { tick: 0, lengthTicks: 48, pitches: [60], soft: false },
      { tick: 96, lengthTicks: 192, pitches: [54, 58], soft: false },
      { tick: 288, lengthTicks: 96, pitches: [69], soft: false },
    ]);
  });

  it('repeats any drum bar with a stroke on each hit', () => {
    const bar = fc.array(fc.constantFrom('x', 'o', '.'), { minLength: 16, maxLength: 16 });

    fc.assert(
      fc.property(bar, (steps) => {
        const read = Array(32).fill('.');
        for (const { tick, soft } of parseLine(steps.join(''), 2)) {
          read[tick / (TICKS_PER_BAR / 16)] = soft ? 'o' : 'x';
        }
        expect(read).toEqual([...steps, ...steps]);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['x | x | x', '3 bars do not fill 4'],
    ['x.x.x', 'cannot have 5 steps'],
    ['c4 . - .', 'tie in bar 1 follows no note'],
    ['h4', '"h4" is not a note name'],
  ])('refuses %s', (line, message) => {
    expect(() => parseLine(line, 4)).toThrow(message);
  });
});

it('plays a figure over each chord', () => {
  const chords = [{ triad: 'c4 e4 g4' }, { triad: 'a3 c4 e4' }];
  expect(over(chords, 'triad', '3 . * -')).toBe('g4 . c4+e4+g4 - | e4 . a3+c4+e4 -');
});
