// Finds a downloaded chart by its hash, and puts an added one beside its song.
import { hash } from 'node:crypto';
import { constants, copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, parse, relative } from 'node:path';
import { CHART_LIMITS } from '../../app/rules/chart/limits.ts';
import { loadChart } from '../charts/load-chart.ts';
import { SongFolder } from '../charts/song-folder.ts';
import { walkFolders } from '../library/scan/walk-folders.ts';
import type { WantedChart } from '../library/tables/wanted-charts.ts';
import { soundNamesOf } from '../songs/song-files.ts';
import { onDisk, realPathOf } from '../storage/disk-names.ts';
import { isWithinFolder } from '../storage/within-folder.ts';

/** A folder that has this share of a chart's sounds is its song. */
const LEAST_SHARE = 0.5;
const GOES_UP = /^\.\.[/\\]/;

export function chartFilesIn(folder: string): string[] {
  return [...walkFolders([folder])].flatMap(({ key, files }) =>
    files.filter(({ error }) => error === null).map(({ name }) => key + name),
  );
}

export function isWanted(path: string, { md5, sha256 }: WantedChart): boolean {
  if (statSync(onDisk(path)).size > CHART_LIMITS.fileBytes) return false;
  const bytes = readFileSync(onDisk(path));
  // Tables have slips in one hash or the other, and the library too matches by either.
  return hash('md5', bytes) === md5 || hash('sha256', bytes) === sha256;
}

/** A downloaded chart, and what it needs from elsewhere. */
export class AddedChart {
  readonly #path: string;
  readonly #soundCount: number;
  /** The sounds that did not come with it. */
  readonly #lacking: readonly string[];
  readonly #ownFiles: readonly string[];

  constructor(path: string) {
    const { sounds, images, info } = loadChart(path, () => 1).chart;
    const names = [...soundNamesOf({ sources: sounds })];
    const folder = new SongFolder(path);
    const found = names.map((name) => folder.findSound(name));
    const pictures = [...images, info.stageFile, info.bannerFile].flatMap((name) =>
      name ? (folder.findImage(name) ?? folder.findVideo(name)) : [],
    );

    this.#path = realPathOf(path);
    this.#soundCount = names.length;
    this.#lacking = names.filter((_, index) => found[index] === null);
    this.#ownFiles = [...found, ...pictures].filter((file) => file !== null);
  }

  get isWhole(): boolean {
    return this.#lacking.length === 0;
  }

  /** Many a song is published with a few of its sounds missing. */
  get isPlayableAlone(): boolean {
    return this.#lacking.length <= (1 - LEAST_SHARE) * this.#soundCount;
  }

  /** Of these folders, the first that has the most of what it lacks. */
  songAmong(folders: readonly string[]): string | null {
    let best = { folder: null as string | null, count: LEAST_SHARE * this.#lacking.length - 0.1 };
    for (const folder of folders.filter((each) => existsSync(onDisk(each)))) {
      const song = new SongFolder(join(folder, 'chart'));
      const count = this.#lacking.filter((name) =>
        song.findSound(name.replace(GOES_UP, '')),
      ).length;
      if (count > best.count) best = { folder, count };
    }
    return best.folder;
  }

  /** Only the files that it plays go with it, and none replaces another. */
  copyInto(songFolder: string, uniqueName: string): void {
    const goesUp = this.#lacking.some((name) => GOES_UP.test(name));
    const [from, to] = [dirname(this.#path), goesUp ? join(songFolder, uniqueName) : songFolder];

    for (const file of this.#ownFiles) {
      if (isWithinFolder(from, file)) copyNew(file, join(to, relative(from, file)));
    }
    const { name, ext } = parse(this.#path);
    // The chart comes last, so that no scan finds it without its sounds.
    if (!copyNew(this.#path, join(to, name + ext)))
      copyNew(this.#path, join(to, `${name}-${uniqueName}${ext}`));
  }
}

function copyNew(from: string, to: string): boolean {
  if (existsSync(onDisk(to))) return false;
  mkdirSync(onDisk(dirname(to)), { recursive: true });
  copyFileSync(onDisk(from), onDisk(to), constants.COPYFILE_EXCL);
  return true;
}
