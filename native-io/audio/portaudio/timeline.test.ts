import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../app/random.ts';
import { WASAPI } from '../../../app/devices/sound/output.ts';
import { US_PER_FRAME } from '../stream/frames.ts';
import { timelineFor } from './timeline.ts';

const PERIOD = { frames: 480, us: 10_000 };
const BUFFER_FRAMES = 1056;

/** A blocking write to Windows' shared mixer, which takes a period at a time and is polled. */
function countSlips(blockFrames, { sleepUs, stallUs = 0 }) {
  const timeline = timelineFor({ hostApi: WASAPI, name: 'Speakers' });
  const random = seededRandom(blockFrames);
  let [nowUs, nextPeriodUs, queued, slips] = [0, PERIOD.us, 0, 0];
  const wait = (us) => {
    for (nowUs += us; nextPeriodUs <= nowUs; nextPeriodUs += PERIOD.us) {
      queued = Math.max(0, queued - PERIOD.frames);
    }
  };

  for (let hasStalled = false; nowUs < 60e6;) {
    if (nowUs > 30e6 && !hasStalled) wait(stallUs);
    hasStalled = nowUs > 30e6;
    for (let left = blockFrames; left > 0;) {
      const frames = Math.min(left, BUFFER_FRAMES - queued);
      [queued, left] = [queued + frames, left - frames];
      wait(frames > 0 ? 20 : sleepUs + 1000 * random());
    }
    const freeUs = (BUFFER_FRAMES - queued) * US_PER_FRAME;
    slips += Number(timeline.noteWrite(blockFrames, nowUs, freeUs));
  }
  return slips;
}

describe.each([64, 128, 192, 512])('WASAPI, with blocks of %i frames', (frames) => {
  it.each([1000, 3000])('has no underrun for its period, with sleeps of %i µs', (sleepUs) => {
    expect(countSlips(frames, { sleepUs })).toBe(0);
  });

  it('has one for a stall that empties its buffer', () => {
    expect(countSlips(frames, { sleepUs: 1000, stallUs: 45_000 })).toBeGreaterThan(0);
  });
});
