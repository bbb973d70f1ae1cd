// What the library knows of a chart that a table lists and it lacks.
import type { DownloadScope } from '../../../app/model/library/status.ts';
import { shorterTitlesOf } from '../../../app/rules/chart/song-title.ts';
import { foldText } from '../index/fold-text.ts';
import { IS_SHOWN } from '../index/hidden-charts.ts';
import type { Statements } from '../index/statements.ts';
import type { ChartLinks, TableChart } from './parse-table.ts';
import { IS_MISSING } from './stored-tables.ts';

const MOST_FOLDERS = 20;

export interface WantedChart extends TableChart, ChartLinks {
  readonly hash: string;
  readonly mayBeLocal: boolean;
  /** False if the table was stored by a release that kept no links. */
  readonly hasLinks: boolean;
}

export function wantedCharts(
  sql: Statements,
  { tableId, level, hash }: DownloadScope,
): WantedChart[] {
  return sql
    .rows<
      Omit<WantedChart, 'parentMd5s' | 'mayBeLocal' | 'hasLinks'> & {
        parents: string | null;
        isLocal: number | null;
      }
    >(
      `SELECT coalesce(md5, sha256) AS hash, md5, sha256, title, artist, song_url AS songUrl,
         chart_url AS chartUrl, parent_md5s AS parents, may_be_local AS isLocal
       FROM table_charts t
       LEFT JOIN table_links l ON l.table_id = t.table_id AND l.hash = coalesce(md5, sha256)
       WHERE t.table_id = ? AND level = coalesce(?, level)
         AND coalesce(md5, sha256) = coalesce(?, md5, sha256) AND ${IS_MISSING}
       GROUP BY 1 ORDER BY min(level), min(position)`,
      ...[tableId, level ?? null, hash ?? null],
    )
    .map(({ parents, isLocal, ...chart }) => ({
      ...chart,
      parentMd5s: JSON.parse(parents ?? '[]') as string[],
      mayBeLocal: isLocal === 1,
      hasLinks: parents !== null,
    }));
}

/** Where its song may be: with the charts that the table names as its own, from the same address, or of the same title. */
export function songFoldersOf(
  sql: Statements,
  { parentMd5s, songUrl, title }: WantedChart,
): string[] {
  const foldersWith = (condition: string, value: string | null): string[] =>
    sql.column(
      `SELECT DISTINCT path FROM library.charts c CROSS JOIN library.folders ON folders.id = c.folder_id
       WHERE ${condition} AND ${IS_SHOWN} LIMIT ${MOST_FOLDERS}`,
      value,
    );
  const folders = [
    ...foldersWith('c.md5 IN (SELECT value FROM json_each(?))', JSON.stringify(parentMd5s)),
    ...foldersWith('c.md5 IN (SELECT hash FROM table_links WHERE song_url = ?)', songUrl),
    ...foldersWith('c.title_key = ?', foldText(shorterTitlesOf(title).at(-1) ?? '')),
  ];
  return [...new Set(folders)];
}
