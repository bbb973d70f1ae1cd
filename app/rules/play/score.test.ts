import { describe, expect, it } from 'vitest';
import { chartOf, logOf, play, setupOf, tap } from './play.fixture.ts';
import { simulate } from './result.ts';
import { djLevel } from './score.ts';

const END_US = 60_000_000;

/** One note each second from the first on, and a press this far off each; null is no press. */
function resultOf(offsetsMs, conditions, endUs = END_US) {
  const measure = (index) => String(index + 1).padStart(3, '0');
  const notes = offsetsMs.map((_, index) => `#${measure(index)}11:01`);
  const chart = chartOf(['#TOTAL 100', ...notes].join('\n'));
  const taps = offsetsMs.map((ms, index) => (ms === null ? [] : tap((index + 1) * 1000 + ms)));
  const log = logOf(taps).filter(({ timeUs }) => timeUs <= endUs);
  return simulate(chart, setupOf(chart, conditions), log, endUs);
}

describe('a result', () => {
  it('counts EX score, combo, misses, FAST and SLOW', () => {
    expect(resultOf([0, -10, -25, 25, 100, -200, 5, null, 50, -400])).toMatchObject({
      noteCount: 10,
      counts: { pgreat: 3, great: 2, good: 2, bad: 1, poor: 2, emptyPoor: 1 },
      exScore: 8,
      maxCombo: 5,
      missCount: 4,
      slips: { fast: 2, slow: 3 },
      djLevel: 'D',
    });
  });

  it.each([
    ['normal', [100, 100, 100], 'full-combo'],
    ['assist-easy', [null, 0, 0], 'assist-easy'],
    ['easy', [null, 0, 0], 'easy'],
    ['normal', [null, 0, 0], 'normal'],
    ['hard', [null, 0, 0], 'hard'],
    ['ex-hard', [null, 0, 0], 'ex-hard'],
    ['assist-easy', [0, 0, null, null], 'assist-easy'],
    ['easy', [0, 0, null, null], 'failed'],
    ['ex-hard', [...Array(7).fill(null), 0], 'failed'],
  ])('on the %s gauge, %j earns the lamp %s', (gauge, offsetsMs, lamp) => {
    expect(resultOf(offsetsMs, { rules: 'beatoraja', gauge }).lamp).toBe(lamp);
  });

  it('is a failure when the player gives up, however full the gauge', () => {
    expect(resultOf([0, 0, 0], { gauge: 'hard' }, 2_500_000)).toMatchObject({
      lamp: 'failed',
      exScore: 4,
      missCount: 0,
    });
  });

  it('stops counting once a hard gauge is empty', () => {
    const result = resultOf([...Array(8).fill(null), 0], { gauge: 'ex-hard' });
    expect(result.counts).toMatchObject({ poor: 6, pgreat: 0 });
    expect(result.gaugeTrace.at(0)).toBe(1);
    expect(result.gaugeTrace.at(-1)).toBe(0);
  });

  it('has a hash that tells a microsecond apart', () => {
    const hashOf = (ms) => play('#00211:01', [tap(ms)]).engine.hash;
    expect(hashOf(2000)).not.toBe(hashOf(2000.001));
  });
});

it.each([
  [1600, 'AAA', 'AA'],
  [1400, 'AA', 'A'],
  [1200, 'A', 'B'],
  [1000, 'B', 'C'],
  [800, 'C', 'D'],
  [600, 'D', 'E'],
  [400, 'E', 'F'],
  [1800, 'AAA', 'AAA'],
  [1, 'F', 'F'],
])('on 900 notes an EX score of %i is %s, and one less is %s', (exScore, level, below) => {
  expect([djLevel(exScore, 900), djLevel(exScore - 1, 900)]).toEqual([level, below]);
});
