import { expect, it } from 'vitest';
import { FormatConverter } from './format-converter.ts';
import { SAMPLE_RATE } from './frames.ts';

const BLOCK_FRAMES = 128;
const BLOCKS = 375;
const HZ = [1000, 7000];

const toneAt = (channel, seconds) => Math.sin(2 * Math.PI * HZ[channel] * seconds);

it.each([
  [44_100, 2],
  [44_100, 6],
  [48_000, 2],
  [48_000, 6],
  [96_000, 2],
  [96_000, 8],
])('keeps pitch, side and time at %i Hz with %i channels', (rate, channels) => {
  const converter = new FormatConverter({ rate, channels }, BLOCK_FRAMES);
  const samples = Array.from({ length: BLOCKS }, (_, block) => {
    const input = Float32Array.from({ length: 2 * BLOCK_FRAMES }, (_, at) =>
      toneAt(at % 2, (block * BLOCK_FRAMES + (at >> 1)) / SAMPLE_RATE),
    );
    const frames = converter.convert(input);
    return [...converter.output.subarray(0, frames * channels)];
  }).flat();
  expect(samples).toHaveLength(rate * channels);

  const worstError = samples.reduce((worst, sample, at) => {
    const seconds = Math.floor(at / channels) / rate - converter.delayUs / 1e6;
    const expected = at % channels < 2 ? toneAt(at % channels, seconds) : 0;
    return seconds < 0.01 ? worst : Math.max(worst, Math.abs(sample - expected));
  }, 0);
  expect(worstError).toBeLessThan(0.002);
});
