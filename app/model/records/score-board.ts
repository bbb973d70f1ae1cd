import type { UiText } from '../../ui-text.ts';
import type { RankingRow } from './plays.ts';

export interface BoardRow extends Omit<RankingRow, 'chartCount'> {
  /** Whether it is of a player who is at the cabinet. */
  readonly isOwn: boolean;
}

/** The few rows of a ranking that fit beside a song or a result. */
export interface ScoreBoard {
  readonly title: UiText;
  readonly rows: readonly BoardRow[];
}

export interface BoardSubject {
  /** Null for an event's totals alone. */
  readonly sha256: string | null;
  /** Of the chart, where Bokutachi's boards are wanted too. */
  readonly keyCount?: number;
}

const BOARD_ROWS = 4;

/** The best rows, of which the last give way to the players' own. `rows` are by place. */
export function scoreBoardOf(title: UiText, rows: readonly BoardRow[]): ScoreBoard {
  const own = rows.filter(({ isOwn }) => isOwn);
  const others = rows.filter(({ isOwn }) => !isOwn).slice(0, BOARD_ROWS - own.length);
  return { title, rows: rows.filter((row) => own.includes(row) || others.includes(row)) };
}
