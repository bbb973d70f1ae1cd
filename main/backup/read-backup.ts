import { createWriteStream, mkdirSync, mkdtempDisposableSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { openPromise, type Entry, type ZipFile } from 'yauzl';
import { textOf, UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { checkExpansion } from '../library/archives/expansion.ts';
import { causeOf, failureAt, isSystemError } from '../sqlite/failures.ts';
import {
  DATABASE_NAMES,
  MOST_FILES,
  totalBytes,
  type BackupSummary,
} from '../storage/backup-contents.ts';
import { DATABASES, inspect, type RowCounts } from './databases.ts';
import {
  MANIFEST_NAME,
  measured,
  MOST_MANIFEST_BYTES,
  parseManifest,
  summaryOf,
  type ListedFile,
  type Manifest,
} from './manifest.ts';

const NOT_A_BACKUP = t`it is not a backup of Vblank`;

/** Reads all of a backup, and throws unless this release can restore it. */
export async function checkBackup(file: string): Promise<BackupSummary> {
  try {
    using scratch = mkdtempDisposableSync(join(tmpdir(), 'vblank-check-'));
    const manifest = await unpack(file, scratch.path, (name) => DATABASE_NAMES.includes(name));
    const counts: Partial<RowCounts> = {};
    for (const database of DATABASES) {
      if (!manifest.files.some(({ name }) => name === database.name)) continue;
      try {
        Object.assign(counts, inspect(database, join(scratch.path, database.name)));
      } catch (error) {
        throw new UiError(t`its ${database.name} cannot be used: ${causeOf(error)}`, {
          cause: error,
        });
      }
    }
    return summaryOf(manifest, counts);
  } catch (error) {
    throw failureAt(file, error);
  }
}

/** Compares every file with the manifest, and writes those that are wanted into `folder`. */
export async function unpack(
  file: string,
  folder: string,
  isWanted: (name: string) => boolean,
): Promise<Manifest> {
  const zip = await openZip(file);
  try {
    const entries = await entriesOf(zip);
    const manifest = await readManifest(zip, entries.get(MANIFEST_NAME));
    entries.delete(MANIFEST_NAME);
    checkExpansion(totalBytes(manifest.files), zip.fileSize);

    for (const listed of manifest.files) {
      const entry = entries.get(listed.name);
      if (!entry) throw new UiError(t`${listed.name} is missing from it`);
      entries.delete(listed.name);
      await unpackFile(zip, entry, listed, isWanted(listed.name) ? folder : null);
    }

    const [unlisted] = entries.keys();
    if (unlisted !== undefined)
      throw new UiError(t`${JSON.stringify(unlisted)} has been added to it`);
    return manifest;
  } finally {
    zip.close();
  }
}

async function openZip(file: string): Promise<ZipFile> {
  if (!statSync(file).isFile()) throw new UiError(NOT_A_BACKUP);
  try {
    return await openPromise(file, { autoClose: false, strictFileNames: true });
  } catch (error) {
    throw isSystemError(error) ? error : new UiError(t`${NOT_A_BACKUP}, or it is cut short`);
  }
}

async function entriesOf(zip: ZipFile): Promise<Map<string, Entry>> {
  if (zip.entryCount > MOST_FILES + 1) throw new UiError(t`it holds over ${MOST_FILES} files`);

  const entries = new Map<string, Entry>();
  try {
    for await (const entry of zip.eachEntry()) {
      if (entries.has(entry.fileName)) throw new UiError(t`${entry.fileName} is there twice`);
      if (!entry.fileName.endsWith('/')) entries.set(entry.fileName, entry);
    }
  } catch (error) {
    throw new UiError(t`its list of files is damaged (${textOf(error)})`, { cause: error });
  }
  return entries;
}

async function readManifest(zip: ZipFile, entry: Entry | undefined): Promise<Manifest> {
  if (!entry || entry.uncompressedSize > MOST_MANIFEST_BYTES) throw new UiError(NOT_A_BACKUP);

  const reading = zip.openReadStreamPromise(entry).then(text);
  return parseManifest(await reading.catch(() => ''));
}

async function unpackFile(
  zip: ZipFile,
  entry: Entry,
  { name, bytes, sha256 }: ListedFile,
  folder: string | null,
): Promise<void> {
  try {
    // yauzl holds each stream to the size that its entry states.
    if (entry.uncompressedSize !== bytes) throw new UiError(t`its size differs`);
    const chunks = measured(await zip.openReadStreamPromise(entry), (found) => {
      if (found.sha256 !== sha256) throw new UiError(t`its checksum differs`);
    });
    await pipeline(chunks, folder === null ? nowhere() : newFile(folder, name));
  } catch (error) {
    throw isSystemError(error) ? error : new UiError(t`${name} is damaged in it`, { cause: error });
  }
}

function nowhere(): Writable {
  return new Writable({ write: (_chunk, _encoding, done) => done() });
}

function newFile(folder: string, name: string): Writable {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  // To flush each of a song's thousand sounds would take hours on some disks.
  return createWriteStream(path, { flags: 'wx', flush: !/^(songs|replays)\//.test(name) });
}
