// All that a running cabinet reads of a song or a skin. Each call blocks its thread, and takes a path first.
import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { ChartEntry } from '../../app/model/library/song.ts';
import { seededRandom } from '../../app/random.ts';
import type { SoundCue } from '../../app/rules/chart/chart.ts';
import { CHART_LIMITS } from '../../app/rules/chart/limits.ts';
import type { Draw } from '../../app/rules/parsing/bms/branches.ts';
import { autoplayCues } from '../../app/rules/play/chart-as-played.ts';
import { readShowable } from '../charts/image-file.ts';
import { loadChart, type LoadedChart } from '../charts/load-chart.ts';
import { walkFolders } from '../library/scan/walk-folders.ts';
import { SKIN_READS } from '../skins/skin-files.ts';
import { onDisk } from '../storage/disk-names.ts';
import { readBytesSync } from '../storage/text-file.ts';
import type { Answer } from '../threads/thread.ts';
import { planPreview, type Preview } from './plan-preview.ts';
import { findImage, findPictures, findSounds, type FoundSounds } from './song-files.ts';

/** What decides each `#RANDOM`: the values themselves, where 1 follows the last, or their seed. */
export type Draws = readonly number[] | { readonly seed: number };

export const SONG_READS = {
  readChart: (path: string, draws: Draws, engineVersion?: number): LoadedChart =>
    loadChart(path, drawOf(draws), engineVersion),
  ...SKIN_READS,
  findSounds,
  findPictures,
  findImage,
  findByHash,
  planPreview: (path: string, entry: ChartEntry): Preview => planPreview({ ...entry, path }),
  readPicture: (path: string): Promise<Uint8Array> => readShowable(path),
  exists: (path: string): boolean => existsSync(onDisk(path)),

  /** Of the chart in which every `#RANDOM` draws 1. */
  findFirstSounds: (path: string): FoundSounds =>
    findSounds(path, loadChart(path, () => 1).chart.sounds),

  /** The same chart's. */
  readFirstCues: (path: string): SoundCue[] => autoplayCues(loadChart(path, () => 1).chart),
};

export type SongReads = typeof SONG_READS;

export type ReadSong = <Name extends keyof SongReads>(
  name: Name,
  ...args: Parameters<SongReads[Name]>
) => Answer<SongReads[Name]>;

/** For a command, which has nothing else to do meanwhile. */
export const readSongHere: ReadSong = (name, ...args) =>
  new Promise((resolve) => resolve(Reflect.apply(SONG_READS[name], null, args) as never));

function drawOf(draws: Draws): Draw {
  if (!('seed' in draws)) return (_, index) => draws[index] ?? 1;
  const random = seededRandom(draws.seed);
  return (range) => 1 + Math.floor(random() * range);
}

/** Looks through a folder that need not have been scanned. */
function findByHash(folder: string, sha256: string): string | null {
  for (const { key, files } of walkFolders([folder])) {
    const found = files.find(({ name }) => hashOf(key + name) === sha256);
    if (found) return key + found.name;
  }
  return null;
}

function hashOf(path: string): string | null {
  try {
    return hash('sha256', readBytesSync(path, CHART_LIMITS.fileBytes));
  } catch {
    return null;
  }
}
