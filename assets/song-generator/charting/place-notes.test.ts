import { expect, it } from 'vitest';
import { laneName } from '../../../app/rules/chart/lanes.ts';
import { cuesOf } from '../audio/keysounds.ts';
import { shaker } from '../instruments/drums.ts';
import { keys, right, scratch } from './chart-plan.ts';
import { placeNotes } from './place-notes.ts';
import { LIMITS } from './playability.ts';

function place(lines, assignments, { limits = LIMITS.hyper, bars = 1 } = {}) {
  const player = { instrument: shaker, levelDb: 0 };
  const score = { bpm: 120, swingTicks: 0, sections: { verse: { bars, lines } } };
  const cues = cuesOf(score, { lead: player, drum: player });
  return placeNotes(cues, { level: 1, sections: { verse: assignments } }, limits);
}

const lanesOf = (notes) => notes.map((note) => laneName(note.lane)).join(' ');

it('moves the hand with the melody', () => {
  const notes = place({ lead: 'c4 e4 g4 c5 g4 e4 c4 .' }, [keys('lead', '1234567')]);
  expect(lanesOf(notes)).toBe('1:1 1:3 1:5 1:7 1:5 1:3 1:1');
});

it('gives a phrase the same pattern when it returns', () => {
  const lead = 'c4 d4 e4 f4 g4 a4 b4 c5 | d5 b4 g4 e4';
  const notes = place({ lead }, [keys('lead', '34567')], { bars: 4 });

  expect(notes).toHaveLength(24);
  expect(lanesOf(notes.slice(12))).toBe(lanesOf(notes.slice(0, 12)));
});

it('turns a fast repeat into a trill, or thins it if there is one key', () => {
  const lines = { drum: 'xxx.............' };

  expect(lanesOf(place(lines, [keys('drum', '13')]))).toBe('1:1 1:3 1:1');
  expect(lanesOf(place(lines, [keys('drum', '1')]))).toBe('1:1 1:1');
});

it('spreads the top notes of a chord', () => {
  const notes = place({ lead: 'c4+e4+g4' }, [keys('lead', '567', { voices: 2 })]);

  expect(lanesOf(notes)).toBe('1:5 1:7');
  expect(notes.map((note) => note.cue.pitches)).toEqual([[64], [67]]);
});

it('keeps a scratching hand off its keys in doubles, and leaves the other free', () => {
  const lines = { drum: 'x.', lead: 'c4 c4 c4 c4' };
  const backspin = scratch('drum', { holdBeats: 2 });
  const options = { limits: LIMITS.double };

  expect(lanesOf(place(lines, [backspin, keys('lead', '1')], options))).toBe('1:S 1:1');
  expect(place(lines, [backspin, right(keys('lead', '1'))], options)).toHaveLength(5);
});

it('refuses an assignment that selects nothing', () => {
  expect(() => place({ drum: 'x...' }, [keys('drum', '1', { on: '.x..' })])).toThrow(
    'No "drum" to play in "verse"',
  );
});
