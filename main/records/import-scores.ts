import { realpathSync } from 'node:fs';
import type { DatabaseSync } from 'node:sqlite';
import { UiError } from '../../app/errors.ts';
import { isBetterLamp, type Best, type ChartHashes } from '../../app/rules/play/best.ts';
import { failureAt, isNotDatabase } from '../sqlite/failures.ts';
import { transaction } from '../sqlite/transaction.ts';
import { bestKeeper, bestOf } from './bests.ts';
import { NOT_SCORES, readForeignScores, type ForeignScores } from './foreign-scores.ts';
import type { RecordFiles } from './record-service.ts';

export function importScores(
  db: DatabaseSync,
  profileId: string,
  file: string,
): ReturnType<RecordFiles['importScores']> {
  const { game, attempts } = readScoreFile(db, file);
  const played = db.prepare('SELECT sha256, md5 FROM played_charts').all();
  const charts = new Map(
    (played as unknown as ChartHashes[]).flatMap((chart) => [
      [chart.sha256, chart],
      [chart.md5, chart],
    ]),
  );

  return transaction(db, () => {
    const keep = bestKeeper(db, 'import');
    let improved = 0;
    for (const { hash, ...attempt } of attempts) {
      const best = bestOf(db, profileId, charts.get(hash) ?? { sha256: hash, md5: hash }, attempt);
      if (best === null || improves(attempt, best)) improved++;
      keep(profileId, hash, attempt);
    }
    return { from: game, read: attempts.length, improved };
  });
}

function readScoreFile(db: DatabaseSync, file: string): ForeignScores {
  try {
    // Copying a file of our own would drop this process's locks on it.
    const ownFiles = db.prepare('PRAGMA database_list').all();
    if (ownFiles.some((own) => own['file'] === realpathSync(file))) throw new UiError(NOT_SCORES);
    return readForeignScores(file);
  } catch (error) {
    throw failureAt(file, isNotDatabase(error) ? NOT_SCORES : error);
  }
}

function improves(attempt: Best, best: Best): boolean {
  return (
    isBetterLamp(attempt.lamp, best.lamp) ||
    attempt.exScore > best.exScore ||
    attempt.maxCombo > best.maxCombo ||
    (attempt.missCount ?? Infinity) < (best.missCount ?? Infinity)
  );
}
