import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../../ui-text.fixture.ts';
import { Engine } from '../../play/engine.ts';
import { playRulesSchema } from '../../rule-sets/play-rules.ts';
import { resolveRules } from '../../rule-sets/resolve-rules.ts';
import { parseChart } from '../parse-chart.ts';

const parse = (lines: string[], engineVersion?: number) =>
  parseChart(['#BPM 120', ...lines].join('\n'), 'bms', () => 1, engineVersion);

it.each([
  ['50', 0.5],
  ['100', undefined],
  ['500', undefined],
  ['0', undefined],
])('reads #VOLWAV %s', (value, gain) => {
  const { sounds, warnings } = parse([`#VOLWAV ${value}`, '#WAV01 a.wav', '#00111:01']);
  expect([sounds[0].gain, warnings]).toEqual([gain, []]);
});

describe('#STP', () => {
  const LINES = [
    '#STP 001.500 250',
    '#STP 001.500 50',
    '#STP 002 1000',
    '#00111:01010101',
    '#00211:0101',
  ];
  const timesMs = ({ notes }) => notes.map(({ timeUs }) => timeUs / 1000);

  it('stops after the notes of its place, and adds up', () => {
    expect(timesMs(parse(LINES))).toEqual([2000, 2500, 3000, 3800, 4300, 6300]);
    expect(parse(LINES).engineVersion).toBe(2);
  });

  it('is left out for a replay of engine 1', () => {
    expect(timesMs(parse(LINES, 1))).toEqual([2000, 2500, 3000, 3500, 4000, 5000]);
    expect(parse(LINES.slice(3)).engineVersion).toBe(1);
  });

  it('warns of one that it cannot read', () => {
    expect(inEnglish(parse(['#STP soon', '#00111:01']).warnings)).toEqual([
      expect.stringContaining('#STP needs'),
    ]);
  });
});

it('judges the notes from an #EXRANK on by its windows, but not in a replay of engine 1', () => {
  const gradesOf = (engineVersion: number) => {
    const chart = parse(
      ['#RANK 2', '#EXRANK01 400', '#002A0:01', '#00111:01', '#00211:01'],
      engineVersion,
    );
    const timing = { kind: 'modern' } as const;
    const rules = playRulesSchema.parse(
      resolveRules(chart, 'beatoraja', 'normal', timing, { engineVersion }),
    );
    const grades = [];
    const engine = new Engine(
      chart,
      { rules, timing },
      (event) => event.grade && grades.push(event.grade),
    );
    const log = [2.04e6, 2.1e6, 4.04e6].map((timeUs, at) => ({
      timeUs,
      lane: 0,
      value: 1 - (at % 2),
    }));
    engine.follow(log, 9e6);
    return grades;
  };
  expect([gradesOf(2), gradesOf(1)]).toEqual([
    ['great', 'pgreat'],
    ['great', 'great'],
  ]);
});

it('reads both forms of cropping, and the second overlay', () => {
  const { bga, images, warnings } = parse([
    '#BMP01 sheet.bmp',
    '#BGA02 01 10 20 74 52 5 6',
    '#@BGA03 1 10 20 64 32 5 6',
    '#00104:02',
    '#0010A:03',
    '#00111:01',
  ]);
  const cue = {
    timeUs: 2e6,
    image: 0,
    crop: { x: 10, y: 20, width: 64, height: 32, toX: 5, toY: 6 },
  };
  expect([bga.base, bga.secondOverlay, images, warnings]).toEqual([
    [cue],
    [cue],
    ['sheet.bmp'],
    [],
  ]);
});
