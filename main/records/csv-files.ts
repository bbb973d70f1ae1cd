import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { DatabaseSync } from 'node:sqlite';
import { stringify } from 'csv-stringify/sync';
import type { RankingSubject } from '../../app/model/records/plays.ts';
import { localStamp } from '../local-time.ts';
import { failureAt } from '../sqlite/failures.ts';
import { replaceFile } from '../storage/replace-file.ts';
import { playsBySong } from './books.ts';
import { RANKED_BESTS, rankingOf } from './ranking.ts';

const BOOKS_COLUMNS = [
  'by',
  'date',
  'hour',
  'song',
  'coins',
  'service_credits',
  'credits',
  'plays',
];
const RANKING_COLUMNS = ['place', 'name', 'total_ex_score', 'charts', 'song', 'ex_score', 'sha256'];

export function exportBooks(db: DatabaseSync, folder: string, nowMs: number): Promise<string> {
  const hours = db
    .prepare(`SELECT 'hour' AS "by", * FROM hourly_tallies ORDER BY date, hour`)
    .all();
  const songs = playsBySong(db, -1).map(({ title, plays }) => ({ by: 'song', song: title, plays }));
  return writeCsv(pathOf(folder, 'books', nowMs), BOOKS_COLUMNS, [...hours, ...songs]);
}

export function exportRanking(
  db: DatabaseSync,
  { board, rules }: RankingSubject,
  folder: string,
  nowMs: number,
): Promise<string> {
  const bests = db.prepare(
    `SELECT title AS song, ex_score, sha256 FROM ${RANKED_BESTS} LEFT JOIN played_charts USING (sha256)
     WHERE name = :name ORDER BY title, sha256`,
  );
  const rows = rankingOf(db, { board, rules }, -1).flatMap(({ place, name, exScore, chartCount }) =>
    bests
      .all({ board, rules, name })
      .map((best) => ({ place, name, total_ex_score: exScore, charts: chartCount, ...best })),
  );
  return writeCsv(pathOf(folder, `${board}-ranking`, nowMs), RANKING_COLUMNS, rows);
}

function pathOf(folder: string, stem: string, nowMs: number): string {
  return resolve(folder, `${stem}-${localStamp(new Date(nowMs))}.csv`);
}

async function writeCsv(path: string, columns: string[], rows: object[]): Promise<string> {
  const text = stringify(rows, {
    columns,
    header: true,
    // Without the mark, Excel reads the file in the machine's code page.
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    escape_formulas: true,
  });

  try {
    await mkdir(resolve(path, '..'), { recursive: true });
    await replaceFile(path, text);
    return path;
  } catch (error) {
    throw failureAt(path, error);
  }
}
