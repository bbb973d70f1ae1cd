import { describe, expect, it } from 'vitest';
import { eraAt } from './play.fixture.ts';
import { PlayClock } from './play-clock.ts';
import { MODERN_TIMING } from '../timing/play-timing.ts';

const REFRESH_US = 1e6 / 60;

/** How far the engine is behind the music after ten seconds with one stall of 200 ms. */
function lagAfterStallMs(clock, stallAtRefresh) {
  let lagUs = NaN;
  for (let refresh = -120; refresh <= 600; refresh += refresh === stallAtRefresh ? 13 : 1) {
    const songUs = Math.ceil(refresh * REFRESH_US);
    lagUs = songUs - clock.frame(songUs);
  }
  return lagUs / 1000;
}

describe('a stall of 200 ms', () => {
  it.each([
    ['stays in an era', eraAt(60), null, 100, 200],
    ['is made up before the song starts', eraAt(60), null, -60, 0],
    ['leaves nothing on an emulated display', eraAt(60), 60, 100, 0],
    ['leaves nothing in modern timing', MODERN_TIMING, null, 100, 0],
  ])('%s', (_, timing, emulatedHz, refresh, lagMs) => {
    expect(lagAfterStallMs(new PlayClock(timing, emulatedHz), refresh)).toBeCloseTo(lagMs, 2);
  });
});

it('an emulated display shows its latest step, drift included, on a faster real one', () => {
  const clock = new PlayClock(eraAt(50), 100);
  const shown = [0, 7000, 14_000, 21_000].map((songUs) => clock.frame(songUs));

  expect(shown).toEqual([0, 0, 20_000, 40_000]);
  expect(clock.presentedStep).toBeNull();
});
