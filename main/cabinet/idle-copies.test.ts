import { expect, it, onTestFinished, vi } from 'vitest';
import { IdleCopies } from './idle-copies.ts';

it('copies after a pause, never in a game, and no more often than every ten minutes', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const copy = vi.fn();
  const copies = new IdleCopies(copy);
  const countAfter = (seconds: number, game, song?) => {
    copies.follow({ model: { game }, traits: { song } });
    vi.advanceTimersByTime(seconds * 1000);
    return copy.mock.calls.length;
  };

  expect(countAfter(10, null)).toBe(0);
  expect(countAfter(3600, { board: 'house' })).toBe(0);
  expect(countAfter(3600, { board: null }, 'playing')).toBe(0);
  expect(countAfter(500, null)).toBe(1);
  expect(countAfter(200, null)).toBe(2);
});
