// What a song's folder holds for a chart, as plain data.
import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { SoundSource } from '../../app/rules/chart/chart.ts';
import type { UiText } from '../../app/ui-text.ts';
import { SongFolder } from '../charts/song-folder.ts';
import { isVideoName } from '../charts/video-names.ts';
import { onDisk } from '../storage/disk-names.ts';

export interface SoundFile {
  readonly path: string;
  readonly sizeBytes: number;
  /** It changes when the file does. */
  readonly version: string;
}

/** A chart's sounds, and the file that each name means. A missing one has none. */
export interface FoundSounds {
  readonly folder: string;
  readonly sources: readonly SoundSource[];
  readonly files: ReadonlyMap<string, SoundFile>;
}

export interface FoundPicture {
  readonly name: string;
  readonly still: string | null;
  readonly video: string | null;
  /** Why a still that is there cannot be shown. */
  readonly problem: UiText | null;
}

export function findSounds(chartPath: string, sources: readonly SoundSource[]): FoundSounds {
  const folder = new SongFolder(chartPath);
  const files = new Map<string, SoundFile>();

  for (const name of soundNamesOf({ sources })) {
    const path = folder.findSound(name);
    if (path === null) continue;
    const { size, mtimeMs, ctimeMs } = statSync(onDisk(path));
    files.set(name, { path, sizeBytes: size, version: `${size} ${mtimeMs} ${ctimeMs} ${path}` });
  }
  return { folder: dirname(resolve(chartPath)), sources, files };
}

export function soundNamesOf({ sources }: Pick<FoundSounds, 'sources'>): Set<string> {
  return new Set(sources.map(({ file }) => file));
}

export function findPictures(chartPath: string, names: readonly string[]): FoundPicture[] {
  const folder = new SongFolder(chartPath);
  return names.map((name) => {
    const { path: still, problem } = folder.examineImage(name);
    const video = still === null || isVideoName(name) ? folder.findVideo(name) : null;
    return { name, still, video, problem };
  });
}

export function findImage(chartPath: string, name: string | null): string | null {
  return name ? new SongFolder(chartPath).findImage(name) : null;
}
