import { basename } from 'node:path';
import type { ChartEntry } from '../../app/cabinet/song.ts';
import { MODES } from '../../app/chart/lanes.ts';
import { splitTitle } from '../../app/chart/split-title.ts';
import { summarize } from '../../app/chart/summary.ts';
import { messageOf } from '../../app/errors.ts';
import { judgedNoteCount } from '../../app/play/long-note.ts';
import { loadChart } from '../charts/load-chart.ts';
import { SongFolder } from '../charts/song-folder.ts';
import { chartFilesByFolder } from './chart-files.ts';

export interface ScannedChart extends Omit<ChartEntry, 'coverUrl'> {
  readonly coverPath: string | null;
}

export interface Scan {
  readonly songs: readonly { readonly title: string; readonly charts: readonly ScannedChart[] }[];
  /** Each names a file and the cause. */
  readonly failures: readonly string[];
}

export async function scanSongs(folders: readonly string[]): Promise<Scan> {
  const songs: Scan['songs'][number][] = [];
  const failures: string[] = [];

  for await (const paths of chartFilesByFolder(folders, (message) => failures.push(message))) {
    const charts: ScannedChart[] = [];
    for (const path of paths) {
      try {
        charts.push(await scanChart(path));
      } catch (error) {
        failures.push(messageOf(error));
      }
    }

    // A folder is mostly one song, but people also keep loose charts of many songs together.
    for (const [title, ofSong] of Map.groupBy(charts, songTitleOf)) {
      songs.push({ title, charts: ofSong.sort(easierFirst) });
    }
  }
  return { songs, failures };
}

async function scanChart(path: string): Promise<ScannedChart> {
  const { chart, sha256 } = await loadChart(path, () => 1);
  const { stageFile } = chart.info;
  return {
    path,
    sha256,
    info: chart.info,
    noteCount: judgedNoteCount(chart),
    lengthUs: summarize(chart).lastEndUs,
    coverPath: stageFile && (await (await SongFolder.open(path)).findImage(stageFile)),
  };
}

function songTitleOf({ info, path }: ScannedChart): string {
  // Some charts name their difficulty in the title even though they have a subtitle.
  return splitTitle({ ...info, subtitles: [] }).title || basename(path);
}

function easierFirst(a: ScannedChart, b: ScannedChart): number {
  const sides = MODES[a.info.mode].sides - MODES[b.info.mode].sides;
  return sides || a.info.level - b.info.level || a.noteCount - b.noteCount;
}
