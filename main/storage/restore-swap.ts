// Exchanges a cabinet's files for a backup's by renames alone. The folders that exist at any moment
// say how far it has come, so it can be undone or finished after a kill.
import {
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmdirSync,
} from 'node:fs';
import { join } from 'node:path';
import { localStamp } from '../local-time.ts';
import { CARRIED_FILES, CARRIED_FOLDERS, RECORDS_NAME, SCORES_NAME } from './backup-contents.ts';
import { COPIES_FOLDER } from './damage-reports.ts';
import { renameSync } from './rename.ts';

/** Holds the backup's files while they are unpacked. */
export const INCOMING = 'restore-incoming';
/** Collects the cabinet's own. */
const OUTGOING = 'restore-outgoing';
/** INCOMING takes this name once they are all out, and from then on there is no way back. */
const READY = 'restore-ready';

const filesOf = (database: string): string[] =>
  ['', '-wal', '-shm', '-journal'].map((suffix) => database + suffix);

const REPLACED = [
  ...filesOf(RECORDS_NAME),
  ...CARRIED_FILES,
  ...CARRIED_FOLDERS,
  // They are of the files that leave, and must never fill in for those that come.
  COPIES_FOLDER,
];

/** Puts the files of INCOMING in place, with a pause after each step. Returns where the old ones are. */
export function* swap(dataFolder: string, nowMs: number): Generator<void, string> {
  const outgoing = join(dataFolder, OUTGOING);
  mkdirSync(outgoing);
  // A backup of a cabinet alone leaves the score server as it is.
  const hasScores = isThere(join(dataFolder, INCOMING, SCORES_NAME));
  const replaced = hasScores ? [...REPLACED, ...filesOf(SCORES_NAME)] : REPLACED;
  for (const name of replaced.filter((name) => isThere(join(dataFolder, name)))) {
    yield;
    renameSync(join(dataFolder, name), join(outgoing, name));
  }
  [outgoing, join(dataFolder, INCOMING), dataFolder].forEach(flushFolder);
  yield;

  renameSync(join(dataFolder, INCOMING), join(dataFolder, READY));
  flushFolder(dataFolder);
  yield;
  return yield* finish(dataFolder, nowMs);
}

/**
 * Undoes or finishes a restore that was cut off, so that the data folder is wholly the old cabinet
 * or wholly the new. Call it before reading anything there. As a rule it costs two look-ups.
 */
export function settleRestore(dataFolder: string): void {
  if (existsSync(join(dataFolder, READY))) complete(finish(dataFolder, Date.now()));
  else if (existsSync(join(dataFolder, OUTGOING))) complete(moveIn(dataFolder, OUTGOING));
}

export function complete<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function* finish(dataFolder: string, nowMs: number): Generator<void, string> {
  const kept = datedFolder(dataFolder, nowMs);
  if (existsSync(join(dataFolder, OUTGOING))) renameSync(join(dataFolder, OUTGOING), kept);
  flushFolder(dataFolder);
  yield* moveIn(dataFolder, READY);
  return kept;
}

function* moveIn(dataFolder: string, folderName: string): Generator<void, void> {
  const folder = join(dataFolder, folderName);
  let strays: string | undefined;

  for (const name of readdirSync(folder)) {
    yield;
    const place = join(dataFolder, name);
    // Something has been written there since the restore was cut off.
    if (isThere(place)) {
      strays ??= datedFolder(dataFolder, Date.now());
      mkdirSync(strays, { recursive: true });
      renameSync(place, join(strays, name));
    }
    renameSync(join(folder, name), place);
  }
  yield;
  rmdirSync(folder);
  flushFolder(dataFolder);
}

function datedFolder(dataFolder: string, nowMs: number): string {
  const stem = join(dataFolder, `before-restore-${localStamp(new Date(nowMs))}`);
  for (let number = 1; ; number++) {
    const folder = number === 1 ? stem : `${stem}-${number}`;
    if (!isThere(folder)) return folder;
  }
}

/** True also of a dead link. */
function isThere(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Makes the renames in a folder survive a power cut. */
export function flushFolder(folder: string): void {
  let descriptor;
  try {
    descriptor = openSync(folder, 'r');
    fsyncSync(descriptor);
  } catch {
    // Windows and some file systems have no way to ask for it.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
