import { describe, expect, it } from 'vitest';
import { constraintsOf, trophyOf } from '../model/library/course-terms.ts';
import { withGame } from '../model/model.ts';
import { SONGS } from '../model/library/library.fixture.ts';
import { TestCabinet } from './cabinet.fixture.ts';

const atHome = () => new TestCabinet().boot();
const PASSAGES = [
  { fromUs: 4e6, toUs: 10e6 },
  { fromUs: 20e6, toUs: 26e6 },
];
const setupOf = (cabinet) => cabinet.screen.scores[0].setup;

it('changes gauge and lane order with one key each, and says what is on', () => {
  const cabinet = atHome()
    .set('p1.start', 1)
    .press('p1.key4', 'p1.key1', 'p1.key1')
    .set('p1.start', 0);
  expect(cabinet.options).toMatchObject({ gauge: 'hard', arrangement: 'random' });
  expect(cabinet.setOption('Rate', 2).screen.options).toEqual(['RANDOM', 'RATE 110%']);
});

it('takes a lane order by hand, and refuses one that is none', () => {
  const cabinet = atHome().useMenu('Lane order').type('1122334');
  expect([cabinet.options.arrangement, cabinet.said]).toEqual([
    'off',
    expect.stringContaining('each of 1 to 7'),
  ]);
  expect(cabinet.useMenu('Lane order').type('７６５１２３４').options).toMatchObject({
    arrangement: 'by-hand',
    keyOrder: '7651234',
  });
});

it('plays each song of a folder by random select', () => {
  const paths = Array.from(
    { length: 20 },
    (_, ms) => atHome().wait(ms).useMenu('Random select').request.path,
  );
  expect(new Set(paths).size).toBe(SONGS.length);
});

it('retries with the same order or a new one', () => {
  const cabinet = atHome().setOption('RANDOM', 2).press('p1.key1').finish();
  const { seed } = setupOf(cabinet);
  expect(cabinet.press('p1.key2').screen.name).toBe('result');
  expect(cabinet.wait(1100).press('p1.key2').request.seed).toBe(seed);
  expect(cabinet.finish().press('vefx').request.seed).toBeUndefined();
});

it('loops a passage from a lower rate, which rises after each clean lap', () => {
  const cabinet = atHome()
    .setOption('Gauge', 1)
    .press('p1.key1')
    .finish([{ lamp: 'failed', passages: PASSAGES }]);
  const { seed } = setupOf(cabinet);
  cabinet.wait(1100).press('down', 'p1.key4');
  expect(cabinet.request).toMatchObject({ seed, practice: { stretch: PASSAGES[1] } });

  for (const missCount of [0, 2, 0]) cabinet.finish([{ lamp: 'failed', missCount }]);
  cabinet.finish([{ lamp: 'failed', isDecided: false }]);
  expect(cabinet.screen.laps.map(({ ratePercent }) => ratePercent)).toEqual([80, 85, 85]);
  expect(cabinet.request.options.ratePercent).toBe(90);
  expect(setupOf(cabinet).options).toMatchObject({ ratePercent: 85, gaugeShift: 'continue' });
});

it('ends a loop that is given up after its last note, and keeps one order in it', () => {
  const cabinet = atHome().useMenu('Practice', 'Start').finish();
  const { seed } = cabinet.request;
  expect(cabinet.press('back').finish().screen).toMatchObject({
    name: 'result',
    laps: [{}, {}],
    scores: [{ setup: { seed: Number(seed) } }],
  });
});

it('keeps the lane order of a practice that is begun again in its first lap', () => {
  const cabinet = atHome().useMenu('Practice', 'Start').begin().set('p1.start', 1).press('vefx');
  const { seed } = cabinet.set('p1.start', 0).finish([{ isDecided: false }]).request;
  expect(seed).toEqual(expect.any(Number));
});

it('steers a replay, and takes it over as practice', () => {
  const cabinet = atHome().press('p1.key1').finish().wait(1100).press('p1.key6').begin();
  cabinet.press('p1.key2', 'p1.key1', 'left');
  expect(cabinet.requestsOf('steerPlay').at(-1)).toEqual({
    isHeld: true,
    skipUs: -2e6,
    speed: 0.75,
  });
  expect(cabinet.press('vefx').finish().request).toMatchObject({
    kind: 'chart',
    practice: { stretch: { fromUs: 9e6, toUs: null } },
  });
});

describe('START', () => {
  const held = (cabinet) => cabinet.requestsOf('steerPlay').map(({ isHeld }) => isHeld);

  it('holds a song while it is down, but not for a tap', () => {
    const cabinet = atHome().press('p1.key1').begin().hold(200, 'p1.start').wait(1000);
    expect(held(cabinet.hold(60_000, 'p1.start'))).toEqual([true, false]);
  });

  it('cannot hold an arcade up', () => {
    const cabinet = atHome()
      .press('p1.key1')
      .change((model) => withGame(model, { board: 'house' }))
      .begin();
    expect(held(cabinet.set('p1.start', 1).wait(16_000))).toEqual([true, false]);
    expect(held(cabinet.set('p1.start', 0).hold(2000, 'p1.start'))).toEqual([true, false]);
  });
});

describe("a table's course", () => {
  function begun(names: string[], steps: number) {
    const cabinet = atHome().setOption('RANDOM', steps).setOption('Rate', 1).setOption('Gauge', 1);
    const { readWheel } = cabinet.answers;
    cabinet.answers.readWheel = (asked) => {
      const page = readWheel(asked);
      return {
        ...page,
        rows: {
          ...page.rows,
          0: {
            ...page.rows[0],
            table: 'T',
            terms: names.join(),
            constraints: constraintsOf(names),
          },
        },
      };
    };
    return cabinet.press('back', 'down', 'p1.key1', 'p1.key1');
  }

  it.each([
    [['grade'], 1, 'off'],
    [['grade_mirror', 'grade_random'], 2, 'off'],
    [['grade_mirror'], 1, 'mirror'],
    [['grade_random'], 2, 'random'],
    [['unknown'], 4, 's-random'],
  ])('with %j makes lane option %i into %s', (names, steps, arrangement) => {
    const { options, rules } = setupOf(begun(names, steps).finish());
    expect([options.arrangements[0], options.ratePercent, rules.gauge.kind]).toEqual([
      arrangement,
      100,
      'ex-class',
    ]);
  });

  it('is played to its end by the rules that it began with', () => {
    const cabinet = begun(['grade'], 1).finish().wait(1100).facts('settings', { rules: 'lr2' });
    expect(setupOf(cabinet.press('p1.key1').finish()).rules.name).toBe('iidx');
  });

  it('locks the speed, counts its stages, and is kept under its terms', () => {
    const cabinet = begun(['no_speed', 'gauge_lr2'], 1).begin().press('up');
    expect(cabinet.screen).toMatchObject({
      stage: 'Stage 1 of 2',
      players: [{ options: { hiSpeed: 100 } }],
    });
    const stage = {
      lamp: 'ex-class',
      gauge: { kind: 'ex-class' },
      noteCount: 10,
      maxCombo: 4,
      firstCombo: 3,
      lastCombo: 4,
    };
    for (let played = 0; played < 2; played++) cabinet.finish([stage]).wait(1100).press('p1.key1');
    expect(cabinet.screen.outcomes).toMatchObject([{ lamp: 'hard', maxCombo: 7 }]);
    expect(cabinet.requestsOf('keepCourse')).toMatchObject([
      { terms: 'no_speed,gauge_lr2', order: 'mirror' },
    ]);
  });

  it.each([
    [5, 140, 'SILVER MEDAL'],
    [6, 140, 'BRONZE MEDAL'],
    [5, 99, null],
  ])('with %i misses and %i of 200 earns %s', (missCount, exScore, trophy) => {
    const trophies = [
      { name: 'bronzemedal', mostMissPercent: 10, leastScorePercent: 50 },
      { name: 'silvermedal', mostMissPercent: 5, leastScorePercent: 70 },
    ];
    expect(trophyOf(trophies, 100, { missCount, exScore })).toBe(trophy);
  });
});
