import type { ChartHashes, ClearLamp, ScoreKind } from '../../rules/play/best.ts';
import type { TimingTallies } from '../../rules/play/patterns.ts';

/** Everyday arcade play and an event rank apart. */
export type Board = 'house' | 'event';

export interface KeptPlay extends ScoreKind {
  /** Keeping a play twice under one id keeps it once. */
  readonly id: string;
  readonly atMs: number;
  /** Null for a guest, whose play is booked and ranked but sets no best. */
  readonly profileId: string | null;
  /** Null until a guest has entered one. Only named plays rank. */
  readonly name: string | null;
  readonly board: Board | null;
  readonly chart: ChartHashes & { readonly title: string };
  readonly lamp: ClearLamp;
  readonly exScore: number;
  readonly noteCount: number;
  readonly maxCombo: number;
  /** Null if it ended before the last note. */
  readonly missCount: number | null;
  readonly ghost: readonly number[];
  readonly tallies: TimingTallies;
  /** At any other than 100 it sets no best. */
  readonly ratePercent: number;
  /** Then only its lamp counts. */
  readonly isAssisted: boolean;
  /** A file name in the replay folder; null if it could not be written. */
  readonly replay: string | null;
}

export type PastPlay = Pick<
  KeptPlay,
  'atMs' | 'lamp' | 'exScore' | 'replay' | 'rules' | 'longNoteMode' | 'ratePercent'
>;

export type PlainPlay = Pick<KeptPlay, 'atMs' | 'lamp' | 'exScore' | 'maxCombo' | 'missCount'> & {
  readonly sha256: string;
  readonly replay: string;
};

export interface RankingSubject extends Pick<ScoreKind, 'rules'> {
  readonly board: Board;
  /** For the ranking of that chart alone. */
  readonly sha256?: string;
}

/** A name's best EX score on each chart, added up. Equal totals share a place. */
export interface RankingRow {
  readonly place: number;
  readonly name: string;
  readonly exScore: number;
  readonly chartCount: number;
}
