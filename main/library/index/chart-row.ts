import { createHash } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { DENSITY_STEPS, type ChartEntry } from '../../../app/model/library/song.ts';
import { densityOf } from '../../../app/rules/chart/density.ts';
import { MODES } from '../../../app/rules/chart/lanes.ts';
import { judgedNoteCount, untypedLongNoteCount } from '../../../app/rules/chart/long-note.ts';
import { shorterTitlesOf } from '../../../app/rules/chart/song-title.ts';
import { summarize } from '../../../app/rules/chart/summary.ts';
import type { ChartHashes } from '../../../app/rules/play/best.ts';
import type { LoadedChart } from '../../charts/load-chart.ts';
import { foldText } from './fold-text.ts';

const LONGEST_KEY = 100;
const LONGEST_SEARCH_TEXT = 1000;
const SONG_ID_BYTES = 6;

export type ChartDetails = Pick<
  ChartEntry,
  'info' | 'total' | 'rank' | 'longNoteCount' | 'lengthUs' | 'density'
>;

/** A chart as the index holds it. */
export interface ChartRow extends ChartHashes {
  /** Comes from its folder and title alone, so it is the same after every scan. */
  readonly songId: number;
  readonly sides: number;
  readonly level: number;
  readonly bpm: number;
  readonly noteCount: number;
  readonly untypedCount: number;
  readonly keyCount: number;
  readonly titleKey: string;
  readonly artistKey: string;
  readonly searchText: string;
  /** ChartDetails. */
  readonly detailsJson: string;
}

export function chartRowOf({ path, sha256, md5, chart }: LoadedChart): ChartRow {
  const { info, total, rank } = chart;
  const { sides, keysPerSide } = MODES[info.mode];
  const songTitle = shorterTitlesOf(info.title).at(-1) || basename(path);
  const titleKey = foldText(songTitle);
  const { lastEndUs: lengthUs, longNotes: longNoteCount } = summarize(chart);
  const details: ChartDetails = {
    info,
    total,
    rank,
    longNoteCount,
    lengthUs,
    density: densityOf(chart.notes, lengthUs, DENSITY_STEPS),
  };
  const words = [info.title || songTitle, info.subtitles, info.artist, info.subartists, info.genre];

  return {
    sha256,
    md5,
    // A folder is mostly one song, but people also keep loose charts of many songs together.
    songId: createHash('sha256')
      .update(`${dirname(path)}\0${titleKey}`)
      .digest()
      .readUIntBE(0, SONG_ID_BYTES),
    sides,
    keyCount: sides * keysPerSide,
    level: info.level,
    bpm: info.mainBpm,
    noteCount: judgedNoteCount(chart),
    untypedCount: untypedLongNoteCount(chart),
    titleKey: titleKey.slice(0, LONGEST_KEY),
    artistKey: foldText(info.artist).slice(0, LONGEST_KEY),
    searchText: foldText(words.flat().join(' ')).slice(0, LONGEST_SEARCH_TEXT),
    detailsJson: JSON.stringify(details),
  };
}
