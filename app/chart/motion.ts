import type { Chart, MotionSegment } from './chart.ts';

// The renderer calls these every frame, so they allocate nothing.

/** Before time 0 the opening tempo runs backwards, so the result is negative. */
export function beatAt(chart: Chart, timeUs: number): number {
  const segment = segmentAt(chart.motion, timeUs);
  return segment.beat + (timeUs - segment.timeUs) * segment.beatsPerUs;
}

/** How far the lanes have scrolled: a note is at the judge line when its position equals this. */
export function positionAt(chart: Chart, timeUs: number): number {
  const segment = segmentAt(chart.motion, timeUs);
  return segment.position + (timeUs - segment.timeUs) * segment.positionPerUs;
}

/** A stop keeps the tempo that follows it. */
export function bpmAt(chart: Chart, timeUs: number): number {
  return segmentAt(chart.motion, timeUs).bpm;
}

/** The `#SPEED` factor: linear between points, and level beyond the first and the last. */
export function spacingAt(chart: Chart, beat: number): number {
  const index = lastIndexUpTo(chart.spacing, 'beat', beat);
  const from = chart.spacing[index];
  const to = chart.spacing[index + 1];

  if (from === undefined) return 1;
  if (to === undefined || beat <= from.beat) return from.factor;
  return from.factor + ((to.factor - from.factor) * (beat - from.beat)) / (to.beat - from.beat);
}

function segmentAt(motion: readonly MotionSegment[], timeUs: number): MotionSegment {
  const segment = motion[lastIndexUpTo(motion, 'timeUs', timeUs)];
  if (segment === undefined) throw new Error('A chart always has a motion segment.');
  return segment;
}

/** The last item whose `key` is at most `value`, or else the first. */
function lastIndexUpTo<Key extends string>(
  sorted: readonly Readonly<Record<Key, number>>[],
  key: Key,
  value: number,
): number {
  let low = 0;
  let high = sorted.length - 1;

  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    const item = sorted[middle];
    if (item !== undefined && item[key] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
