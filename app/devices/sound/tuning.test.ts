import fc from 'fast-check';
import { expect, it } from 'vitest';
import { afterSong, MOST_DEVICES, tuningOf } from './tuning.ts';

const DAC = { hostApi: 'ALSA', name: 'DAC' };
const CLEAN = { seconds: 120, underruns: 0, freezes: 0, peakShare: 0.1 };

/** The size after each song. `useAt` tells how a song fares at a size. */
function sizesOver(songs, firstFrames, useAt) {
  let [tunings, frames] = [[], firstFrames];
  return Array.from({ length: songs }, () => {
    tunings = afterSong(tunings, { ...DAC, frames }, { ...CLEAN, ...useAt(frames) });
    return (frames = tuningOf(tunings, DAC).frames);
  });
}

it.each([
  ['one gap', { underruns: 1 }, 192],
  ['many gaps', { underruns: 9 }, 256],
  ['a machine that stood still once', { underruns: 1, freezes: 1, peakShare: 0.7 }, 128],
  ['one that does so all the time', { underruns: 4, freezes: 4 }, 192],
  ['room to spare', {}, 96],
  ['room to spare, but only for a moment', { seconds: 20 }, 128],
  ['too little room for the next size down', { peakShare: 0.6 }, 128],
])('answers %s', (_, use, frames) => {
  expect(sizesOver(1, 128, () => use)).toEqual([frames]);
});

it('goes down to what the latest block allows, and never tries a size that has gaps', () => {
  const property = fc.property(fc.integer({ min: 10, max: 300 }), (neededFrames) => {
    const sizes = sizesOver(12, 512, (frames) => ({ peakShare: neededFrames / frames }));
    expect(Math.min(...sizes)).toBeGreaterThan(neededFrames);
    expect(sizes.at(-1)).toBeLessThanOrEqual(Math.max(32, 2 * neededFrames));
  });
  fc.assert(property, { seed: 1 });
});

it('returns ever more seldom to a size whose gaps come without warning', () => {
  const sizes = sizesOver(100, 128, (frames) => ({ underruns: Number(frames < 128) }));
  expect(sizes.filter((frames) => frames < 128).length).toBeLessThanOrEqual(8);
});

it('grows once for the songs of one game, which all have the old size', () => {
  const play = (tunings) => afterSong(tunings, { ...DAC, frames: 64 }, { ...CLEAN, underruns: 1 });
  expect(play(play(play([])))).toMatchObject([{ frames: 96 }]);
});

it('keeps devices apart, and forgets the one that has been unused for longest', () => {
  let tunings = [];
  for (let index = 0; index <= MOST_DEVICES; index++) {
    const played = { ...DAC, name: `${index}`, frames: 128 };
    tunings = afterSong(tunings, played, { ...CLEAN, underruns: index % 2 });
  }
  const sizeOf = (name) => tuningOf(tunings, { ...DAC, name })?.frames;
  expect(['0', '1', '2'].map(sizeOf)).toEqual([undefined, 192, 96]);
});
