import { setTimeout as delay } from 'node:timers/promises';

/** A driver that hangs must not hang the doctor too. */
const DEVICE_TIMEOUT_MS = 15_000;

export const NO_ANSWER = `no answer within ${DEVICE_TIMEOUT_MS / 1000} s`;

/** The answer, or `late` if it does not come in time. */
export function inTime<T>(answer: Promise<T>, late: T): Promise<T> {
  return Promise.race([answer, delay(DEVICE_TIMEOUT_MS, late, { ref: false })]);
}
