import { describe, expect, it } from 'vitest';
import { Gauge } from './gauge.ts';
import { GRADES } from '../rule-sets/grade.ts';
import { GAUGE_KINDS, PERCENT, RULE_SET_NAMES } from '../rule-sets/play-rules.ts';
import { RULE_SETS } from '../rule-sets/resolve-rules.ts';

const NO_TOTAL = { kind: 'default' };
const totalOf = (value) => ({ kind: 'absolute', value });

function gaugeOf(rules, kind, noteCount = 1000, total = totalOf(300)) {
  return new Gauge(RULE_SETS[rules].gauge(kind, noteCount, total));
}

/** What one judgement does to a gauge that stands at `percent`. */
function changeOf(gauge, grade, percent = 60) {
  gauge.level = Math.round(percent * PERCENT);
  gauge.apply({ kind: 'judgement', grade });
  return gauge.level / PERCENT - percent;
}

describe('a gauge on 1000 notes with #TOTAL 300', () => {
  it.each([
    ['iidx', 'assist-easy', [0.46, 0.46, 0.23, -1.6, -4.8, -1.6]],
    ['iidx', 'easy', [0.46, 0.46, 0.23, -1.6, -4.8, -1.6]],
    ['iidx', 'normal', [0.46, 0.46, 0.23, -2, -6, -2]],
    ['iidx', 'hard', [0.16, 0.16, 0, -5, -9, -5]],
    ['iidx', 'ex-hard', [0.16, 0.16, 0, -10, -18, -10]],
    ['lr2', 'assist-easy', [0.36, 0.36, 0.18, -3.2, -4.8, -1.6]],
    ['lr2', 'easy', [0.36, 0.36, 0.18, -3.2, -4.8, -1.6]],
    ['lr2', 'normal', [0.3, 0.3, 0.15, -4, -6, -2]],
    ['lr2', 'hard', [0.1, 0.1, 0.05, -6, -10, -2]],
    ['lr2', 'ex-hard', [0.1, 0.1, 0.05, -12, -20, -2]],
    ['beatoraja', 'assist-easy', [0.3, 0.3, 0.15, -1.5, -3, -0.5]],
    ['beatoraja', 'easy', [0.3, 0.3, 0.15, -1.5, -4.5, -1]],
    ['beatoraja', 'normal', [0.3, 0.3, 0.15, -3, -6, -2]],
    ['beatoraja', 'hard', [0.15, 0.12, 0.03, -5, -10, -5]],
    ['beatoraja', 'ex-hard', [0.15, 0.06, 0, -8, -16, -8]],
  ])('%s %s moves by %j', (rules, kind, expected) => {
    const changes = GRADES.map((grade) => changeOf(gaugeOf(rules, kind), grade));
    expect(changes).toEqual(expected.map((percent) => expect.closeTo(percent, 5)));
  });

  it.each([
    ['iidx', 'hard', 30.01, -5],
    ['iidx', 'hard', 30, -2.5],
    ['iidx', 'ex-hard', 30, -10],
    ['lr2', 'hard', 32, -6],
    ['lr2', 'hard', 31.99, -3.6],
    ['beatoraja', 'hard', 50, -5],
    ['beatoraja', 'hard', 49.99, -4],
    ['beatoraja', 'hard', 39.99, -3.5],
    ['beatoraja', 'hard', 29.99, -3],
    ['beatoraja', 'hard', 19.99, -2.5],
    ['beatoraja', 'hard', 9.99, -2],
  ])('%s %s at %d loses %d to a BAD', (rules, kind, percent, expected) => {
    expect(changeOf(gaugeOf(rules, kind), 'bad', percent)).toBeCloseTo(expected, 5);
  });
});

describe('the size of a chart', () => {
  it.each([
    ['iidx', 'normal', 100, NO_TOTAL, 2.6],
    ['iidx', 'normal', 338, NO_TOTAL, 0.76],
    ['iidx', 'normal', 500, NO_TOTAL, 0.66],
    ['iidx', 'normal', 2000, totalOf(9999), 0.28],
    ['lr2', 'normal', 200, NO_TOTAL, 192 / 200],
    ['lr2', 'normal', 500, NO_TOTAL, 256 / 500],
    ['lr2', 'normal', 1000, NO_TOTAL, 352 / 1000],
    ['beatoraja', 'normal', 200, NO_TOTAL, 260 / 200],
    ['beatoraja', 'normal', 1000, NO_TOTAL, 0.460909],
    ['beatoraja', 'normal', 200, { kind: 'percent', value: 50 }, 130 / 200],
    ['beatoraja', 'hard', 1000, totalOf(200), 0.08],
    ['beatoraja', 'ex-hard', 1000, totalOf(150), 0],
  ])('%s %s with %i notes and %j gains %d', (rules, kind, noteCount, total, expected) => {
    expect(changeOf(gaugeOf(rules, kind, noteCount, total), 'pgreat')).toBeCloseTo(expected, 5);
  });

  it.each([
    [2000, 240, 1],
    [2000, 239, 10 / 9],
    [2000, 160, 2],
    [2000, 80, 10],
    [750, 300, 1.5],
    [500, 300, 2],
    [250, 300, 3],
    [125, 300, 4],
    [60, 300, 5],
    [20, 300, 10],
    [5, 300, 10],
    [250, 160, 3],
  ])("LR2's hard damage with %i notes and #TOTAL %i is %d times", (noteCount, total, factor) => {
    const gauge = gaugeOf('lr2', 'hard', noteCount, totalOf(total));
    expect(changeOf(gauge, 'bad', 100)).toBeCloseTo(-6 * factor, 5);
  });
});

describe.each(RULE_SET_NAMES)('the ends of a gauge in %s', (rules) => {
  it('starts at 22 or 20, and the hard ones at 100', () => {
    const low = rules === 'iidx' ? 22 : 20;
    const starts = GAUGE_KINDS.slice(0, -1).map((kind) => gaugeOf(rules, kind).level / PERCENT);
    expect(starts).toEqual([low, low, low, 100, 100]);
  });

  it.each([
    ['assist-easy', 60],
    ['easy', 80],
    ['normal', 80],
  ])('%s clears at %i, and stays between 2 and 100', (kind, percent) => {
    const gauge = gaugeOf(rules, kind);
    const clearsAt = (level) => Object.assign(gauge, { level }).isClear;

    expect([percent * PERCENT - 1, percent * PERCENT].map(clearsAt)).toEqual([false, true]);
    expect(changeOf(gauge, 'pgreat', 100)).toBe(0);
    expect(changeOf(gauge, 'poor', 3)).toBe(-1);
    expect(gauge.hasFailed).toBe(false);
  });

  it.each(['hard', 'ex-hard'])('%s fails at 0, or in LR2 under 2', (kind) => {
    const failsWhenLeftAt = (percent) => {
      const gauge = gaugeOf(rules, kind);
      gauge.apply({ kind: 'mine', damagePercent: 100 - percent });
      return gauge.hasFailed;
    };
    expect([2, 1.99, 0].map(failsWhenLeftAt)).toEqual([false, rules === 'lr2', true]);
  });
});
