import { isScratch, type Lane, sideOf } from '../../../app/rules/chart/lanes.ts';
import type { ChartKind } from './chart-plan.ts';

/** A key or turntable in use. A plain note ends when it starts. */
export interface Press {
  readonly lane: Lane;
  readonly startSeconds: number;
  readonly endSeconds: number;
}

/** What a chart may ask of the hands. */
export interface Limits {
  /** The most lanes in use at once on one side, counting held notes and the turntable. */
  readonly chordSize: number;
  /** The least time between two notes of one lane. */
  readonly repeatSeconds: number;
  /** The time that a hand needs between its turntable and its keys; 0 if the other hand helps. */
  readonly reachSeconds: number;
}

export const LIMITS: Readonly<Record<ChartKind, Limits>> = {
  normal: { chordSize: 2, repeatSeconds: 0.3, reachSeconds: 0 },
  hyper: { chordSize: 3, repeatSeconds: 0.2, reachSeconds: 0 },
  another: { chordSize: 4, repeatSeconds: 0.165, reachSeconds: 0 },
  double: { chordSize: 2, repeatSeconds: 0.165, reachSeconds: 0.3 },
};

/** The time from the end of one press to the start of the other; 0 if they overlap. */
export function gapSeconds(a: Omit<Press, 'lane'>, b: Omit<Press, 'lane'>): number {
  return Math.max(0, a.startSeconds - b.endSeconds, b.startSeconds - a.endSeconds);
}

/** Whether the presses of `chord`, all at one time on one side, can join those already placed. */
export function fits(chord: readonly Press[], placed: readonly Press[], limits: Limits): boolean {
  return chord.every((press) => {
    const sameSide = placed.filter((other) => sideOf(other.lane) === sideOf(press.lane));
    const overlapping = sameSide.filter((other) => gapSeconds(press, other) === 0);
    const lanesInUse = new Set(overlapping.map((other) => other.lane)).size + chord.length;

    return (
      lanesInUse <= limits.chordSize &&
      sameSide.every((other) => gapSeconds(press, other) >= leastGap(press, other, limits))
    );
  });
}

function leastGap(a: Press, b: Press, limits: Limits): number {
  if (a.lane === b.lane) return limits.repeatSeconds;
  return isScratch(a.lane) === isScratch(b.lane) ? 0 : limits.reachSeconds;
}
