import fc from 'fast-check';
import { expect, it } from 'vitest';
import { oddCharts } from '../parsing/odd-charts.fixture.ts';
import { runs } from '../../fuzz.fixture.ts';
import { MODERN_TIMING } from '../timing/play-timing.ts';
import { autoplayInput } from './autoplay.ts';
import { eraAt, setupOf } from './play.fixture.ts';
import { simulate } from './result.ts';
import { RULE_SET_NAMES } from '../rule-sets/play-rules.ts';

const conditions = fc.record({
  rules: fc.constantFrom(...RULE_SET_NAMES),
  timing: fc.constantFrom(MODERN_TIMING, eraAt(59.95)),
});

it('judges every note of a chart with any tempos, stops and lengths, played or not', () => {
  const property = fc.property(oddCharts, conditions, fc.boolean(), (chart, under, isPlayed) => {
    const log = isPlayed ? autoplayInput(chart, under.timing) : [];
    const result = simulate(chart, setupOf(chart, under), log, Infinity);
    expect(result.isDecided).toBe(true);
    expect(result.gaugeTrace.every((level) => level >= 0 && level <= 1)).toBe(true);
  });
  fc.assert(property, runs(200));
});
