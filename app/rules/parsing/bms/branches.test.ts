import { describe, expect, it } from 'vitest';
import { bms } from '../../chart/chart.fixture.ts';
import { parseChart } from '../parse-chart.ts';

/** Words stand for lines: `IF_1` is `#IF 1`, and a lower-case word marks its branch. */
function source(words) {
  const line = (word) => (/^[a-z]/.test(word) ? `#SUBTITLE ${word}` : `#${word.replace('_', ' ')}`);
  return [...words.split(/\s+/).map(line), '#00111:01'].join('\n');
}

const taken = (words, ...draws) => bms(source(words), draws).info.subtitles.join(' ');

describe('#RANDOM', () => {
  it('takes one branch of #IF, #ELSEIF and #ELSE', () => {
    const chart = 'RANDOM_3 IF_1 a ELSEIF_2 b ELSEIF_2 never ELSE c ENDIF always ENDRANDOM';
    expect([1, 2, 3].map((n) => taken(chart, n))).toEqual(['a always', 'b always', 'c always']);
  });

  it.each(['ENDRANDOM', 'x'])('returns to the outer draw after an inner one, with %s', (end) => {
    const chart = `RANDOM_2 IF_1 RANDOM_2 IF_1 a ENDIF IF_2 b ENDIF ${end} ENDIF IF_2 c ENDIF`;
    expect(taken(chart, 1, 2).replace(' x', '')).toBe('b');
    expect(taken(chart, 2, 1)).toBe('c');
  });

  it('replaces the last draw outside any #IF, however often', () => {
    const chart = bms(source('RANDOM_2 IF_2 a ENDIF '.repeat(500).trim()), [1, 2]);
    expect(chart.info.subtitles).toEqual(['a']);
    expect(chart.warnings).toEqual([]);
  });

  it('draws only for the blocks it reaches, and records the draws', () => {
    const calls = [];
    const text = source('RANDOM_2 IF_1 RANDOM_9 ENDIF SETRANDOM_4 IF_4 SWITCH_5 ENDSW ENDIF');
    const chart = parseChart(text, 'bms', (range, index) => (calls.push([range, index]), range));

    expect(calls.flat()).toEqual([2, 0, 5, 1]);
    expect(chart.draws).toEqual([2, 5]);
  });

  it('reads the slips of real charts', () => {
    expect(taken('RONDAM_2 IF1 a END_IF IF_2 b IFEND c', 2)).toBe('b c');
  });

  it('takes a second #IF on one draw as a forgotten #ENDIF', () => {
    const chart = bms(source('RANDOM_2 IF_1 a IF_2 b ENDIF'), [2]);
    expect(chart.info.subtitles).toEqual(['b']);
    expect(chart.warnings).toEqual(['line 2: #IF is never closed']);
  });

  it('names stray and malformed commands', () => {
    expect(bms(source('ENDIF IF_1 ENDIF RANDOM_0 SKIP')).warnings).toEqual([
      'line 1: #ENDIF has no #IF',
      'line 2: #IF has no #RANDOM',
      'line 4: #RANDOM needs a whole number from 1, not "0"',
      'line 5: #SKIP has no #SWITCH',
    ]);
  });

  it('nests 64 deep and refuses more', () => {
    expect(taken(`${'RANDOM_1 IF_1 '.repeat(64)}a`)).toBe('a');
    expect(() => taken(`${'RANDOM_1 IF_1 '.repeat(65)}a`)).toThrow('128 nested blocks at line 129');
  });
});

describe('#SWITCH', () => {
  it('falls through until #SKIP, and takes #DEF if no case matched', () => {
    const chart = 'SWITCH_4 CASE_1 a CASE_2 b SKIP CASE_3 c SKIP DEF d ENDSW e';
    expect([1, 2, 3, 4].map((n) => taken(chart, n))).toEqual(['a b e', 'b e', 'c e', 'd e']);
  });

  it('obeys a #SKIP only in a branch that is taken', () => {
    const chart = 'SETSWITCH_2 CASE_2 a RANDOM_2 IF_1 SKIP b ENDIF CASE_3 c ENDSW';
    expect([1, 2].map((n) => taken(chart, n))).toEqual(['a', 'a c']);
  });

  it('nests, and stays shut inside a skipped case', () => {
    const chart = 'SWITCH_2 CASE_1 SWITCH_2 CASE_1 a SKIP DEF b ENDSW c SKIP CASE_2 d ENDSW';
    expect([taken(chart, 1, 2), taken(chart, 2)]).toEqual(['b c', 'd']);
  });
});
