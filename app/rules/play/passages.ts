import type { Chart } from '../chart/chart.ts';
import { endOfNoteUs } from '../chart/long-note.ts';
import type { Grade } from '../rule-sets/grade.ts';
import { chartTimeUs, type PlayTiming } from '../timing/play-timing.ts';
import type { Judgement } from './play-event.ts';

const PASSAGE_US = 6_000_000;
const MOST_PASSAGES = 3;
/** The EX score that is lost, and as much again for what hurts the gauge. */
const COSTS: Readonly<Record<Grade, number>> = {
  pgreat: 0,
  great: 1,
  good: 2,
  bad: 4,
  poor: 4,
  emptyPoor: 2,
};

/** A stretch of a play that went badly, in the time of the chart as it was played. */
export interface Passage {
  readonly fromUs: number;
  readonly toUs: number;
  readonly cost: number;
}

/** The costliest, in falling order. They do not overlap, and each has its faults in its middle. */
export function worstPassagesOf(judgements: readonly Judgement[], timing: PlayTiming): Passage[] {
  let faults = judgements
    .map(({ noteUs, grade }) => ({ timeUs: chartTimeUs(timing, noteUs), cost: COSTS[grade] }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => a.timeUs - b.timeUs);
  const passages: Passage[] = [];

  while (faults.length > 0 && passages.length < MOST_PASSAGES) {
    const { middleUs, cost } = costliestOf(faults);
    const fromUs = Math.max(0, Math.round(middleUs - PASSAGE_US / 2));
    const apart = passages.reduce(
      (passage, other) =>
        other.fromUs < passage.fromUs
          ? { ...passage, fromUs: Math.max(passage.fromUs, other.toUs) }
          : { ...passage, toUs: Math.min(passage.toUs, other.fromUs) },
      { fromUs, toUs: fromUs + PASSAGE_US, cost },
    );
    passages.push(apart);
    faults = faults.filter(({ timeUs }) => timeUs < fromUs || timeUs >= fromUs + PASSAGE_US);
  }
  return passages;
}

function costliestOf(faults: readonly { timeUs: number; cost: number }[]): {
  middleUs: number;
  cost: number;
} {
  let best = { middleUs: 0, cost: 0 };
  let [first, cost] = [0, 0];
  // A little short of a passage, so that an era's rounding leaves no fault outside it.
  const reachUs = 0.95 * PASSAGE_US;

  for (const last of faults) {
    cost += last.cost;
    while (last.timeUs - (faults[first]?.timeUs ?? Infinity) > reachUs)
      cost -= faults[first++]?.cost ?? 0;
    if (cost > best.cost)
      best = { middleUs: ((faults[first]?.timeUs ?? 0) + last.timeUs) / 2, cost };
  }
  return best;
}

/** A long note is practised only if its head is within the passage. */
export function withWholeLongNotes(passage: Passage, { notes }: Chart): Passage {
  const first = notes.find((note) => endOfNoteUs(note) >= passage.fromUs);
  return { ...passage, fromUs: Math.min(passage.fromUs, first?.timeUs ?? Infinity) };
}
