// The generated libraries, which are kept from one benchmark to the next.
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CHECKOUT } from '../../main/launcher/checkout.ts';
import { report } from '../../main/launcher/progress.ts';
import { measureScans } from './library-scan.ts';

const LIBRARY_FOLDER = join(CHECKOUT, '.results/libraries');

export const songsFolderOf = (chartCount: number) => join(LIBRARY_FOLDER, String(chartCount));
const indexFolderOf = (chartCount: number) => join(LIBRARY_FOLDER, `index-${chartCount}`);

export async function scanAfresh(chartCount: number) {
  report(`Scanning ${chartCount} charts`);
  await rm(indexFolderOf(chartCount), { recursive: true, force: true });
  return measureScans(songsFolderOf(chartCount), chartCount, indexFolderOf(chartCount));
}

/** Scans a library, and one a tenth of its size. */
export async function measureLibraries(chartCount: number) {
  return {
    small: await scanAfresh(Math.round(chartCount / 10)),
    large: await scanAfresh(chartCount),
  };
}

/** A data folder in which such a library has been scanned. */
export async function indexedLibrary(chartCount: number) {
  if (!existsSync(indexFolderOf(chartCount))) await scanAfresh(chartCount);
  return indexFolderOf(chartCount);
}
