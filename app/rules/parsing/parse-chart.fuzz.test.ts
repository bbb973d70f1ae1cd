import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { damagedText, runs } from '../../fuzz.fixture.ts';
import { bms } from '../chart/chart.fixture.ts';
import { MAX_TIME_US } from '../chart/limits.ts';
import { bmsLines, bmsonText, bmsText, parseOrRefuse } from './odd-charts.fixture.ts';

const RUNS = runs(500);

function expectInvariants(chart) {
  const { notes, mines, invisibleNotes, background, barLines, motion, bga } = chart;

  for (const list of [notes, mines, invisibleNotes, background, barLines, motion, bga.base]) {
    const times = list.map(({ timeUs }) => timeUs);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(times.every((t) => Number.isInteger(t) && t >= 0 && t <= MAX_TIME_US)).toBe(true);
  }
  expect(notes).toEqual(notes.toSorted((a, b) => a.timeUs - b.timeUs || a.lane - b.lane));
  expect(motion[0].timeUs).toBe(0);

  for (const lane of Map.groupBy(notes, ({ lane }) => lane).values()) {
    const edges = lane.flatMap(({ timeUs, tail }) => (tail ? [timeUs, tail.timeUs] : [timeUs]));
    expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
  }

  const sounds = [...notes, ...mines, ...invisibleNotes].flatMap((object) => object.sounds);
  expect(sounds.every((sound) => sound in chart.sounds)).toBe(true);
  expect(chart.sounds.every((s) => s.startUs >= 0 && s.startUs < (s.endUs ?? Infinity))).toBe(true);

  JSON.stringify(chart, (key, field) => {
    if (typeof field === 'number' && !Number.isFinite(field)) expect.fail(`${key} is ${field}`);
    return field;
  });
}

/** Returns the share of the texts that parsed. The rest must be refused in plain words. */
function fuzz(texts, format) {
  let parsed = 0;

  const check = (text) => {
    const chart = parseOrRefuse(text, format);
    if (!chart) return;
    expectInvariants(chart);
    parsed++;
  };

  fc.assert(fc.property(texts, check), RUNS);
  return parsed / RUNS.numRuns;
}

describe('parseChart', () => {
  it('gives a sound chart or a clear refusal for any BMS', () => {
    expect(fuzz(bmsText, 'bms')).toBeGreaterThan(0.5);
    expect(fuzz(damagedText(bmsText), 'bms')).toBeGreaterThan(0.5);
  });

  it('gives a sound chart or a clear refusal for any bmson', () => {
    expect(fuzz(bmsonText, 'bmson')).toBeGreaterThan(0.25);
    fuzz(damagedText(bmsonText), 'bmson');
    fuzz(fc.json(), 'bmson');
  });

  it('reads a chart the same however its lines are dressed', () => {
    const blank = fc.constantFrom('', ' ', '\t', '\u3000', '\u00a0 ');
    const ending = fc.constantFrom(
      '\n',
      '\r',
      '\r\n',
      '\n\n*---- comment\n',
      '\r\n// #00112:01\r\n',
    );
    const outcome = (text) => {
      try {
        return { ...bms(text), warnings: [] };
      } catch (error) {
        return error.message;
      }
    };

    const property = fc.property(bmsLines, blank, ending, (lines, pad, newline) => {
      const dressed = lines.map((line) => pad + line.replace(' ', ` ${pad}`) + pad).join(newline);
      expect(outcome(`\ufeff${dressed}\x1a`)).toEqual(outcome(lines.join('\n')));
    });
    fc.assert(property, RUNS);
  });
});
