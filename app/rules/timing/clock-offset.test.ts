import { expect, it } from 'vitest';
import { ClockOffset } from './clock-offset.ts';

function trip(offset, trueOffsetUs, thereUs, backUs) {
  const askedUs = 5_000_000;
  offset.addRoundTrip(askedUs, askedUs + thereUs + trueOffsetUs, askedUs + thereUs + backUs);
}

it('closes in from both sides, though no single round trip was quick', () => {
  const offset = new ClockOffset();
  trip(offset, 7_000_000, 100, 30_000);
  trip(offset, 7_000_000, 50_000, 100);
  expect(offset.offsetUs).toBe(7_000_000);
});

it('is not moved by a slow reply', () => {
  const offset = new ClockOffset();
  trip(offset, -3000, 100, 100);
  trip(offset, -3000, 200, 400_000);
  expect(offset.offsetUs).toBe(-3000);
});

it.each([60e6, -60e6])('starts over when a clock jumps by %i µs', (jumpUs) => {
  const offset = new ClockOffset();
  trip(offset, 0, 100, 100);
  trip(offset, jumpUs, 300, 300);
  expect(offset.offsetUs).toBe(jumpUs);
});
