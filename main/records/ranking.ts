import type { DatabaseSync } from 'node:sqlite';
import type { Board, RankingRow, RankingSubject } from '../../app/model/records/plays.ts';

export const RANKINGS_FROM_PLAYS = `
  DELETE FROM ranked_scores;
  INSERT INTO ranked_scores
  SELECT board, name, sha256, rules, max(ex_score) FROM plays JOIN play_kinds USING (number)
  WHERE board IS NOT NULL AND name IS NOT NULL GROUP BY 1, 2, 3, 4`;

/** Each name's best on each chart. An event counts only `:rules`, as the score server does. */
export const RANKED_BESTS = `(
  SELECT name, sha256, max(ex_score) AS ex_score FROM ranked_scores
  WHERE board = :board AND (board <> 'event' OR rules = :rules) GROUP BY name, sha256
)`;

/** Enters the plays with this value in a column, as far as they are on a board and have a name. */
function rankPlays(db: DatabaseSync, column: 'id' | 'name' | 'board', value: string): void {
  db.prepare(
    `INSERT INTO ranked_scores
     SELECT board, name, sha256, rules, ex_score FROM plays JOIN play_kinds USING (number)
     WHERE ${column} = ? AND board IS NOT NULL AND name IS NOT NULL
     ON CONFLICT DO UPDATE SET ex_score = max(ex_score, excluded.ex_score)`,
  ).run(value);
}

function rankAfresh(db: DatabaseSync, column: 'name' | 'board', value: string): void {
  db.prepare(`DELETE FROM ranked_scores WHERE ${column} = ?`).run(value);
  rankPlays(db, column, value);
}

export function rankPlay(db: DatabaseSync, playId: string): void {
  rankPlays(db, 'id', playId);
}

export function signPlays(db: DatabaseSync, playIds: readonly string[], name: string): void {
  for (const id of playIds) {
    const formerName = db.prepare('SELECT name FROM plays WHERE id = ?').get(id)?.['name'];
    if (formerName === name) continue;

    db.prepare('UPDATE plays SET name = ? WHERE id = ?').run(name, id);
    rankPlay(db, id);
    if (typeof formerName === 'string') rankAfresh(db, 'name', formerName);
  }
}

/** It marks the plays and keeps no time, so later ones rank even if the clock is set back. */
export function resetRanking(db: DatabaseSync, board: Board, atMs: number, name?: string): void {
  db.prepare(
    'UPDATE plays SET board = NULL WHERE board = ? AND at_ms <= ? AND name IS coalesce(?, name)',
  ).run(board, atMs, name ?? null);
  rankAfresh(db, 'board', board);
}

/** Of the totals, or of one chart. A negative limit is none. */
export function rankingOf(
  db: DatabaseSync,
  { board, rules, sha256 }: RankingSubject,
  limit: number,
): RankingRow[] {
  return db
    .prepare(
      `SELECT rank() OVER (ORDER BY sum(ex_score) DESC) AS place, name,
         sum(ex_score) AS exScore, count(*) AS chartCount
       FROM ${RANKED_BESTS} WHERE sha256 = coalesce(:sha256, sha256)
       GROUP BY name ORDER BY place, name LIMIT :limit`,
    )
    .all({ board, rules, sha256: sha256 ?? null, limit }) as unknown as RankingRow[];
}
