import { expect, it } from 'vitest';
import { largestDifference, peakOf, sine } from '../../native-io/audio/sounds.fixture.ts';
import { resample } from './resample.ts';

const decibels = (level: number) => 20 * Math.log10(level);
/** Away from the edges, where the tone starts and stops. */
const middle = (samples: Float32Array) => samples.subarray(1000, 8000);

it.each([
  [8000, 3000],
  [22_050, 9000],
  [22_254, 3000],
  [44_100, 1000],
  [44_100, 18_000],
  [96_000, 19_000],
])('from %d Hz keeps a tone of %d Hz in place, with errors below -75 dB', (rate, hz) => {
  const tones = (frames: number, at?: number) => [hz, 300].map((each) => sine(each, frames, 1, at));
  const ideal = tones(48_000);

  resample(tones(rate, rate), rate).forEach((channel, index) => {
    expect(channel).toHaveLength(48_000);
    expect(decibels(largestDifference(middle(channel), middle(ideal[index])))).toBeLessThan(-75);
  });
});

it('removes what 48 kHz cannot carry', () => {
  const [channel] = resample([sine(27_000, 20_000, 1, 96_000)], 96_000);
  expect(decibels(peakOf(middle(channel)))).toBeLessThan(-80);
});

it.each([8000, 44_100, 768_000])('from %d Hz has no seam anywhere in a long sound', (rate) => {
  const [channel] = resample([sine(1000, 3 * rate, 1, rate)], rate);
  const inner = (samples: Float32Array) => samples.subarray(1000, -1000);
  const error = largestDifference(inner(channel), inner(sine(1000, 3 * 48_000, 1)));
  expect(decibels(error)).toBeLessThan(-75);
});

it('lets nothing of one sound into the next', () => {
  resample([sine(1000, 20_000, 1, 44_100)], 44_100);
  expect(peakOf(resample([new Float32Array(100)], 44_100)[0])).toBe(0);
});
