// Charts whose tempos, stops and lengths are as often zero, negative or huge as not.
import fc from 'fast-check';
import { unlessRefused } from '../../fuzz.fixture.ts';
import { parseChart } from './parse-chart.ts';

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
  fc.constantFrom(
    '#LNOBJ zz',
    '#LNTYPE 2',
    '#LNMODE 3',
    '#BASE 62',
    '#RANDOM 2',
    '#SWITCH 3',
    '#CASE 1',
  ),
  fc.constantFrom('#IF 1', '#IF 2', '#ELSE', '#ENDIF', '#ENDRANDOM', '#SKIP', '#DEF', '#ENDSW'),
);
export const bmsLines = listOf(bmsLine, 40).map((lines) => ['#00011:01', ...lines]);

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

export const bmsText = bmsLines.map((lines) => lines.join('\n'));
export const bmsonText = bmsonDocument.map((document) => JSON.stringify(document));

/** Undefined for a text that is refused in plain words. */
export function parseOrRefuse(text, format) {
  return unlessRefused(REFUSAL, () => parseChart(text, format, (range) => range));
}

export const oddCharts = fc
  .oneof(
    bmsText.map((text) => parseOrRefuse(text, 'bms')),
    bmsonText.map((text) => parseOrRefuse(text, 'bmson')),
  )
  .filter((chart) => chart !== undefined);
