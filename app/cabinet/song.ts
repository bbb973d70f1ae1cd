import type { ChartInfo } from '../chart/chart.ts';

/** What the song list knows of a chart, without holding its notes. */
export interface ChartEntry {
  readonly path: string;
  readonly sha256: string;
  readonly info: ChartInfo;
  readonly noteCount: number;
  readonly lengthUs: number;
  readonly coverUrl: string | null;
}

/** The charts of one folder: singles before doubles, and easier ones first. */
export interface Song {
  readonly title: string;
  readonly charts: readonly [ChartEntry, ...ChartEntry[]];
}
