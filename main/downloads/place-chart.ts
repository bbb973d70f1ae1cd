// Finds a downloaded chart by its hash, and puts an added one beside its song.
import { hash } from 'node:crypto';
import { constants, copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, parse, relative } from 'node:path';
import { CHART_LIMITS } from '../../app/rules/chart/limits.ts';
import { loadChart } from '../charts/load-chart.ts';
import { isMediaName, SongFolder } from '../charts/song-folder.ts';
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
  readonly #lackingPictures: readonly string[];
  readonly #ownFiles: readonly string[];

  constructor(path: string) {
    const { sounds, images, info } = loadChart(path, () => 1).chart;
    const names = [...soundNamesOf({ sources: sounds })];
    const folder = new SongFolder(path);
    const found = names.map((name) => folder.findSound(name));
    const pictureNames = [...images, info.stageFile, info.bannerFile].flatMap((name) => name || []);
    const pictures = pictureNames.map((name) => folder.findImage(name) ?? folder.findVideo(name));

    this.#path = realPathOf(path);
    this.#soundCount = names.length;
    this.#lacking = names.filter((_, index) => found[index] === null);
    this.#lackingPictures = pictureNames.filter((_, index) => pictures[index] === null);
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

  /** Only the files that it plays go with it, and none takes the place of one of the song's. */
  copyInto(songFolder: string, uniqueName: string): void {
    const from = dirname(this.#path);
    const song = new SongFolder(join(songFolder, 'chart'));
    const find = (name: string): string | null =>
      song.findSound(name) ?? song.findImage(name) ?? song.findVideo(name);
    const own = this.#ownFiles.filter((file) => isWithinFolder(from, file) && isMediaName(file));
    const clashes = own.some((file) => {
      const rival = find(relative(from, file));
      return rival !== null && !readFileSync(onDisk(rival)).equals(readFileSync(onDisk(file)));
    });
    const isApart = clashes || this.#lacking.some((name) => GOES_UP.test(name));
    const to = isApart ? join(songFolder, uniqueName) : songFolder;

    for (const file of own) copyNew(file, join(to, relative(from, file)));
    // In a folder of its own, it needs its own copy of what it shares with the song.
    for (const name of clashes ? [...this.#lacking, ...this.#lackingPictures] : []) {
      const file = GOES_UP.test(name) ? null : find(name);
      if (file) copyNew(file, join(to, relative(realPathOf(songFolder), file)));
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
