// What a score server shows to anyone who asks.
import type { ClearLamp } from '../../rules/play/best.ts';
import type { RuleSetName } from '../../rules/rule-sets/play-rules.ts';
import type { Analysis } from './analysis.ts';

export interface Paged {
  /** What to ask for as `after`. Null on the last page. */
  readonly next: string | null;
}

export interface ChartCard {
  readonly sha256: string;
  /** Whole, with its subtitle, difficulty and level. */
  readonly title: string;
  readonly artist: string;
}

export type PlayedChart = ChartCard & { readonly rules: RuleSetName };

export interface Named {
  readonly playerId: string;
  readonly name: string;
}

export interface PublicScore extends Named, PlayedChart {
  /** Rises with each score that the server takes. */
  readonly number: number;
  readonly event: string | null;
  readonly playedAtMs: number;
  readonly lamp: ClearLamp;
  readonly exScore: number;
}

export interface Overview {
  /** Each list has the latest first. */
  readonly events: readonly string[];
  readonly charts: readonly PlayedChart[];
  readonly scores: readonly PublicScore[];
}

export type FoundCharts = Paged & Pick<Overview, 'charts'>;
export type FoundEvents = Paged & Pick<Overview, 'events'>;
export type FoundPlayers = Paged & { readonly players: readonly Named[] };

export interface RankedRow extends Named {
  readonly place: number;
  readonly exScore: number;
  readonly chartCount: number;
  /** Of the score that reached this EX score. */
  readonly number: number;
}

export interface Ranking<Row = RankedRow> extends Paged {
  readonly rules: RuleSetName;
  /** Those under which it has any score. */
  readonly ruleSets: readonly RuleSetName[];
  readonly playerCount: number;
  readonly rows: readonly Row[];
}

export type ChartRanking = ChartCard & Ranking<RankedRow & { readonly lamp: ClearLamp }>;
export type EventRanking = Ranking & { readonly event: string };

export interface History extends Named {
  /** By time of play. */
  readonly scores: readonly PublicScore[];
  /** What to ask for as `before`, if there are older ones. */
  readonly next: number | null;
}

export interface LevelLamps {
  readonly level: string;
  /** How many charts have each of `CLEAR_LAMPS`. */
  readonly counts: readonly number[];
}

/** How many charts had come so far by the end of a day, in UTC. */
export interface ProgressDay {
  readonly dayMs: number;
  readonly played: number;
  readonly cleared: number;
  readonly hardCleared: number;
}

export interface PlayerSummary extends Named {
  readonly rules: RuleSetName;
  readonly ruleSets: readonly RuleSetName[];
  /** The last has no name, and goes by the charts' own levels. */
  readonly tables: readonly {
    readonly name: string | null;
    readonly levels: readonly LevelLamps[];
  }[];
  readonly progress: readonly ProgressDay[];
  readonly events: readonly { readonly event: string; readonly place: number }[];
}

export type BestScore = Pick<PublicScore, 'number' | 'exScore' | 'lamp'>;

export interface Rivalry extends Paged {
  readonly player: Named;
  readonly rival: Named;
  readonly rules: RuleSetName;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Those that both have played, the rival's widest lead first. */
  readonly charts: readonly (ChartCard & { readonly own: BestScore; readonly rival: BestScore })[];
}

export type StudiedScore = PublicScore & { readonly analysis: Analysis };
