import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../../model/settings/settings.ts';
import { Pacing } from './pacing.ts';

const COARSE_TIMER_US = 8000;

/** The render loop on a machine with coarse timers. A `realHz` of null has no v-sync. */
function loop({ claimedHz, hasVsync = true, settings = {} }) {
  const claim = { nominalHz: claimedHz, hasVsync };
  const pacing = new Pacing(claim);
  const all = { ...DEFAULT_SETTINGS, ...settings };
  let nowUs = 0;

  function run(seconds, realHz, workUs = 500) {
    const tally = { frames: 0, dropped: 0 };
    for (const endUs = nowUs + seconds * 1e6; nowUs < endUs; tally.frames++) {
      // A page's clock counts in tenths of a millisecond.
      const stamp = () => Math.round(nowUs / 100) * 100;
      tally.dropped += pacing.frame(stamp(), all, claim);
      const wakeUs = Math.ceil((nowUs + pacing.sleepUs) / COARSE_TIMER_US) * COARSE_TIMER_US;
      nowUs = pacing.sleepUs > workUs ? wakeUs : nowUs + workUs * (1 + (tally.frames % 3) / 4);
      do
        nowUs = realHz
          ? ((Math.floor((nowUs * realHz) / 1e6 + 1e-6) + 1) * 1e6) / realHz
          : nowUs + 200;
      while (!pacing.onRefresh(stamp()));
    }
    return { fps: Math.round(tally.frames / seconds), dropped: tally.dropped };
  }

  /** A while in the menus, and then a song. */
  function play(realHz, workUs) {
    pacing.startScene(false);
    run(2, realHz);
    pacing.startScene(true);
    return run(20, realHz, workUs);
  }
  return { pacing, run, play };
}

const RATES = [59.95, 60, 75, 120, 144, 240];

describe('modern timing', () => {
  it.each(RATES.flatMap((claimedHz) => RATES.map((realHz) => [realHz, claimedHz])))(
    'draws on every refresh of %f Hz when %f Hz is claimed',
    (realHz, claimedHz) => {
      expect(loop({ claimedHz }).play(realHz)).toEqual({ fps: Math.round(realHz), dropped: 0 });
    },
  );

  it('follows a window that is dragged to another monitor in a song', () => {
    const { play, run } = loop({ claimedHz: 144 });
    play(144);
    run(3, 60);
    expect(run(20, 60)).toEqual({ fps: 60, dropped: 0 });
  });

  it('counts the frames that a slow machine drops, and does not take it for a slow display', () => {
    const { fps, dropped } = loop({ claimedHz: 120 }).play(120, 9000);
    expect([fps, Math.round(dropped / 20)]).toEqual([60, 60]);
  });

  it.each([9000, 12_000, 20_000])(
    'keeps the rate when frames take from %i us, unevenly',
    (workUs) => {
      const { play, pacing } = loop({ claimedHz: 144 });
      play(144, workUs);
      expect(1e6 / pacing.refreshUs).toBeCloseTo(144, 0);
    },
  );

  it('sleeps without v-sync', () => {
    const { play, pacing } = loop({ claimedHz: 60, hasVsync: false });
    expect(play(null).fps).toBeLessThanOrEqual(80);
    expect(pacing.sleepUs).toBeCloseTo(12_500);
  });
});

describe('an era', () => {
  it.each([
    [{ era: 11 }, 60, 60],
    [{ era: 11 }, 120, 60],
    [{ era: 11 }, 144, 72],
    [{ era: 11 }, 240, 60],
    [{ era: 11, minimumFrameMs: 14 }, 144, 48],
    [{ era: 9 }, 144, 144],
    [{ era: 27, refreshMode: 120 }, 120, 120],
  ])('with %o on %i Hz runs at %i frames a second', (settings, realHz, fps) => {
    expect(loop({ claimedHz: 60, settings }).play(realHz)).toEqual({ fps, dropped: 0 });
  });
});
