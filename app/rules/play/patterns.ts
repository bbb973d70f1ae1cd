// How well each lane and each kind of pattern was played, in a form that adds up over many plays.
import type { Chart, Note } from '../chart/chart.ts';
import { isScratch, LANE_COUNT, laneName, sideOf, type Lane } from '../chart/lanes.ts';
import { keepsCombo } from '../rule-sets/grade.ts';
import { inEngineTime } from '../timing/play-timing.ts';
import { judgementsOf, type Replay } from './replay.ts';

export const PATTERNS = ['chords', 'jacks', 'stairs', 'scratches', 'long-notes'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** Notes that are further apart make no jack and no stairs. */
const LONGEST_GAP_US = 200_000;

/** Its errors are summed over the hits: with their sign, where positive is late, and without. */
export type TimingTally = readonly [
  hits: number,
  misses: number,
  errorUs: number,
  distanceUs: number,
];

/** By pattern, and by lane as `laneName` gives it. */
export type TimingTallies = Readonly<Record<string, TimingTally>>;

export function addTallies(a: TimingTally | undefined, b: TimingTally): TimingTally {
  return a ? [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]] : b;
}

export function talliesOf(chart: Chart, replay: Replay): TimingTallies {
  const patterns = patternsOf(inEngineTime(chart, replay.setup.timing).notes);
  const tallies: Record<string, TimingTally> = {};

  for (const { lane, noteUs, grade, offsetUs } of judgementsOf(chart, replay)) {
    if (grade === 'emptyPoor') continue;
    const tally: TimingTally = keepsCombo(grade)
      ? [1, 0, offsetUs, Math.abs(offsetUs)]
      : [0, 1, 0, 0];
    // What is at no note's head is the end of a long one.
    for (const key of [laneName(lane), ...(patterns.get(keyOf(lane, noteUs)) ?? ['long-notes'])])
      tallies[key] = addTallies(tallies[key], tally);
  }
  return tallies;
}

function keyOf(lane: Lane, timeUs: number): number {
  return timeUs * LANE_COUNT + lane;
}

function patternsOf(notes: readonly Note[]): Map<number, Set<Pattern>> {
  const patterns = new Map(
    notes.map(({ lane, timeUs }) => [keyOf(lane, timeUs), new Set<Pattern>()]),
  );
  const mark = (pattern: Pattern, marked: readonly Note[]): void =>
    marked.forEach(({ lane, timeUs }) => patterns.get(keyOf(lane, timeUs))?.add(pattern));

  mark(
    'long-notes',
    notes.filter(({ tail }) => tail),
  );
  mark(
    'scratches',
    notes.filter(({ lane }) => isScratch(lane)),
  );
  const keys = notes.filter(({ lane }) => !isScratch(lane));

  for (const ofLane of Map.groupBy(keys, ({ lane }) => lane).values()) {
    ofLane.forEach((note, index) => {
      const before = ofLane[index - 1];
      if (before && follows(before, note)) mark('jacks', [before, note]);
    });
  }
  for (const ofSide of Map.groupBy(keys, ({ lane }) => sideOf(lane)).values()) {
    const rows = [...Map.groupBy(ofSide, ({ timeUs }) => timeUs).values()];
    rows.forEach((row, index) => {
      if (row.length > 1) mark('chords', row);
      for (const note of row) {
        for (const way of [-1, 1]) {
          const second = rows[index + 1]?.find(({ lane }) => lane === note.lane + way);
          const third = rows[index + 2]?.find(({ lane }) => lane === note.lane + 2 * way);
          if (second && third && follows(note, second) && follows(second, third))
            mark('stairs', [note, second, third]);
        }
      }
    });
  }
  return patterns;
}

function follows(first: Note, second: Note): boolean {
  return second.timeUs - first.timeUs <= LONGEST_GAP_US;
}
