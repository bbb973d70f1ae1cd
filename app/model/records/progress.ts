import type { TimingTallies } from '../../rules/play/patterns.ts';
import type { UiText } from '../../ui-text.ts';

export const PROGRESS_PERIODS = 12;
/** How many of a profile's latest plays its timing is worked out from. */
export const TIMED_PLAYS = 200;

export interface Period {
  /** How many charts had each of CLEAR_LAMPS by its end, of those that had been played. */
  readonly lampCounts: readonly number[];
  /** The EX score of its whole plays, as a share of the best possible. Null if it had none. */
  readonly scoreShare: number | null;
}

export interface LevelProgress {
  readonly title: UiText;
  /** PROGRESS_PERIODS of equal length, up to now. */
  readonly periods: readonly Period[];
}

/** Of one profile, under one rule set. */
export interface Progress {
  readonly dayCount: number;
  /** All charts, and then each table level that has been played. Empty if nothing has. */
  readonly levels: readonly LevelProgress[];
  readonly tallies: TimingTallies;
}
