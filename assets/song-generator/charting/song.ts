import type { Artwork } from '../art/artwork.ts';
import type { Band } from '../audio/keysounds.ts';
import type { ChartPlans } from './chart-plan.ts';
import type { Score } from '../score/arrangement.ts';

/** Everything that one song folder is made from. */
export interface Song {
  /** The name of the folder. */
  readonly slug: string;
  readonly title: string;
  readonly genre: string;
  readonly score: Score;
  readonly band: Band;
  readonly charts: ChartPlans;
  /** Whether long notes are also judged on release. */
  readonly chargeNotes: boolean;
  readonly artwork: Artwork;
}
