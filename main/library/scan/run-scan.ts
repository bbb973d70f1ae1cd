import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ScanProgress } from '../../../app/model/library/status.ts';
import type { ChartIndex } from '../index/chart-index.ts';
import { treeFinder } from '../index/folder-keys.ts';
import type { FoundFile } from '../index/found-files.ts';
import type { Sources } from '../index/sources.ts';
import type { OpenScanner } from './scanner.ts';

// A coin may have to wait for one transaction, so each is small.
const FILES_PER_WRITE = 32;
const FOLDERS_PER_WRITE = 8;

export interface ScanParts {
  readonly index: ChartIndex;
  readonly sources: Sources;
  readonly openScanner: OpenScanner;
}

export interface ScanControls {
  /** Once it is aborted, the database is not touched again, and the scan rejects. */
  readonly signal: AbortSignal;
  readonly onProgress: (progress: ScanProgress) => void;
}

/** Brings the index up to date with these trees, each of which is a source or within one. */
export async function runScan(
  parts: ScanParts,
  roots: readonly string[],
  controls: ScanControls,
): Promise<void> {
  const { index, sources } = parts;
  // A folder that another scan indexes from now on is not this one's to forget.
  const unseen = new Set(index.folderKeys());
  await indexChanges(parts, roots, controls, (key) => unseen.delete(key));

  // A drive that was pulled out on the way keeps its rows.
  await sources.probe();
  const treeOf = treeFinder([...sources.all, ...roots]);
  const walked = new Set<string | undefined>(roots);
  for (const path of sources.unreachable) walked.delete(path);
  const gone = [...unseen].filter((key) => walked.has(treeOf(key)));

  for (const keys of chunksOf(gone, FOLDERS_PER_WRITE)) {
    await nextTurn();
    controls.signal.throwIfAborted();
    index.forgetFolders(keys);
  }
}

async function indexChanges(
  { index, openScanner }: ScanParts,
  roots: readonly string[],
  controls: ScanControls,
  onFolder: (key: string) => void,
): Promise<void> {
  const scanner = openScanner(roots);
  const failure = new AbortController();
  const signal = AbortSignal.any([controls.signal, failure.signal]);
  const close = (): void => scanner.close();
  signal.addEventListener('abort', close);

  const progress = { done: 0, found: 0 };
  const advance = (done: number, found: number): void => {
    progress.done += done;
    progress.found += found;
    controls.onProgress({ ...progress });
  };
  const save = async (files: readonly FoundFile[]): Promise<void> => {
    const read = await scanner.read(files);
    signal.throwIfAborted();
    index.save(read);
    advance(files.length, 0);
  };

  try {
    const saving: Promise<void>[] = [];
    for (let step = await scanner.walk(); step.length > 0; step = await scanner.walk()) {
      signal.throwIfAborted();
      for (const { key } of step) onFolder(key);
      const changed = index.reconcile(step);
      const found = step.reduce((count, { files }) => count + files.length, 0);
      advance(found - changed.length, found);

      for (const files of chunksOf(changed, FILES_PER_WRITE)) {
        saving.push(save(files).catch((error: unknown) => failure.abort(error)));
      }
    }
    await Promise.all(saving);
  } catch (error) {
    failure.abort(error);
  }
  signal.removeEventListener('abort', close);
  close();
  signal.throwIfAborted();
}

function* chunksOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
