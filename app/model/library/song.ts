import type { ChartInfo, GaugeTotal, JudgeRank } from '../../rules/chart/chart.ts';
import type { Best, ChartHashes } from '../../rules/play/best.ts';
import type { PastPlay } from '../records/plays.ts';

export const DENSITY_STEPS = 48;

/** What the wheel knows of a chart, without holding its notes. */
export interface ChartEntry extends ChartHashes {
  readonly path: string;
  readonly info: ChartInfo;
  readonly total: GaugeTotal;
  readonly rank: JudgeRank;
  /** In the long note mode that was asked for. */
  readonly noteCount: number;
  readonly longNoteCount: number;
  /** Those of them whose type is left to the player. */
  readonly untypedCount: number;
  readonly lengthUs: number;
  /** Notes per second, rounded, in each of DENSITY_STEPS equal stretches of its length. */
  readonly density: readonly number[];
  /** Of the profile that asked. */
  readonly best: Best | null;
}

/** The charts of one folder and title: singles before doubles, and easier ones first. */
export interface Song {
  readonly title: string;
  readonly charts: readonly [ChartEntry, ...ChartEntry[]];
  /** The hashes that make it a favourite, also of charts that this shelf leaves out. */
  readonly favourites: readonly string[];
}

/** What is only worth finding out about a chart once the wheel has come to rest on it. */
export interface SongFacts {
  readonly path: string;
  readonly coverUrl: string | null;
  readonly bannerUrl: string | null;
  /** Each with its table's symbol. */
  readonly tableLevels: readonly string[];
  /** The first player's, each with its local time in words and its replay as a full path. */
  readonly pastPlays: readonly (PastPlay & { readonly when: string })[];
}
