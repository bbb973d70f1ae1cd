import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { english } from '../../ui-text.ts';
import { readingOf, settingsOf, versions } from '../timing/timing.fixture.ts';
import { forecastDrift } from './drift-forecast.ts';
import { runDriftTrial } from './drift-trial.ts';
import { driftOfEveryEra } from './era-drifts.ts';

const DISPLAYS_HZ = [59.826, 59.9, 59.95, 60, 60.05];
const FRAME_MS = 1000 / 59.826;
const TWO_MINUTES_US = 120e6;

const trial = (era, displayHz, changes) =>
  runDriftTrial(settingsOf(era, changes), displayHz, TWO_MINUTES_US);

function expectWithin(toleranceMs, actualMs, expectedMs, what) {
  expect(Math.abs(actualMs - expectedMs), `${what}: ${actualMs}`).toBeLessThanOrEqual(toleranceMs);
}

describe('the drift of a note at 120 s', () => {
  it.each([
    [1, 8, 'auto', [0, -148, -248, -348, -447]],
    [9, 13, 'auto', [249, 100, 0, -100, -200]],
    [14, 14, 'auto', [229, 81, -20, 100, 0]],
    [15, 19, 's-video', [249, 100, 0, -100, -200]],
    [15, 19, 'vga', [449, 301, 200, 100, 0]],
    [15, 19, 'auto', [249, 100, 0, 100, 0]],
    [20, 31, 'auto', [0, 0, 0, 0, 0]],
  ])('in versions %i to %i as %s is %j', (first, last, outputType, row) => {
    for (const version of versions(first, last)) {
      DISPLAYS_HZ.forEach((hz, column) => {
        const what = `version ${version} at ${hz} Hz`;
        const forecast = forecastDrift(settingsOf(version, { outputType }), hz, null);

        expectWithin(FRAME_MS, trial(version, hz, { outputType }).driftMs, row[column], what);
        expectWithin(1, forecast.driftMs, row[column], `forecast of ${what}`);
      });
    }
  });

  it.each([1, 9, 14, 16])('is gone in version %i with the correction, even as VGA', (version) => {
    for (const hz of [55, ...DISPLAYS_HZ, 61]) {
      const result = trial(version, hz, { outputType: 'vga', correctToMeasuredRate: true });
      expectWithin(1000 / hz, result.driftMs, 0, `${hz} Hz`);
      expect(result.engineHz).toBeCloseTo(hz, 3);
    }
  });

  it('reports the nominal 59.95 Hz for version 14 as S-Video', () => {
    expect(trial(14, 59.9)).toMatchObject({
      engineHz: expect.closeTo(59.95),
      outputType: 's-video',
    });
  });

  it.each([9, 14, 20])('takes no notice of Output Type in version %i', (version) => {
    expect(trial(version, 59.9, { outputType: 'vga' })).toEqual(trial(version, 59.9));
  });

  it('is listed for every era, with versions that agree on one row', () => {
    const rows = driftOfEveryEra(settingsOf('modern'), 60);
    expect(
      rows.map(({ label, driftMs }) => `${english(label)}: ${Math.round(driftMs) + 0}`),
    ).toEqual([
      '1-8: -348',
      '9-13: -100',
      '14: 100',
      '15-19 S-Video: -100',
      '15-19 VGA: 100',
      '20-26: 0',
      '27-31: 0',
      'Modern: 0',
    ]);
  });
});

describe('at other rates and times', () => {
  const between = (min, max) => fc.noBias(fc.double({ min, max, noNaN: true }));
  const check = (...property) => fc.assert(fc.property(...property), { seed: 60, numRuns: 40 });

  it('an era agrees with the formula', () => {
    const eras = fc.constantFrom(
      [3, 'auto', 59.8260978565],
      [12, 'auto', 59.95],
      [17, 's-video', 59.95],
      [17, 'vga', 60.05],
    );
    check(eras, between(50, 70), between(0, 300), ([era, outputType, chartHz], hz, seconds) => {
      const settings = settingsOf(era, { outputType });
      const { driftMs } = runDriftTrial(settings, hz, Math.round(seconds * 1e6));
      expectWithin(1000 / hz, driftMs, seconds * 1000 * (chartHz / hz - 1), 'drift');
    });
  });

  it.each([23.976, 59.826, 60, 75, 144, 240])('modern stays within 1 ms at %d Hz', (hz) => {
    expectWithin(1, runDriftTrial(settingsOf('modern'), hz, 600_000_333).driftMs, 0, 'drift');
  });

  it('the forecast agrees with the trial', () => {
    const changes = fc.record({
      outputType: fc.constantFrom('auto', 's-video', 'vga'),
      correctToMeasuredRate: fc.boolean(),
      refreshMode: fc.constantFrom(60, 120),
      emulatedHz: fc.constantFrom(null, null, 60),
    });
    const eras = fc.constantFrom(...versions(1, 31));

    check(eras, changes, between(50, 170), (era, changed, hz) => {
      const forecast = forecastDrift(settingsOf(era, changed), hz, null);
      const { driftMs, frameHz, engineHz, outputType } = trial(era, hz, changed);

      expect(forecast).toMatchObject({ frameHz, outputType, engineHz: expect.closeTo(engineHz) });
      expectWithin(1000 / frameHz, driftMs, forecast.driftMs, 'drift');
    });
  });

  it('the forecast goes by a real reading while that holds', () => {
    const slow = readingOf(settingsOf(16), () => 1e6 / 59.9);
    expect(forecastDrift(settingsOf(16), 60, slow).outputType).toBe('s-video');
    expect(forecastDrift(settingsOf(16, { minimumFrameMs: 14 }), 60, slow).outputType).toBe('vga');
  });
});

describe('on a fast display', () => {
  it.each([
    [10, 120, {}, 120, 59.95],
    [11, 120, {}, 60, 59.95],
    [11, 144, {}, 72, 59.95],
    [11, 144, { minimumFrameMs: 14 }, 48, 59.95],
    [11, 165, {}, 55, 59.95],
    [25, 144, {}, 72, 72],
    [27, 120, {}, 60, 60],
    [27, 120, { refreshMode: 120 }, 120, 120],
    [9, 144, { emulatedHz: 60 }, 60, 59.95],
  ])(
    'version %i at %i Hz with %j steps %i times a second',
    (era, hz, changes, frameHz, chartHz) => {
      const result = trial(era, hz, changes);
      expect(result.frameHz).toBeCloseTo(frameHz, 6);
      expectWithin(1000 / frameHz, result.driftMs, 120_000 * (chartHz / frameHz - 1), 'drift');
    },
  );
});
