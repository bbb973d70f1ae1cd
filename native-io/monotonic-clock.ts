import type { Clock } from '../app/rules/timing/clock.ts';

/** The system's monotonic clock, which every thread and process of the machine reads alike. */
export const monotonicClock: Clock = () => {
  // Where this is inlined the pair costs nothing, and a BigInt would always be allocated.
  const time = process.hrtime();
  return time[0] * 1e6 + Math.floor(time[1] / 1000);
};
