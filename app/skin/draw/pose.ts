import { clamp } from '../../clamp.ts';
import type { Offset } from '../format/skin-settings.ts';
import type { Area, Placing, Pose } from '../format/skin.ts';
import { elapsedReaderOf, readerOf, type Drawing, type Read } from './drawing.ts';

/** By `acc`. */
const EASINGS: readonly ((share: number) => number)[] = [
  (share) => share,
  (share) => share ** 2,
  (share) => 1 - (1 - share) ** 2,
  () => 0,
];

/**
 * Where something is in a frame, or null if it is not drawn. The pose is the same object each time.
 * One that is placed from another is resized by its offsets, but not moved.
 */
export function poseReaderOf(
  placing: Placing,
  drawing: Drawing,
  isRelative = false,
): Read<Pose | null> {
  const { keyframes, loop } = placing;
  const [first, last] = [keyframes[0], keyframes.at(-1)];
  if (!first || !last) return () => null;

  const conditions = placing.conditions.map((each) => readerOf('option', each, drawing));
  const offsets = placing.offsets.map((id) => readerOf('offset', id, drawing));
  const readElapsedMs = elapsedReaderOf(placing.timer, drawing);
  const ease = EASINGS[placing.acc] ?? ((share: number) => share);
  const pose: Pose = { x: 0, y: 0, w: 0, h: 0, a: 0, r: 0, g: 0, b: 0, angle: 0, clip: null };

  function loopedMs(timeMs: number, endMs: number): number {
    if (loop === -1) return timeMs > endMs ? -Infinity : timeMs;
    if (endMs <= 0 || timeMs <= loop) return timeMs;
    return endMs === loop ? loop : ((timeMs - loop) % (endMs - loop)) + loop;
  }

  return (facts) => {
    for (const holds of conditions) if (!holds(facts)) return null;
    const timeMs = loopedMs(readElapsedMs(facts) ?? -Infinity, last.timeMs);
    if (timeMs < first.timeMs) return null;

    let at = keyframes.length - 1;
    while ((keyframes[at]?.timeMs ?? -Infinity) > timeMs) at--;
    const from = keyframes[at] ?? first;
    const to = keyframes[at + 1] ?? from;
    mix(pose, from, to, to === from ? 0 : ease((timeMs - from.timeMs) / (to.timeMs - from.timeMs)));

    for (const read of offsets) {
      const offset = read(facts);
      shift(pose, offset, isRelative);
      if (pose.clip) shift(pose.clip, offset, isRelative);
      pose.angle += offset.r;
      pose.a = clamp(pose.a + offset.a, 0, 255);
    }
    return pose;
  };
}

function mixArea(into: Area, from: Area, to: Area, share: number): Area {
  into.x = from.x + (to.x - from.x) * share;
  into.y = from.y + (to.y - from.y) * share;
  into.w = from.w + (to.w - from.w) * share;
  into.h = from.h + (to.h - from.h) * share;
  return into;
}

function mix(into: Pose, from: Pose, to: Pose, share: number): void {
  mixArea(into, from, to, share);
  into.a = from.a + (to.a - from.a) * share;
  into.r = from.r + (to.r - from.r) * share;
  into.g = from.g + (to.g - from.g) * share;
  into.b = from.b + (to.b - from.b) * share;
  into.angle = from.angle + (to.angle - from.angle) * share;
  into.clip = from.clip && mixArea({ ...from.clip }, from.clip, to.clip ?? from.clip, share);
}

/** It grows about its centre. */
export function shift(area: Area, { x, y, w, h }: Offset, isRelative = false): void {
  if (!isRelative) {
    area.x += x - w / 2;
    area.y += y - h / 2;
  }
  area.w += w;
  area.h += h;
}
