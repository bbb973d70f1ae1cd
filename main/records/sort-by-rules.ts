// Up to version 3, records.db did not say which rules a score was made under. Replays do.
import type { DatabaseSync } from 'node:sqlite';
import type { KeptPlay } from '../../app/model/records/plays.ts';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import type { RuleSetName } from '../../app/rules/rule-sets/play-rules.ts';
import { transaction } from '../sqlite/transaction.ts';
import { bestKeeper, BESTS_FROM_PLAYS } from './bests.ts';
import { RANKINGS_FROM_PLAYS } from './ranking.ts';

type Figures = Record<'lamp' | 'exScore' | 'maxCombo' | 'playCount', number> &
  Record<'missCount' | 'playedAtMs', number | null>;

export type PlayKind = Pick<KeptPlay, 'rules' | 'longNoteMode' | 'ratePercent' | 'isAssisted'>;

export interface RuleSources {
  /** Null if the file cannot be read. */
  ofReplay(name: string): PlayKind | null;
  ofCabinet(): RuleSetName;
}

/** As a rule there is nothing to do. What has no replay to go by goes to the cabinet's rules. */
export function sortByRules(db: DatabaseSync, sources: RuleSources): void {
  const isDue = db
    .prepare(
      `SELECT 1 WHERE EXISTS (SELECT 1 FROM unsorted_bests) OR EXISTS (SELECT 1 FROM unsorted_course_bests)
         OR (SELECT count(*) FROM plays) <> (SELECT count(*) FROM play_kinds)`,
    )
    .get();
  if (!isDue) return;

  const usual = sources.ofCabinet();
  const plays = db
    .prepare('SELECT number, replay FROM plays WHERE number NOT IN (SELECT number FROM play_kinds)')
    .all() as { number: number; replay: string | null }[];
  // The files are read before the lock is taken.
  const plain: PlayKind = { rules: usual, longNoteMode: 'ln', ratePercent: 100, isAssisted: false };
  const kinds = plays.map(({ number, replay }) => ({
    number,
    ...((replay && sources.ofReplay(replay)) || plain),
  }));

  transaction(db, () => {
    const insert = db.prepare(
      `INSERT OR IGNORE INTO play_kinds VALUES (:number, :rules, :longNoteMode, :ratePercent, :isAssisted)`,
    );
    for (const kind of kinds) insert.run({ ...kind, isAssisted: Number(kind.isAssisted) });
    db.exec(
      `DELETE FROM play_kinds WHERE number NOT IN (SELECT number FROM plays); ${BESTS_FROM_PLAYS}`,
    );
    db.exec(RANKINGS_FROM_PLAYS);
    keepSurplus(db, usual);
    db.prepare(
      `INSERT OR IGNORE INTO course_bests
       SELECT profile_id, hash, ?, 'ln', '*', 'plain', iif(is_passed, ?, ?), ex_score, NULL FROM unsorted_course_bests`,
    ).run(usual, CLEAR_LAMPS.indexOf('normal'), CLEAR_LAMPS.indexOf('failed'));
    db.exec(
      `UPDATE bests SET ghost = old.ghost FROM unsorted_bests old
       WHERE (bests.profile_id, bests.hash, bests.ex_score) = (old.profile_id, old.hash, old.ex_score)
         AND bests.ghost IS NULL;
       DELETE FROM unsorted_bests; DELETE FROM unsorted_course_bests`,
    );
  });
}

/** Each figure that no play has reached came from an import or a card. */
function keepSurplus(db: DatabaseSync, rules: RuleSetName): void {
  const unsorted = db.prepare(
    `SELECT profile_id AS profileId, hash, lamp, ex_score AS exScore, max_combo AS maxCombo,
       miss_count AS missCount, play_count AS playCount, last_played_ms AS playedAtMs FROM unsorted_bests`,
  );
  const ofPlays = db.prepare(
    `SELECT coalesce(max(lamp), 0) AS lamp, coalesce(max(ex_score), 0) AS exScore, coalesce(max(max_combo), 0) AS maxCombo,
       min(miss_count) AS missCount, count(*) AS playCount, total(rules <> ?) AS countElsewhere
     FROM plays JOIN play_kinds USING (number) WHERE profile_id = ? AND sha256 = ?`,
  );
  const keep = bestKeeper(db, 'import');

  for (const old of unsorted.all() as (Figures & { profileId: string; hash: string })[]) {
    const played = ofPlays.get(rules, old.profileId, old.hash) as Figures & {
      countElsewhere: number;
    };
    const beyond = (figure: 'lamp' | 'exScore' | 'maxCombo' | 'playCount'): number =>
      old[figure] > played[figure] ? old[figure] : 0;
    const missCount =
      (old.missCount ?? Infinity) < (played.missCount ?? Infinity) ? old.missCount : null;
    const isAllPlayed =
      beyond('lamp') + beyond('exScore') + beyond('maxCombo') + beyond('playCount') === 0;
    if (isAllPlayed && missCount === null) continue;

    keep(old.profileId, old.hash, {
      rules,
      longNoteMode: 'ln',
      lamp: CLEAR_LAMPS[beyond('lamp')] ?? 'no-play',
      exScore: beyond('exScore'),
      maxCombo: beyond('maxCombo'),
      missCount,
      playCount: Math.max(0, old.playCount - played.countElsewhere),
      playedAtMs: played.playCount === 0 ? old.playedAtMs : null,
      ghost: null,
    });
  }
}
