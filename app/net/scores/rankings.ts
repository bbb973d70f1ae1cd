// What a score server shows to anyone who asks.
import type { RuleSetName } from '../../rules/rule-sets/play-rules.ts';
import type { ClearLamp } from '../../rules/play/best.ts';

export interface ChartCard {
  readonly sha256: string;
  readonly title: string;
  readonly artist: string;
}

export interface Named {
  readonly playerId: string;
  readonly name: string;
}

export interface PublicScore extends Named, ChartCard {
  /** Rises with each score that the server takes. */
  readonly number: number;
  readonly rules: RuleSetName;
  readonly playedAtMs: number;
  readonly lamp: ClearLamp;
  readonly exScore: number;
}

export interface Overview {
  /** Each list has the latest first. */
  readonly events: readonly string[];
  readonly charts: readonly (ChartCard & { readonly rules: RuleSetName })[];
  readonly scores: readonly PublicScore[];
}

export type Placed<Row> = Row & Named & { readonly place: number; readonly exScore: number };

export interface ChartRanking extends ChartCard {
  readonly rules: RuleSetName;
  readonly rows: readonly Placed<{ readonly lamp: ClearLamp }>[];
}

export interface EventRanking {
  readonly event: string;
  readonly rows: readonly Placed<{ readonly chartCount: number }>[];
}

export interface History extends Named {
  readonly scores: readonly PublicScore[];
  /** What to ask for as `before`, if there are older ones. */
  readonly next: number | null;
}
