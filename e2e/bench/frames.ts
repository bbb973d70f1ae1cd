import { droppedBetween } from '../../app/timing/frame-meter.ts';

/** Xvfb always presents at 60 Hz. */
const REFRESH_US = 1e6 / 60;

interface FrameCount {
  readonly frames: number;
  readonly droppedFrames: number;
}

/** Counts `requestAnimationFrame` stamps by the rule that the cabinet counts its own by. */
export function countFrames(stampsMs: readonly number[]): FrameCount {
  const droppedFrames = stampsMs
    .slice(1)
    .map((stampMs, index) => droppedBetween((stampMs - stampsMs[index]) * 1000, REFRESH_US))
    .reduce((sum, dropped) => sum + dropped, 0);
  return { frames: stampsMs.length, droppedFrames };
}

export function droppedPercent({ frames, droppedFrames }: FrameCount) {
  return (100 * droppedFrames) / (frames + droppedFrames);
}
