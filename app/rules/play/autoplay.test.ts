import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadChart } from '../../../main/charts/load-chart.ts';
import { CORPUS, hasCorpus } from '../chart/corpus.fixture.ts';
import { autoplayInput } from './autoplay.ts';
import { Engine } from './engine.ts';
import { setupOf } from './play.fixture.ts';
import { randomPlays, TIMINGS } from './random-play.fixture.ts';
import { RULE_SET_NAMES } from '../rule-sets/play-rules.ts';

function isFlaw(event) {
  if (event.kind === 'judgement') return event.grade !== 'pgreat';
  if (event.kind === 'hell-tick') return !event.isHeld;
  return event.kind !== 'sound';
}

function expectFullScore(chart, conditions) {
  const flaws = [];
  const engine = new Engine(chart, setupOf(chart, conditions), (event) => {
    if (isFlaw(event)) flaws.push(event);
  });
  engine.follow(autoplayInput(chart, conditions.timing), Infinity);

  expect(flaws.slice(0, 3), JSON.stringify(conditions)).toEqual([]);
  expect(engine.score.exScore).toBe(2 * engine.noteCount);
  expect(engine.lamp).toBe('full-combo');
}

it('autoplay gives a full score with no mine or empty POOR on any chart', () => {
  const property = fc.property(randomPlays, ({ chart, conditions }) => {
    expectFullScore(chart, conditions);
  });
  fc.assert(property, { seed: 20_260, numRuns: 500 });
});

describe.skipIf(!hasCorpus)('autoplay on real charts', () => {
  const expected = hasCorpus ? JSON.parse(readFileSync(join(CORPUS, 'expected.json'), 'utf8')) : {};
  const names = Object.keys(expected).filter((name) => expected[name].mode?.startsWith('beat-'));

  it.each(names)('%s', async (name) => {
    const { chart } = loadChart(join(CORPUS, name), () => 1);
    for (const rules of RULE_SET_NAMES) {
      for (const timing of TIMINGS.slice(0, 2)) expectFullScore(chart, { rules, timing });
    }
  });
});
