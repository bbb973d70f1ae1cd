import { type Lane, laneAt, SCRATCH_COLUMN } from '../../../app/rules/chart/lanes.ts';

export const CHART_KINDS = ['normal', 'hyper', 'another', 'double'] as const;
export type ChartKind = (typeof CHART_KINDS)[number];
export type ChartPlans = Readonly<Record<ChartKind, ChartPlan>>;

export interface ChartPlan {
  /** From 1 to 12. */
  readonly level: number;
  /** Whether the chart brings its own, narrow timing windows. */
  readonly tight?: boolean;
  /** What the player plays in each section. Where two assignments clash, the earlier wins. */
  readonly sections: Readonly<Record<string, readonly Assignment[]>>;
}

/** Gives the player a part of the score, or some of it. */
export interface Assignment extends Selection {
  readonly part: string;
  /** From left to right. */
  readonly lanes: readonly Lane[];
}

interface Selection {
  /** A drum line: only notes on its hits are taken. */
  readonly on?: string;
  /** How many notes of a chord are taken, from the top; one unless given. */
  readonly voices?: number;
  /** Notes of at least this length become long notes. */
  readonly holdBeats?: number;
}

/** `numbers` names the keys that the part may use, such as `'1357'`. */
export function keys(part: string, numbers: string, selection: Selection = {}): Assignment {
  const lanes = Array.from(numbers, (number) => laneAt(0, Number(number) - 1));
  return { part, lanes, ...selection };
}

export function scratch(part: string, selection: Selection = {}): Assignment {
  return { part, lanes: [laneAt(0, SCRATCH_COLUMN)], ...selection };
}

/** Moves an assignment to the right hand of a doubles chart. */
export function right(assignment: Assignment): Assignment {
  return { ...assignment, lanes: assignment.lanes.map((column) => laneAt(1, column)) };
}
