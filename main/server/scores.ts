// Writes charts and verified scores, and keeps the rankings up to date with them.
import type { DatabaseSync } from 'node:sqlite';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import type { Submission } from '../../app/net/scores/api.ts';
import type { ChartCard } from '../../app/net/scores/rankings.ts';
import type { VerifiedScore } from '../../app/net/scores/verify.ts';
import { transaction } from '../sqlite/transaction.ts';
import type { ChartFile } from './verifier-jobs.ts';

export interface AcceptedScore extends VerifiedScore, Omit<Submission, 'replay'> {
  readonly id: string;
  readonly cabinet: string;
  readonly deflatedReplay: Uint8Array;
}

export function keepChart(db: DatabaseSync, chart: ChartCard & ChartFile): void {
  db.prepare('INSERT OR IGNORE INTO charts VALUES (:sha256, :title, :artist, :format, :bytes)').run(
    {
      ...chart,
    },
  );
}

export function chartFileOf(db: DatabaseSync, sha256: string): ChartFile | undefined {
  const select = db.prepare('SELECT format, bytes FROM charts WHERE sha256 = ?');
  return select.get(sha256) as ChartFile | undefined;
}

export function hasScore(db: DatabaseSync, id: string): boolean {
  return db.prepare('SELECT 1 FROM scores WHERE id = ?').get(id) !== undefined;
}

/** Gives false, and does nothing, if the id is there already. */
export function keepScore(db: DatabaseSync, score: AcceptedScore): boolean {
  const { id, cabinet, player, sha256, rules, event, playedAtMs, exScore } = score;
  const lamp = CLEAR_LAMPS.indexOf(score.lamp);

  return transaction(db, () => {
    const { changes, lastInsertRowid: number } = db
      .prepare('INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING')
      .run(id, cabinet, player.id, sha256, rules, event, playedAtMs, lamp, exScore);
    if (changes === 0) return false;

    db.prepare('INSERT INTO replays VALUES (?, ?)').run(number, score.deflatedReplay);
    db.prepare('REPLACE INTO played_charts VALUES (?, ?, ?)').run(number, sha256, rules);
    // A score may have waited for days, so its name does not replace that of a saved profile.
    db.prepare(
      `INSERT INTO players VALUES (?, ?, NULL)
       ON CONFLICT DO UPDATE SET name = excluded.name WHERE options IS NULL`,
    ).run(player.id, player.name);
    db.prepare(
      `INSERT INTO bests VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?)
       ON CONFLICT DO UPDATE SET
         lamp = max(lamp, excluded.lamp),
         ex_score = max(ex_score, excluded.ex_score),
         max_combo = max(max_combo, excluded.max_combo),
         miss_count = coalesce(min(miss_count, excluded.miss_count), miss_count, excluded.miss_count),
         play_count = play_count + 1,
         number = iif(excluded.ex_score > ex_score, excluded.number, number)`,
    ).run(player.id, sha256, rules, lamp, exScore, score.maxCombo, score.missCount, number);

    if (event !== null) {
      db.prepare('REPLACE INTO events VALUES (?, ?)').run(number, event);
      countForEvent(db, event, score);
    }
    return true;
  });
}

function countForEvent(db: DatabaseSync, event: string, score: AcceptedScore): void {
  db.prepare(
    `INSERT INTO event_bests VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET ex_score = max(ex_score, excluded.ex_score)`,
  ).run(event, score.player.id, score.sha256, score.exScore);
  db.prepare(
    `REPLACE INTO event_totals SELECT event, player_id, sum(ex_score), count(*)
     FROM event_bests WHERE event = ? AND player_id = ?`,
  ).run(event, score.player.id);
}
