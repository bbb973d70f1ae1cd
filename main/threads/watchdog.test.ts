import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CHECK_INTERVAL_MS, HANG_MS, START_MS, Watchdog } from './watchdog.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function started(hasBeaten?: () => boolean) {
  const onHang = vi.fn();
  const watchdog = new Watchdog(onHang, hasBeaten);
  watchdog.start();
  return { watchdog, onHang };
}

function expectHangAfter(onHang: () => void, waitMs: number) {
  vi.advanceTimersByTime(waitMs - CHECK_INTERVAL_MS);
  expect(onHang).not.toHaveBeenCalled();
  vi.advanceTimersByTime(CHECK_INTERVAL_MS);
  expect(onHang).toHaveBeenCalledOnce();
}

test('a start has longer than a beat, even if it is excused, and a hang is told once', () => {
  const { watchdog, onHang } = started();
  watchdog.excuse();
  expectHangAfter(onHang, START_MS);
  vi.advanceTimersByTime(2 * START_MS);
  expect(onHang).toHaveBeenCalledOnce();
});

test('a start that was too slow has twice as long the next time', () => {
  const { watchdog, onHang } = started();
  expectHangAfter(onHang, START_MS);
  onHang.mockClear();
  watchdog.start();
  expectHangAfter(onHang, 2 * START_MS);
});

test.each(['beat', 'excuse'] as const)('each %s puts the hang off', (sign) => {
  const { watchdog, onHang } = started();
  for (let count = 0; count < 30; count++) {
    vi.advanceTimersByTime(1000);
    watchdog[sign]();
  }
  expectHangAfter(onHang, HANG_MS);
});

test('a heartbeat can be looked at', () => {
  let isBeating = true;
  const { onHang } = started(() => isBeating);
  vi.advanceTimersByTime(2 * START_MS);
  isBeating = false;
  expectHangAfter(onHang, HANG_MS);
});
