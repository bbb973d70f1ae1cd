import { basename } from 'node:path';
import type { ChartEntry, Song } from '../../../app/model/library/song.ts';
import { sharedTitleOf } from '../../../app/rules/chart/song-title.ts';
import type { ChartHashes } from '../../../app/rules/play/best.ts';
import { bestOf } from '../../records/bests.ts';
import type { ChartDetails } from '../index/chart-row.ts';
import type { Statements } from '../index/statements.ts';
import type { Condition } from './conditions.ts';

interface StoredChart extends ChartHashes {
  readonly songId: number;
  readonly path: string;
  readonly noteCount: number;
  readonly json: string;
  readonly isFavourite: 0 | 1;
  readonly hasBest: 0 | 1;
}

/** By id, the songs of the charts that meet a condition, each with those charts alone. */
export function loadSongs(
  sql: Statements,
  charts: Condition,
  profileId: string | null,
): Map<number, Song> {
  const rows = sql.rows<StoredChart>(
    `SELECT c.song_id AS songId, path || name AS path, c.sha256, c.md5, c.note_count AS noteCount,
       json,
       EXISTS (SELECT 1 FROM favourites WHERE profile_id = ? AND sha256 = c.sha256) AS isFavourite,
       EXISTS (SELECT 1 FROM bests WHERE profile_id = ? AND hash IN (c.sha256, c.md5)) AS hasBest
     FROM library.charts c
     CROSS JOIN library.files ON files.id = c.id
     CROSS JOIN library.details ON details.id = c.id
     CROSS JOIN library.folders ON folders.id = c.folder_id
     WHERE ${charts.sql} ORDER BY c.sides, c.level, c.note_count, name`,
    profileId,
    profileId,
    ...charts.values,
  );

  const songs = new Map<number, Omit<Song, 'title'>>();
  for (const { songId, json, isFavourite, hasBest, ...stored } of rows) {
    const details = JSON.parse(json) as ChartDetails;
    const best = hasBest && profileId !== null ? bestOf(sql.db, profileId, stored) : null;
    const chart: ChartEntry = { ...stored, ...details, best };
    const song = songs.get(songId);
    songs.set(songId, {
      charts: song ? [...song.charts, chart] : [chart],
      isFavourite: isFavourite === 1 || (song?.isFavourite ?? false),
    });
  }
  return new Map([...songs].map(([id, song]) => [id, { ...song, title: titleOf(song.charts) }]));
}

function titleOf(charts: readonly ChartEntry[]): string {
  return sharedTitleOf(charts.map(({ info }) => info.title)) || basename(charts[0]?.path ?? '');
}

export function loadChartEntry(
  sql: Statements,
  chart: Condition,
  profileId: string | null,
): ChartEntry | null {
  const [song] = loadSongs(sql, chart, profileId).values();
  return song?.charts[0] ?? null;
}
