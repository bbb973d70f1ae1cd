import type { DatabaseSync } from 'node:sqlite';
import type { Board, RankingRow } from '../../app/model/records/plays.ts';

/** Enters the plays with this value in a column, as far as they are on a board and have a name. */
function rankPlays(db: DatabaseSync, column: 'id' | 'name' | 'board', value: string): void {
  db.prepare(
    `INSERT INTO ranked_scores
     SELECT board, name, sha256, ex_score FROM plays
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
export function resetRanking(db: DatabaseSync, board: Board, atMs: number): void {
  db.prepare('UPDATE plays SET board = NULL WHERE board = ? AND at_ms <= ?').run(board, atMs);
  rankAfresh(db, 'board', board);
}

/** A negative limit is none. */
export function rankingOf(db: DatabaseSync, board: Board, limit: number): RankingRow[] {
  return db
    .prepare(
      `SELECT rank() OVER (ORDER BY sum(ex_score) DESC) AS place, name,
         sum(ex_score) AS exScore, count(*) AS chartCount
       FROM ranked_scores WHERE board = ? GROUP BY name ORDER BY place, name LIMIT ?`,
    )
    .all(board, limit) as unknown as RankingRow[];
}
