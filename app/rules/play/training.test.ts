import { describe, expect, it } from 'vitest';
import { judgedNoteCount } from '../chart/long-note.ts';
import { bpmAt, positionAt } from '../chart/motion.ts';
import { chartAsPlayed } from './chart-as-played.ts';
import { chartOf, hold, logOf, play, setupOf, tap } from './play.fixture.ts';
import { talliesOf } from './patterns.ts';
import { pressMarksOf } from './press-marks.ts';
import { simulate } from './result.ts';
import { nextLevelOf } from './score.ts';
import { difficultyOf } from '../labels/labels.ts';

const STREAM = chartOf(Array.from({ length: 10 }, (_, bar) => `#00${bar}11:01010101`).join('\n'));
/** It misses the first notes, and hits the rest. */
const missing = (count: number) =>
  STREAM.notes.slice(count).map(({ timeUs }) => tap(timeUs / 1000));
const withOptions = (chart, options) =>
  chartAsPlayed(chart, { seed: 1, options: { ...setupOf(chart).options, ...options } });

it.each([
  ['hazard', 'off', 0, 'full-combo', 40],
  ['hazard', 'off', 1, 'failed', 2],
  ['ex-hard', 'off', 6, 'failed', 7],
  ['ex-hard', 'continue', 6, 'failed', 40],
  ['ex-hard', 'to-normal', 6, 'normal', 40],
  ['ex-hard', 'down', 6, 'hard', 40],
  ['easy', 'down', 1, 'easy', 40],
  ['easy', 'best-clear', 1, 'ex-hard', 40],
  ['hard', 'best-clear', 30, 'assist-easy', 40],
  ['hard', 'best-clear', 40, 'failed', 40],
  ['ex-hard-class', 'down', 12, 'ex-class', 40],
])(
  'the %s gauge with shift %s and %i misses ends as %s after %i notes',
  (gauge, gaugeShift, misses, lamp, notes) => {
    const { engine } = play(STREAM, missing(misses), { gauge, terms: { gaugeShift } });
    expect([engine.lamp, engine.score.judgedCount]).toEqual([lamp, notes]);
  },
);

describe("beatoraja's rules for five keys", () => {
  const FIVE = { rules: 'beatoraja', mode: 'beat-5k' };

  it.each([
    [50, 'great'],
    [51, 'good'],
    [101, 'bad'],
    [151, 'poor'],
  ])('judge %i ms late as %s', (ms, grade) => {
    expect(play('#RANK 3\n#00111:01', [tap(1000 + ms)], FIVE).grades[0]).toBe(grade);
  });

  it('break the combo on an empty POOR, and clear at 75%', () => {
    const { engine } = play('#00111:01\n#00211:01', [tap(1000), tap(1600), tap(2000)], FIVE);
    expect([engine.score.maxCombo, engine.gauge.rules.clearAt]).toEqual([1, 75e6]);
  });
});

it.each([
  [{ judgeLimit: 'no_good' }, ['great', 'bad']],
  [{ judgeLimit: 'no_great' }, ['bad', 'bad']],
  [{ windowPercent: 200 }, ['pgreat', 'great']],
])('with %j, 30 and 60 ms late are %j', (terms, grades) => {
  expect(play('#00111:01\n#00211:01', [tap(1030), tap(2060)], { terms }).grades).toEqual(grades);
});

it.each([
  ['iidx', null, 0.15, -3],
  ['iidx', 'gauge_lr2', 0.1, -3],
  ['lr2', null, 0.1, -3],
  ['lr2', 'gauge_5k', 0.01, -1],
])(
  'the class gauge under %s with the table %s gains %s and loses %s',
  (rules, gaugeTable, gain, loss) => {
    const { change, start } = setupOf(STREAM, {
      rules,
      gauge: 'class',
      terms: { gaugeTable, levels: [42e6] },
    }).rules.gauge;
    expect([change.pgreat / 1e6, change.poor / 1e6, start]).toEqual([gain, loss, 42e6]);
  },
);

describe('the chart as played', () => {
  const SEVEN = chartOf(
    [11, 12, 13, 14, 15, 18, 19].map((channel, bar) => `#00${bar}${channel}:01`).join('\n'),
  );

  it.each(['mirror', 'random', 'r-random', 'by-hand'])(
    'under %s has the order that it names',
    (arrangement) => {
      const { notes, keyOrders } = withOptions(SEVEN, {
        arrangements: [arrangement, 'off'],
        keyOrder: '1357246',
      });
      const order = notes.map((_, key) => notes.findIndex(({ lane }) => lane === key) + 1).join('');
      expect(keyOrders).toEqual([order, null]);
      expect(order === '1357246').toBe(arrangement === 'by-hand');
    },
  );

  it('at a rate has its times divided, and still scrolls each note to the line', () => {
    const chart = withOptions(chartOf('#00111:01\n#00203:78\n#00311:01'), { ratePercent: 125 });
    expect(chart.notes.map(({ timeUs }) => timeUs)).toEqual([800_000, 3_200_000]);
    expect([positionAt(chart, 3_200_000), bpmAt(chart, 3_200_000)]).toEqual([
      expect.closeTo(12),
      150,
    ]);
  });

  it('at constant speed keeps its times, and scrolls evenly', () => {
    const chart = withOptions(chartOf('#00111:01\n#00203:78\n#00311:01'), {
      isConstantSpeed: true,
    });
    expect(chart.notes.map(({ timeUs, position }) => [timeUs, position])).toEqual([
      [1e6, 4],
      [4e6, 16],
    ]);
    expect(positionAt(chart, 3e6)).toBeCloseTo(12);
  });

  it.each([
    ['', 2],
    ['#LNMODE 1', 1],
  ])('in CN mode with "%s" has %i notes to a long one', (header, count) => {
    expect(
      judgedNoteCount(withOptions(chartOf(`${header}\n#00151:0101`), { longNoteMode: 'cn' })),
    ).toBe(count);
  });
});

it('marks the passages that cost most, apart from one another', () => {
  const chart = chartOf(Array.from({ length: 40 }, (_, bar) => `#0${10 + bar}11:01`).join('\n'));
  const missed = [12, 30, 31, 33, 37];
  const log = logOf(
    chart.notes
      .filter(({ timeUs }) => !missed.includes(timeUs / 1e6))
      .map(({ timeUs }) => tap(timeUs / 1000)),
  );
  expect(simulate(chart, setupOf(chart), log, 60e6).passages).toEqual([
    { fromUs: 28.5e6, toUs: 34.5e6, cost: 12 },
    { fromUs: 9e6, toUs: 15e6, cost: 4 },
    { fromUs: 34.5e6, toUs: 40e6, cost: 4 },
  ]);
});

it('tallies errors by pattern and lane, and marks each press', () => {
  const chart = chartOf(
    '#00111:01\n#00113:01\n#00211:01000000\n#00212:0001000000000000\n#00213:00010000\n#00314:0101000000000000\n#00416:01\n#00555:0101',
  );
  const log = logOf([
    tap(990),
    tap(1020, 2),
    tap(2005),
    tap(2130, 1),
    tap(2255, 2),
    tap(3000, 3),
    hold(4992, 5600, 4),
  ]);
  const setup = setupOf(chart);
  expect(talliesOf(chart, { setup, log, endUs: 60e6 })).toMatchObject({
    chords: [2, 0, 10_000, 30_000],
    stairs: [3, 0, 15_000, 15_000],
    jacks: [1, 1, 0, 0],
    scratches: [0, 1, 0, 0],
    'long-notes': [1, 0, -8000, 8000],
    '1:1': [2, 0, -5000, 15_000],
  });
  const marks = pressMarksOf(chart, { setup, log, endUs: 60e6 });
  expect(marks.map(({ timeUs, errorMs }) => `${timeUs / 1000}:${errorMs}`).join(' ')).toBe(
    '990:-10 1020:20 2005:5 2130:5 2255:5 3000:0 4992:-8',
  );
});

it.each([
  [0, 'E', 445],
  [1777, 'AAA', 1],
  [1778, 'MAX', 222],
])('from %i of 2000, %s lacks %i', (score, level, lacking) => {
  expect(nextLevelOf(score, 1000)).toEqual({ level, lacking });
});

it.each([
  ['Tide [Hyper]', 3],
  ['Tide (7KEYS ＡＮＯＴＨＥＲ)', 4],
  ['Tide [SPB]', 1],
  ['Another Day', 0],
])('"%s" has the difficulty %i', (title, difficulty) => {
  expect(difficultyOf({ title, subtitles: [], difficulty: 0 })).toBe(difficulty);
});
