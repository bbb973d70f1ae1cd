import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../ui-text.fixture.ts';
import { english } from '../../ui-text.ts';
import { monitorCheckPlan } from './monitor-check.ts';
import { monitorProblems } from './monitor-verdict.ts';
import { outputTypeOf, playTimingOf } from './timing-choice.ts';
import { readingOf, settingsOf } from './timing.fixture.ts';

const steady = (hz) => () => 1e6 / hz;
const dropping = (hz, isDropped) => (frame) => (isDropped(frame) ? 2e6 : 1e6) / hz;

describe('Output Type', () => {
  const typeOn = (frames, changes) => {
    const settings = settingsOf(16, changes);
    return outputTypeOf(settings, readingOf(settings, frames));
  };

  it.each([
    [59.95, 's-video'],
    [59.995, 's-video'],
    [59.9953, 'vga'],
    [60, 'vga'],
    [60.05, 'vga'],
  ])('on Auto takes %d Hz for %s', (hz, outputType) => {
    expect(typeOn(steady(hz))).toBe(outputType);
  });

  it('on Auto is flipped at 60 Hz by one dropped frame', () => {
    expect(typeOn(dropping(60, (frame) => frame === 1500))).toBe('s-video');
  });

  it('overrides the check, and gives way to the correction', () => {
    expect(typeOn(steady(60.05), { outputType: 's-video' })).toBe('s-video');
    expect(typeOn(steady(59.9), { outputType: 'vga' })).toBe('vga');
    expect(typeOn(steady(59.9), { outputType: 'vga', correctToMeasuredRate: true })).toBe(
      's-video',
    );
  });
});

describe('the measured mean', () => {
  const frameUsOf = (settings, frames) =>
    playTimingOf(settings, readingOf(settings, frames)).frameUs;

  it('is of exactly 1200 frames, dropped ones included', () => {
    const frames = (frame) => (frame === 0 || frame >= 1199 ? 32_000 : 16_000);
    expect(frameUsOf(settingsOf(20), frames)).toBeCloseTo((1202 * 16_000) / 1200, 6);
  });

  it.each([
    [60, 59.9],
    [120, 119.982],
  ])('in version 31 at %i Hz skips 460 frames and starts from %d Hz', (refreshMode, baseHz) => {
    const frames = (frame) => (frame < 460 ? 50_000 : 10_000);
    const expectedUs = (1200 * 10_000 + 1e6 / baseHz) / 1201;
    expect(frameUsOf(settingsOf(31, { refreshMode }), frames)).toBeCloseTo(expectedUs, 6);
  });

  it('is needed before such a version can play', () => {
    expect(() => playTimingOf(settingsOf(20), null)).toThrow('needs its monitor check');
  });
});

it.each([
  [{ resolution: 'sd' }, false],
  [{ display: 7 }, false],
  [{ emulatedHz: 60 }, false],
  [{ era: 16 }, false],
  [{ era: 26 }, true],
  [{ masterVolume: 5, rules: 'lr2' }, true],
])('after the change %j, a reading of version 20 holds: %s', (changes, holds) => {
  const [before, after] = [{}, changes].map((each) => monitorCheckPlan(settingsOf(20, each)));
  expect(before.conditions === after.conditions).toBe(holds);
});

describe('the verdict', () => {
  const problemsOf = (settings, frames) =>
    monitorProblems(settings, readingOf(settings, frames)).map(
      (p) => `${english(p.name)}. ${english(p.cause)}`,
    );

  it.each([
    [27, 60, 59.41],
    [27, 60, 60.59],
    [27, 120, 118.81],
    [31, 120, 121.19],
    [20, 60, 57],
  ])('of version %i in %i Hz mode passes %d Hz', (era, refreshMode, hz) => {
    expect(problemsOf(settingsOf(era, { refreshMode }), steady(hz))).toEqual([]);
  });

  it.each([
    [27, 60, 59.39, /59.390 Hz does not fit 60 Hz mode.*too slow/],
    [27, 60, 60.61, /60.610 Hz does not fit 60 Hz mode.*too fast/],
    [30, 120, 60, /does not fit 120 Hz mode/],
    [16, 60, 72, /too fast.*emulated display/],
  ])('of version %i in %i Hz mode refuses %d Hz', (era, refreshMode, hz, text) => {
    const problems = problemsOf(settingsOf(era, { refreshMode }), steady(hz));
    expect(inEnglish(problems)).toEqual([expect.stringMatching(text)]);
  });

  it.each([
    ['dropped frames', dropping(60, (frame) => frame % 100 === 0), /12 of 1200.*late.*program/],
    ['uneven frames', (frame) => 14_000 + (frame % 5) * 1300, /uneven.*V-sync/],
  ])('names %s and their likely cause', (_, frames, text) => {
    expect(inEnglish(problemsOf(settingsOf(20), frames))).toEqual([expect.stringMatching(text)]);
  });
});
