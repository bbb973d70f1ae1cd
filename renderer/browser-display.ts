import type { Clock } from '../app/timing/clock.ts';
import type { Display } from './render-loop.ts';

/** The page's own clock, which stamps its frames and key events too. */
export const pageClock: Clock = () => Math.round(performance.now() * 1000);

export const browserDisplay: Display = {
  async sleepUntil(deadlineUs) {
    for (let leftUs = deadlineUs - pageClock(); leftUs > 0; leftUs = deadlineUs - pageClock()) {
      // Timers count whole milliseconds.
      await new Promise((resolve) => setTimeout(resolve, Math.ceil(leftUs / 1000)));
    }
  },

  async present(swapInterval) {
    // Counted, not slept through: after a long sleep a request may be answered between refreshes.
    for (let skipped = 1; skipped < swapInterval; skipped++) await nextRefreshUs();
    return nextRefreshUs();
  },
};

function nextRefreshUs(): Promise<number> {
  return new Promise((resolve) => requestAnimationFrame((timeMs) => resolve(timeMs * 1000)));
}
