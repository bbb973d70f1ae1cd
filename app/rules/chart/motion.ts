import { lastIndexUpTo, lastUpTo } from './binary-search.ts';
import type { Chart, MotionSegment, SpacingPoint } from './chart.ts';

// The renderer calls these every frame, so they allocate nothing.

const timeOf = (segment: MotionSegment): number => segment.timeUs;
const beatOf = (point: SpacingPoint): number => point.beat;

/** Before time 0 the opening tempo runs backwards, so the result is negative. */
export function beatAt(chart: Chart, timeUs: number): number {
  const segment = lastUpTo(chart.motion, timeOf, timeUs);
  return segment.beat + (timeUs - segment.timeUs) * segment.beatsPerUs;
}

/** How far the lanes have scrolled: a note is at the judge line when its position equals this. */
export function positionAt(chart: Chart, timeUs: number): number {
  const segment = lastUpTo(chart.motion, timeOf, timeUs);
  return segment.position + (timeUs - segment.timeUs) * segment.positionPerUs;
}

/** A stop keeps the tempo that follows it. */
export function bpmAt(chart: Chart, timeUs: number): number {
  return lastUpTo(chart.motion, timeOf, timeUs).bpm;
}

/** The `#SPEED` factor: linear between points, and level beyond the first and the last. */
export function spacingAt(chart: Chart, beat: number): number {
  const index = lastIndexUpTo(chart.spacing, beatOf, beat);
  const from = chart.spacing[index];
  const to = chart.spacing[index + 1];

  if (from === undefined) return 1;
  if (to === undefined || beat <= from.beat) return from.factor;
  return from.factor + ((to.factor - from.factor) * (beat - from.beat)) / (to.beat - from.beat);
}
