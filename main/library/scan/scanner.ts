import { loadChart } from '../../charts/load-chart.ts';
import { causeOfReading, errorCodeOf } from '../../storage/text-file.ts';
import { chartRowOf } from '../index/chart-row.ts';
import type { FoundFile, FoundFolder, ReadFile } from '../index/found-files.ts';
import { walkFolders } from './walk-folders.ts';

const FILES_PER_WALK_STEP = 400;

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
    read: (files) => Promise.resolve(files.map(readFile)),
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

function readFile(file: FoundFile): ReadFile {
  if (file.error !== null) return { ...file, chart: null };

  const path = file.folder + file.name;
  try {
    return { ...file, chart: chartRowOf(loadChart(path, () => 1)) };
  } catch (error) {
    const isSystemFault = errorCodeOf((error as Error).cause) !== undefined;
    return {
      ...file,
      stamp: isSystemFault ? null : file.stamp,
      error: causeOfReading((error as Error).cause ?? error),
      chart: null,
    };
  }
}
