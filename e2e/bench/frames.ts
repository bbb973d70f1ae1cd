import { droppedBetween } from '../../app/rules/timing/frame-meter.ts';

interface FrameCount {
  readonly frames: number;
  readonly droppedFrames: number;
}

/** Counts `requestAnimationFrame` stamps by the rule that the cabinet counts its own by. */
export function countFrames(stampsMs: readonly number[], hz = 60): FrameCount {
  const droppedFrames = stampsMs
    .slice(1)
    .map((stampMs, index) => droppedBetween((stampMs - stampsMs[index]) * 1000, 1e6 / hz))
    .reduce((sum, dropped) => sum + dropped, 0);
  return { frames: stampsMs.length, droppedFrames };
}

export function droppedPercent({ frames, droppedFrames }: FrameCount) {
  return (100 * droppedFrames) / (frames + droppedFrames);
}
