import type { Clock } from '../app/timing/clock.ts';

/** The system's monotonic clock, which every thread and process of the machine reads alike. */
export const monotonicClock: Clock = () => Number(process.hrtime.bigint() / 1000n);
