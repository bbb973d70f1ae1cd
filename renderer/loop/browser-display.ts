import type { Clock } from '../../app/rules/timing/clock.ts';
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

  present: () =>
    new Promise((resolve) => requestAnimationFrame((timeMs) => resolve(timeMs * 1000))),
};
