import { describe, expect, it } from 'vitest';
import { FrameMeter } from './frame-meter.ts';
import { FramePacer } from './frame-pacer.ts';
import { modernMinimumFrameUs } from './timing-choice.ts';

const REFRESH_US = 1e6 / 60;

/** Draws for a while on a display with v-sync, and returns the refreshes that each frame took. */
function run(pacer, seconds, workUs) {
  const frames = [];
  for (let elapsed = 0; elapsed < seconds * 60; elapsed += frames.at(-1)) {
    const busyUs = Math.max(workUs(frames.length), modernMinimumFrameUs(REFRESH_US));
    frames.push(Math.max(pacer.divisor, Math.ceil(busyUs / REFRESH_US)));
    pacer.frame(frames.at(-1) * REFRESH_US, REFRESH_US);
  }
  return frames;
}

const shareOf = (frames, refreshes) => frames.filter((n) => n === refreshes).length / frames.length;
const barelyTooSlow = (frame) => (frame % 2 === 0 ? 15_000 : 19_000);

describe('FramePacer', () => {
  it('starts on every refresh, with a minimum of three quarters of a refresh', () => {
    expect(modernMinimumFrameUs(8000)).toBe(6000);
    expect(new FramePacer().divisor).toBe(1);
  });

  it('keeps the full rate through hiccups', () => {
    const frames = run(new FramePacer(), 30, (frame) => (frame % 50 === 0 ? 100_000 : 5000));
    expect(new Set(frames)).toEqual(new Set([1, 6]));
  });

  it.each([
    [2, barelyTooSlow],
    [3, (frame) => (frame % 2 === 0 ? 30_000 : 40_000)],
  ])('settles on %i refreshes a frame when every other frame needs them', (refreshes, workUs) => {
    const pacer = new FramePacer();
    run(pacer, 60, workUs);
    expect(shareOf(run(pacer, 240, workUs), refreshes)).toBeGreaterThan(0.97);
  });

  it.each([
    [5, 20],
    [600, 70],
  ])('after %i s of overload is back at the full rate within %i s', (slowSeconds, seconds) => {
    const pacer = new FramePacer();
    run(pacer, slowSeconds, barelyTooSlow);
    expect(pacer.divisor).toBe(2);

    run(pacer, seconds, () => 5000);
    expect(new Set(run(pacer, 10, () => 5000))).toEqual(new Set([1]));
  });
});

describe('FrameMeter', () => {
  it('finds the refresh rate in spite of dropped frames, and forgets an older one', () => {
    const meter = new FrameMeter();
    expect(meter.refreshHz(REFRESH_US)).toBeNull();

    for (let frame = 0; frame < 100; frame++) meter.add(1e6 / 61);
    for (let frame = 0; frame < 600; frame++) meter.add((frame % 40 === 0 ? 3e6 : 1e6) / 59.95);
    expect(meter.refreshHz(REFRESH_US)).toBeCloseTo(59.95, 6);
  });
});
