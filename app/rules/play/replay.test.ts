import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ENGINE_VERSION } from '../chart/engine-version.ts';
import { chartOf, eraAt, hold, logOf, setupOf, tap } from './play.fixture.ts';
import { randomPlays } from './random-play.fixture.ts';
import { formatReplay, toReplay } from './replay.ts';
import { simulate } from './result.ts';

const SEED = 20_260;

const resimulate = (chart, { setup, log, endUs }) => simulate(chart, setup, log, endUs);

function record(chart, conditions, log, endUs) {
  const replay = { setup: setupOf(chart, conditions), log, endUs };
  const { exScore, hash } = resimulate(chart, replay);
  return { ...replay, outcome: { exScore, hash } };
}

const CHART = chartOf('#LNMODE 3\n#00111:0102\n#00252:0101\n#003D1:0A');
const LOG = logOf([tap(1005), tap(1540), hold(2000, 2500, 1)]);

/** The JSON of a small replay, with the value at a dotted path replaced. */
function fileWith(path, value, conditions = {}) {
  const file = JSON.parse(formatReplay(record(CHART, conditions, LOG, 5e6)));
  const keys = path.split('.');
  keys.slice(0, -1).reduce((parent, key) => parent[key], file)[keys.at(-1)] = value;
  return file;
}

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [
    key,
    ...pathsIn(child).map((path) => `${key}.${path}`),
  ]);
}

describe('a replay', () => {
  it('comes back from its text with the same result, however early it was given up', () => {
    const property = fc.property(randomPlays, fc.nat(6e6), ({ chart, conditions, log }, endUs) => {
      const replay = record(chart, conditions, log, endUs);
      const read = toReplay(JSON.parse(formatReplay(replay)));

      expect(read.outcome).toEqual(replay.outcome);
      expect(resimulate(chart, read)).toMatchObject(replay.outcome);
    });
    fc.assert(property, { seed: SEED, numRuns: 100 });
  });

  it.each([
    ['log.0.0', 1_005_001],
    ['log.2.1', 3],
    ['log', []],
    ['setup.rules.judge.key.press.great.lateUs', 50_000],
    ['setup.rules.gauge.start', 50e6],
    ['setup.timing', eraAt(59)],
  ])('gives another hash once %s is %j', (path, value) => {
    const replay = toReplay(fileWith(path, value));
    expect(resimulate(CHART, replay).hash).not.toBe(replay.outcome.hash);
  });

  it.each([
    ['format', 'other', 'not a Vblank replay'],
    ['formatVersion', 2, 'a newer Vblank'],
    ['setup.engineVersion', ENGINE_VERSION + 1, 'a newer Vblank'],
    ['log.1.0', 0, 'at log: its entries are out of order'],
    ['log.1.1', 16, 'damaged at log.1.1'],
    ['log.1.2', 2, 'damaged at log.1.2'],
    ['log.1', null, 'damaged at log.1'],
    ['endUs', 1e300, 'damaged at endUs'],
    ['outcome', undefined, 'damaged at outcome'],
    ['setup.rules.gauge.change.bad', undefined, 'damaged at setup.rules.gauge.change.bad'],
    ['setup.timing', { ...eraAt(60), frameUs: 0 }, 'damaged at setup.timing.frameUs'],
  ])('is refused when %s is %j', (path, value, message) => {
    expect(() => toReplay(fileWith(path, value))).toThrow(message);
  });

  it.each([[null], [[]], ['text'], [{}]])('is not made of %j', (json) => {
    expect(() => toReplay(json)).toThrow('not a Vblank replay');
  });

  it('with any value damaged is refused clearly, or runs to its end', () => {
    const conditions = { rules: 'lr2', gauge: 'hard', timing: eraAt(59.95) };
    const values = [
      null,
      'x',
      {},
      0,
      -1,
      0.5,
      999,
      Number.MAX_SAFE_INTEGER,
      Number.MIN_SAFE_INTEGER,
    ];
    const outcomeOf = (file) => {
      try {
        return resimulate(CHART, toReplay(file)).hash;
      } catch (error) {
        return error.message;
      }
    };

    for (const path of pathsIn(fileWith('endUs', 0, conditions))) {
      for (const value of values) {
        const outcome = outcomeOf(fileWith(path, value, conditions));
        expect(outcome, path).toMatch(/^[0-9a-f]{16}$|damaged at \w|Vblank/);
      }
    }
  });
});
