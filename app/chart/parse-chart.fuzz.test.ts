import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bms } from './chart.fixture.ts';
import { MAX_TIME_US } from './limits.ts';
import { parseChart } from './parse-chart.ts';

const RUNS = { seed: 20_260_101, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const REFUSAL = /^(not a (BMS|bmson) chart|unsupported mode|the chart (has|lasts))/;

const pick = (words) => fc.constantFrom(...words.split(' '));
const joined = (...parts) => fc.tuple(...parts).map((values) => values.join(''));
const listOf = (item, maxLength) => fc.array(item, { maxLength, size: 'max' });

const number = fc.oneof(
  { arbitrary: fc.integer({ min: 1, max: 300 }), weight: 4 },
  fc.constantFrom(0, -1, 0.001, 1e-9, 1e-300, 1e7, 1e15, 1e300),
  fc.double(),
);

const id = pick('00 01 02 zz ZZ');
const channel = pick('01 03 04 06 07 08 09 SC SP 11 11 11 16 29 31 51 51 56 D1');
const measure = pick('#000 #001 #002 #999');
const data = listOf(id, 8).map((ids) => ids.join(''));
const bmsLine = fc.oneof(
  { arbitrary: joined(measure, channel, pick(':'), data), weight: 8 },
  joined(measure, pick('02:'), number),
  joined(pick('#BPM #STOP #SCROLL #SPEED #WAV #BMP'), id, fc.constant(' '), number),
  joined(pick('#BPM #TOTAL #RANK #PLAYLEVEL #JUDGEFRAMES'), fc.constant(' '), number),
  fc.constantFrom('#LNOBJ zz', '#LNTYPE 2', '#BASE 62', '#RANDOM 2', '#SWITCH 3', '#CASE 1'),
  fc.constantFrom('#IF 1', '#IF 2', '#ELSE', '#ENDIF', '#ENDRANDOM', '#SKIP', '#DEF', '#ENDSW'),
);
const bmsLines = listOf(bmsLine, 40).map((lines) => ['#00011:01', ...lines]);

const y = fc.oneof({ arbitrary: fc.nat(8).map((n) => n * 120), weight: 200 }, number);
const note = fc.record({ x: fc.nat(3), y, l: y, c: fc.boolean(), up: fc.boolean() });
const channels = listOf(fc.record({ name: pick('a b '), notes: listOf(note, 8) }), 3);
const value = number.filter((n) => Math.abs(n) <= 1e15);
const bmsonDocument = fc.record({
  info: fc.record({ init_bpm: number, resolution: value }),
  lines: listOf(fc.record({ y }), 3),
  bpm_events: listOf(fc.record({ y, bpm: value }), 3),
  stop_events: listOf(fc.record({ y, duration: value }), 3),
  scroll_events: listOf(fc.record({ y, rate: value }), 3),
  sound_channels: channels,
  mine_channels: channels,
  key_channels: channels,
});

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
    let chart;
    try {
      chart = parseChart(text, format, (range) => range);
    } catch (error) {
      expect(error.message).toMatch(REFUSAL);
      return;
    }
    expectInvariants(chart);
    parsed++;
  };

  fc.assert(fc.property(texts, check), RUNS);
  return parsed / RUNS.numRuns;
}

function damaged(texts) {
  const junk = fc.string({ unit: 'binary', maxLength: 4 });
  return fc.tuple(texts, fc.nat(), fc.nat(3), junk).map(([text, place, cut, insert]) => {
    const index = place % text.length;
    return text.slice(0, index) + insert + text.slice(index + cut);
  });
}

describe('parseChart', () => {
  const bmsText = bmsLines.map((lines) => lines.join('\n'));
  const bmsonText = bmsonDocument.map((document) => JSON.stringify(document));

  it('gives a sound chart or a clear refusal for any BMS', () => {
    expect(fuzz(bmsText, 'bms')).toBeGreaterThan(0.5);
    expect(fuzz(damaged(bmsText), 'bms')).toBeGreaterThan(0.5);
  });

  it('gives a sound chart or a clear refusal for any bmson', () => {
    expect(fuzz(bmsonText, 'bmson')).toBeGreaterThan(0.25);
    fuzz(damaged(bmsonText), 'bmson');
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
