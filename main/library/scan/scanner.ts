import { messageOf } from '../../../app/errors.ts';
import { loadChart } from '../../charts/load-chart.ts';
import { errorCodeOf } from '../../storage/text-file.ts';
import { chartRowOf, type ChartRow } from './chart-row.ts';
import { walkFolders } from './walk-folders.ts';

const FILES_PER_WALK_STEP = 400;

/** A chart file or, with an error, anything that the walk could not get at. */
export interface FoundFile {
  /** A key. */
  readonly folder: string;
  readonly folderFileCount: number;
  /** Empty for the folder itself. */
  readonly name: string;
  /** Changes when the file does. */
  readonly stamp: string;
  readonly error: string | null;
}

export interface FoundFolder {
  readonly key: string;
  /** Sounds and pictures included. */
  readonly fileCount: number;
  readonly files: readonly FoundFile[];
}

export interface ReadFile extends Omit<FoundFile, 'stamp'> {
  /** Null if the fault was the system's, which may pass while the file stays as it is. */
  readonly stamp: string | null;
  readonly chart: ChartRow | null;
}

/** The slow half of one scan, which needs no database. */
export interface Scanner {
  /** The next few folders that have charts, or none once the walk is over. */
  walk(): Promise<FoundFolder[]>;
  read(files: readonly FoundFile[]): Promise<ReadFile[]>;
  close(): void;
}

export type OpenScanner = (roots: readonly string[]) => Scanner;

/** Works on the thread that calls it. */
export function openScanner(roots: readonly string[]): Scanner {
  const folders = walkFolders(roots);
  return {
    walk: () => Promise.resolve(takeStep(folders)),
    read: readFiles,
    close: () => void folders.return(),
  };
}

function takeStep(folders: Iterator<FoundFolder, void>): FoundFolder[] {
  const step: FoundFolder[] = [];
  for (let fileCount = 0; fileCount < FILES_PER_WALK_STEP;) {
    const next = folders.next();
    if (next.done) break;
    step.push(next.value);
    fileCount += next.value.files.length;
  }
  return step;
}

/** In two halves, so that the thread parses while it waits for the disk. */
async function readFiles(files: readonly FoundFile[]): Promise<ReadFile[]> {
  const middle = files.length >>> 1;
  return (await Promise.all([files.slice(0, middle), files.slice(middle)].map(readInTurn))).flat();
}

async function readInTurn(files: readonly FoundFile[]): Promise<ReadFile[]> {
  const read: ReadFile[] = [];
  for (const file of files) read.push(await readFile(file));
  return read;
}

async function readFile(file: FoundFile): Promise<ReadFile> {
  if (file.error !== null) return { ...file, chart: null };

  const path = file.folder + file.name;
  try {
    return { ...file, chart: chartRowOf(await loadChart(path, () => 1)) };
  } catch (error) {
    const isSystemFault = errorCodeOf((error as Error).cause) !== undefined;
    return {
      ...file,
      stamp: isSystemFault ? null : file.stamp,
      error: messageOf(error).replace(`${path}: `, ''),
      chart: null,
    };
  }
}
