import { expect, it } from 'vitest';
import { densityOf } from './density.ts';

const stream = (seconds: number, gapUs: number, chord = 1) =>
  Array.from({ length: ((seconds * 1e6) / gapUs) * chord }, (_, at) => ({
    timeUs: Math.floor(at / chord) * gapUs,
  }));

it.each([4, 8, 17, 95])('is flat for an even 8 notes a second over %d s', (seconds) => {
  for (const notes of [stream(seconds, 125_000), stream(seconds, 500_000, 4)])
    expect(new Set(densityOf(notes, notes.at(-1).timeUs, 48))).toEqual(new Set([8]));
});

it('is empty in a rest', () => {
  const notes = [...stream(10, 125_000), { timeUs: 40e6 }];
  expect(densityOf(notes, 40e6, 4)).toEqual([8, 0, 0, 0]);
});
