import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isScratch, laneName } from '../chart/lanes.ts';
import { MODERN_TIMING } from '../timing/play-timing.ts';
import { ARRANGEMENTS } from './arrangement.ts';
import { autoplayInput } from './autoplay.ts';
import { chartAsPlayed } from './chart-as-played.ts';
import { paceOf, paceScoreAt } from './pacemaker.ts';
import { chartOf, logOf, setupOf, tap } from './play.fixture.ts';
import { clearLampOf, simulate } from './result.ts';
import { greenNumberOf, HiSpeed, openShareOf } from './scroll.ts';

const KEYS = ['11', '12', '13', '14', '15', '18', '19'];
const STAIRS = chartOf(
  [...KEYS, '16'].map((channel, at) => `#00${at + 1}${channel}:01`).join('\n'),
);

function withOptions(chart, options, seed = 1) {
  return chartAsPlayed(chart, { seed, options: { ...setupOf(chart).options, ...options } });
}

const lanesOf = (chart) => chart.notes.map(({ lane }) => laneName(lane)).join(' ');
const keysOf = (arrangement, seed, chart = STAIRS) =>
  lanesOf(withOptions(chart, { arrangements: [arrangement, 'off'] }, seed)).replace(/1:| /g, '');
const SEEDS = Array.from({ length: 300 }, (_, seed) => seed);

describe('arrangements', () => {
  it('MIRROR reverses seven keys, or five', () => {
    expect(keysOf('mirror')).toBe('7654321S');
    expect(keysOf('mirror', 0, chartOf('#00111:01\n#00212:01'))).toBe('54');
  });

  it('RANDOM is one order of the keys for a whole play', () => {
    const orders = SEEDS.map((seed) => keysOf('random', seed));
    for (const order of orders) expect([...order].sort().join('')).toBe('1234567S');
    expect(new Set(orders).size).toBeGreaterThan(250);
  });

  it('R-RANDOM is each of the six turns, mirrored or not', () => {
    const orders = new Set(SEEDS.map((seed) => keysOf('r-random', seed).slice(0, 7)));
    expect(orders.size).toBe(12);
    for (const order of orders) expect('12345671234567 76543217654321').toContain(order);
  });

  it('S-RANDOM breaks up a repeat, and makes none under 40 ms', () => {
    const chart = chartOf(`#00111:${'01'.repeat(64)}\n#00219:01`);
    const keys = keysOf('s-random', 5, chart).slice(0, 64);
    expect(new Set(keys).size).toBe(7);
    expect(keys).not.toMatch(/(.).?\1/);
  });

  it('gives every later release the same patterns, since a replay stores only the seed', () => {
    const patterns = ['random', 'r-random', 's-random'].map((how) => keysOf(how, 2026));
    expect(patterns).toEqual(['4265137S', '4567123S', '4355225S']);
  });

  it('FLIP swaps the sides before each is arranged', () => {
    const chart = chartOf('#00111:01\n#00216:01\n#00329:01');
    const options = { flip: true, arrangements: ['off', 'mirror'] };
    expect(lanesOf(withOptions(chart, options))).toBe('2:7 2:S 1:7');
  });

  it('any of them can be played to a full score, with no mine set off', () => {
    const channel = fc.constantFrom(...KEYS, '16', '21', '26', '51', '53', '59', '62', 'D2', 'D4');
    const objects = fc.array(fc.constantFrom('00', '01', '02'), { minLength: 1, maxLength: 8 });
    const line = fc
      .tuple(fc.nat(3), channel, objects)
      .map(([at, to, ids]) => `#00${at}${to}:${ids.join('')}`);
    const arrangement = fc.constantFrom(...ARRANGEMENTS);
    const options = fc.record({
      flip: fc.boolean(),
      arrangements: fc.tuple(arrangement, arrangement),
    });

    fc.assert(
      fc.property(
        fc.array(line, { maxLength: 40, size: 'max' }),
        options,
        fc.nat(),
        (lines, chosen, seed) => {
          const written = chartOf(['#00519:01', ...lines].join('\n'));
          const chart = withOptions(written, chosen, seed);
          const setup = setupOf(chart, { gauge: 'hard' });
          const result = simulate(chart, setup, autoplayInput(chart, MODERN_TIMING), 60e6);

          expect(chart.notes).toHaveLength(written.notes.length);
          expect(result.exScore).toBe(2 * result.noteCount);
          expect(Math.min(...result.gaugeTrace)).toBe(1);
        },
      ),
      { seed: 5, numRuns: 100 },
    );
  });
});

it('auto-scratch plays the turntable as background, and earns at most an assist clear', () => {
  const chart = withOptions(STAIRS, { autoScratch: true });
  expect(chart.notes.some(({ lane }) => isScratch(lane))).toBe(false);
  expect(chart.background).toEqual([{ timeUs: 8e6, sound: 0 }]);

  const setup = setupOf(chart);
  const result = simulate(chart, setup, autoplayInput(chart, MODERN_TIMING), 60e6);
  expect(clearLampOf(result, setup)).toBe('full-combo');
  expect(clearLampOf(result, { ...setup, options: { autoScratch: true } })).toBe('assist-easy');
});

it.each([
  [2e6, 4e6, '1:2 1:3'],
  [7e6, null, '1:7 1:S'],
])('practice from %i to %s µs has the notes %s', (fromUs, toUs, lanes) => {
  const chart = withOptions(STAIRS, { stretch: { fromUs, toUs } });
  expect([lanesOf(chart), chart.background.length]).toEqual([lanes, 6]);
});

it('a course gauge goes on from where it stood, and its stages earn no lamp', () => {
  const from = (level) => setupOf(STAIRS, { gauge: 'course', terms: { levels: [level] } });
  const [lived, died] = [60e6, 5e6].map((level) => simulate(STAIRS, from(level), [], 60e6));

  expect([lived.lamp, lived.gaugeLevels, died.lamp]).toEqual(['course', [40e6], 'failed']);
  expect([clearLampOf(lived, from(1)), clearLampOf(died, from(1))]).toEqual(['no-play', 'no-play']);
});

describe('a result', () => {
  const log = logOf([tap(970), tap(2000, 1), tap(3021, 2), tap(4200, 3)]);
  const { accuracy, ghost } = simulate(STAIRS, setupOf(STAIRS), log, 60e6);

  it('has its errors in bins of 10 ms, and by lane', () => {
    const bins = accuracy.histogram.flatMap((count, bin) => Array(count).fill((bin - 12) * 10));
    expect(bins).toEqual([-30, 0, 20, 120]);
    expect(accuracy.lanes.slice(0, 5).map((lane) => Object.values(lane))).toEqual([
      [7, null, 1],
      [0, -30_000, 0],
      [1, 0, 0],
      [2, 21_000, 0],
      [3, null, 1],
    ]);
  });

  it('paces a later play note by note', () => {
    const pace = paceOf({ pacemaker: 'best' }, { exScore: 4, ghost }, 8);
    expect([0, 1, 2, 3, 8].map((notes) => paceScoreAt(pace, notes / 8))).toEqual([0, 1, 3, 4, 4]);
  });
});

it.each([
  ['AAA', null, 889],
  ['A', null, 667],
  ['A-', null, 630],
  ['MAX', null, 1000],
  ['percent', null, 800],
  ['next', null, 556],
  ['next', { exScore: 1778 }, 926],
  ['rival', { exScore: 500, ghost: null }, 250],
  ['best', { exScore: 500, ghost: null }, 250],
  ['best', null, undefined],
  ['off', { exScore: 500, ghost: null }, undefined],
])('halfway through 1000 notes, the pacemaker %s with the best %j has %s', (kind, best, score) => {
  const pace = paceOf({ pacemaker: kind, targetPercent: 80 }, best, 1000) ?? undefined;
  expect(pace && paceScoreAt(pace, 0.5)).toBe(score);
});

describe('hi-speed', () => {
  const tempo = { initialBpm: 100, mainBpm: 200 };
  const open = { greenNumber: 300, isFloating: false, isSuddenOn: false, sudden: 500, lift: 0 };

  it('a green number of 300 keeps a note in view for half a second, whatever covers the lane', () => {
    expect(new HiSpeed(open, { mainBpm: 120 }).lanesPerBeat).toBe(1);
    expect(
      new HiSpeed({ ...open, isSuddenOn: true, lift: 250 }, { mainBpm: 120 }).lanesPerBeat,
    ).toBe(0.25);
  });

  it('a multiplier of 2 shows half a measure at any tempo', () => {
    expect(new HiSpeed({ ...open, hiSpeed: 200 }, tempo).lanesPerBeat).toBe(0.5);
  });

  it.each([
    [false, [600, 150, 75]],
    [true, [300, 75, 300]],
  ])('with floating %s, the opening, a tempo of 400 and a cover give %j', (isFloating, greens) => {
    const hiSpeed = new HiSpeed({ ...open, isFloating }, tempo);
    const greenAfter = (bpm, isSuddenOn) => {
      const options = { ...open, isFloating, isSuddenOn };
      hiSpeed.follow(options, bpm);
      return greenNumberOf(hiSpeed.lanesPerBeat, bpm, openShareOf(options));
    };
    expect([greenAfter(100, false), greenAfter(400, false), greenAfter(400, true)]).toEqual(greens);
  });
});
