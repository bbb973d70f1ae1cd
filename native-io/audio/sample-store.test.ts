import { expect, it } from 'vitest';
import { createSampleStore, samplesOf, storeSound } from './sample-store.ts';
import { largestDifference, sine, steady } from './sounds.fixture.ts';

function roundTrip(sound: Float32Array) {
  const store = createSampleStore();
  const { firstSample, scale } = storeSound(store, [sound]);
  return Float32Array.from(samplesOf(store).subarray(firstSample), (sample) => sample * scale);
}

it.each([0.001, 1.3])('keeps 16 bits of a sound that peaks at %d', (level) => {
  const sound = sine(440, 500, level);
  expect(largestDifference(sound, roundTrip(sound))).toBeLessThan(level / 2 ** 15);
});

it('holds only finite samples, whatever a file of floats contains', () => {
  expect([...roundTrip(Float32Array.of(NaN, Infinity, -1e30))]).toEqual([0, 4, -4]);
  expect([...roundTrip(steady(0, 2))]).toEqual([0, 0]);
});

it('refuses a sound that does not fit, and still takes a smaller one', () => {
  const store = createSampleStore(2 ** 20);
  expect(() => storeSound(store, [steady(1, 2 ** 19)])).toThrow('exceed 1 MiB');
  expect(storeSound(store, [steady(1, 2 ** 18)]).frames).toBe(2 ** 18);
});
