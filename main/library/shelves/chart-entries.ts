import { basename } from 'node:path';
import type { ChartEntry, Song } from '../../../app/model/library/song.ts';
import type { WheelQuery } from '../../../app/model/library/wheel.ts';
import { sharedTitleOf } from '../../../app/rules/chart/song-title.ts';
import type { ChartHashes } from '../../../app/rules/play/best.ts';
import { bestOf, eventBestOf } from '../../records/bests.ts';
import type { ChartDetails } from '../index/chart-row.ts';
import type { Statements } from '../index/statements.ts';
import type { Condition } from './conditions.ts';

interface StoredChart extends ChartHashes {
  readonly rowId: number;
  readonly untypedCount: number;
  readonly path: string;
  readonly noteCount: number;
  readonly json: string;
  /** JSON. */
  readonly favourites: string;
  readonly hasBest: 0 | 1;
}

export type Viewer = Pick<WheelQuery, 'profileId' | 'guestName' | 'scoreKind'>;

/** By id, the songs of the charts that meet a condition, each with those charts alone. By chart, each is a song of its own. */
export function loadSongs(
  sql: Statements,
  charts: Condition,
  { profileId, guestName, scoreKind }: Viewer,
  isByChart = false,
): Map<number, Song> {
  const rows = sql.rows<StoredChart>(
    `SELECT ${isByChart ? 'c.id' : 'c.song_id'} AS rowId, path || name AS path, c.sha256, c.md5, c.note_count AS noteCount,
       c.untyped_count AS untypedCount, json,
       (
         SELECT json_group_array(sha256) FROM library.charts CROSS JOIN favourites USING (sha256)
         WHERE song_id = c.song_id AND profile_id = ?
       ) AS favourites,
       EXISTS (
         SELECT 1 FROM bests WHERE profile_id = ? AND rules = ? AND long_notes IN ('ln', ?)
           AND hash IN (c.sha256, c.md5)
       ) AS hasBest
     FROM library.charts c
     CROSS JOIN library.files ON files.id = c.id
     CROSS JOIN library.details ON details.id = c.id
     CROSS JOIN library.folders ON folders.id = c.folder_id
     WHERE ${charts.sql} ORDER BY c.sides, c.level, c.note_count, name`,
    ...[profileId, profileId, scoreKind.rules, scoreKind.longNoteMode],
    ...charts.values,
  );

  const songs = new Map<number, Omit<Song, 'title'>>();
  for (const { rowId, json, favourites, hasBest, ...stored } of rows) {
    const details = JSON.parse(json) as ChartDetails;
    const longNoteMode = stored.untypedCount > 0 ? scoreKind.longNoteMode : 'ln';
    const noteCount = stored.noteCount + (longNoteMode === 'ln' ? 0 : stored.untypedCount);
    const best = guestName
      ? eventBestOf(sql.db, guestName, stored.sha256, scoreKind.rules)
      : !hasBest || profileId === null
        ? null
        : bestOf(sql.db, profileId, stored, { ...scoreKind, longNoteMode });
    const chart: ChartEntry = { ...stored, ...details, noteCount, best };
    const song = songs.get(rowId);
    songs.set(rowId, {
      charts: song ? [...song.charts, chart] : [chart],
      favourites: JSON.parse(favourites) as string[],
    });
  }
  return new Map(
    [...songs].map(([id, song]) => [id, { ...song, title: titleOf(song.charts, isByChart) }]),
  );
}

function titleOf(charts: Song['charts'], isByChart: boolean): string {
  const [{ info, path }] = charts;
  const title = isByChart
    ? [info.title, ...info.subtitles].join(' ')
    : sharedTitleOf(charts.map((chart) => chart.info.title));
  return title || basename(path);
}

export function loadChartEntry(
  sql: Statements,
  chart: Condition,
  viewer: Viewer,
): ChartEntry | null {
  const [song] = loadSongs(sql, chart, viewer).values();
  return song?.charts[0] ?? null;
}
