import { randomUUID } from 'node:crypto';
import type { Board, RankingSubject } from '../../app/model/records/plays.ts';
import { withWheelStale } from '../../app/model/wheel-query.ts';
import { t } from '../../app/ui-text.ts';
import type { Database } from '../database/database.ts';
import type { CabinetPort, Handlers } from '../effects.ts';

const RANKING_ROWS = 10;

type RecordEffect =
  | 'book'
  | 'signPlays'
  | 'keepCourse'
  | 'readProgress'
  | 'setFavourite'
  | 'readRanking'
  | 'readWholeRanking'
  | 'resetRanking'
  | 'removeFromRanking'
  | 'exportRanking'
  | 'readBooks'
  | 'exportBooks'
  | 'importScores';

export function recordEffects(
  cabinet: CabinetPort,
  records: Database['records'],
  exportFolder: string,
): Handlers<RecordEffect> {
  const sayExported = (path: string): void => cabinet.warn(t`Exported to ${path}`);
  const subjectOf = (board: Board): RankingSubject => ({
    board,
    rules: cabinet.model().settings.rules,
  });
  return {
    book: (entry) => records.book({ ...entry, id: randomUUID(), atMs: Date.now() }),
    signPlays: ({ playIds, name }) => records.signPlays(playIds, name),
    keepCourse: (course) => records.keepCourse(course),
    readProgress: ({ profileId, rules }) => records.progress(profileId, rules, Date.now()),
    readRanking: (board) => records.ranking(subjectOf(board), RANKING_ROWS),
    readWholeRanking: (board) => records.ranking(subjectOf(board), -1),
    resetRanking: (board) => records.resetRanking(board, Date.now()),
    removeFromRanking: ({ board, name }) => records.resetRanking(board, Date.now(), name),
    exportRanking: (board) =>
      records.exportRanking(subjectOf(board), exportFolder, Date.now()).then(sayExported),
    readBooks: () => records.books(Date.now()),
    exportBooks: () => records.exportBooks(exportFolder, Date.now()).then(sayExported),
    async setFavourite({ profileId, sha256s, isFavourite }) {
      await records.setFavourite(profileId, sha256s, isFavourite);
      cabinet.change(withWheelStale);
    },
    async importScores({ profileId, file }) {
      const { from, read, improved } = await records.importScores(profileId, file);
      cabinet.warn(
        t`Scores from ${from}: ${read}. New or better: ${improved}. They show under ${from} rules.`,
      );
    },
  };
}
