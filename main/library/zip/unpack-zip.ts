import { createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rm, stat, statfs, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { openPromise, type ZipFile } from 'yauzl';
import { messageOf } from '../../../app/errors.ts';
import { errorCodeOf, fileError } from '../../storage/text-file.ts';
import { readContents, type ZipContents, type ZippedFile } from './zip-contents.ts';
import { rename } from '../../storage/rename.ts';

/** Scans pass over hidden names, so nothing is seen until it is whole. */
const UNFINISHED_PREFIX = '.unpacking-';
const ABANDONED_AFTER_MS = 24 * 3600e3;
const FINGERPRINT_FILE = '.from-zip';
/** A zip never takes the room that scores need. */
const SPARE_BYTES = 100 * 2 ** 20;

/**
 * Unpacks all of a zip, or none of it, into a new folder within `songsFolder`. Gives that folder, or
 * the one that the same files were unpacked into before. An error's message is `PATH: cause`.
 */
export async function unpackZip(
  path: string,
  songsFolder: string,
  signal: AbortSignal,
): Promise<string> {
  let zip: ZipFile | undefined;
  try {
    zip = await openZip(path);
    const contents = await readContents(zip);
    await mkdir(songsFolder, { recursive: true });
    const earlier = await findUnpacked(songsFolder, contents);
    if (earlier) return earlier;

    await removeAbandoned(songsFolder);
    await checkRoom(songsFolder, contents.unpackedBytes);
    const unfinished = await mkdtemp(join(songsFolder, UNFINISHED_PREFIX));
    try {
      const whole = join(unfinished, 'songs');
      for (const file of contents.files) await unpackFile(zip, file, whole, signal);
      await writeFile(join(whole, FINGERPRINT_FILE), contents.fingerprint);
      const folder = await freePath(songsFolder, contents.topFolder ?? parse(path).name);
      await rename(whole, folder);
      return folder;
    } finally {
      await rm(unfinished, { recursive: true, force: true });
    }
  } catch (error) {
    signal.throwIfAborted();
    // The system's own message names the file, which may not be the zip.
    throw zip
      ? new Error(`${path}: ${messageOf(error)}`, { cause: error })
      : fileError(path, error);
  } finally {
    zip?.close();
  }
}

async function openZip(path: string): Promise<ZipFile> {
  try {
    return await openPromise(path, { autoClose: false, decodeStrings: false });
  } catch (error) {
    if (errorCodeOf(error) !== undefined) throw error;
    throw new Error('this is not a zip, or it is cut short', { cause: error });
  }
}

async function unpackFile(
  zip: ZipFile,
  { entry, names }: ZippedFile,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  const path = join(folder, ...names);
  await mkdir(dirname(path), { recursive: true });

  // yauzl holds a file to its stated size, but leaves the checksum to us.
  async function* checked(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let checksum = 0;
    for await (const chunk of chunks) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error('it is damaged');
  }

  try {
    const source = await zip.openReadStreamPromise(entry);
    await pipeline(source, checked, createWriteStream(path, { flags: 'wx' }), { signal });
  } catch (error) {
    // Of two files with one name, the first stands.
    if (errorCodeOf(error) === 'EEXIST') return;
    throw new Error(`${names.join('/')} cannot be unpacked: ${messageOf(error)}`, { cause: error });
  }
}

/** A folder that has lost files since does not count, so that adding the zip again mends that. */
async function findUnpacked(songsFolder: string, contents: ZipContents): Promise<string | null> {
  for (const name of await readdir(songsFolder)) {
    const folder = join(songsFolder, name);
    try {
      if ((await readFile(join(folder, FINGERPRINT_FILE), 'utf8')) !== contents.fingerprint)
        continue;
      for (const { names } of contents.files) await stat(join(folder, ...names));
      return folder;
    } catch {
      // It is not from a zip, or no longer whole.
    }
  }
  return null;
}

/** What a power cut left. A newer one may be another process's work in hand. */
async function removeAbandoned(songsFolder: string): Promise<void> {
  for (const name of await readdir(songsFolder)) {
    if (!name.startsWith(UNFINISHED_PREFIX)) continue;
    const path = join(songsFolder, name);
    const ageMs = Date.now() - (await stat(path)).mtimeMs;
    if (ageMs > ABANDONED_AFTER_MS) await rm(path, { recursive: true, force: true });
  }
}

async function checkRoom(folder: string, neededBytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= neededBytes + SPARE_BYTES) return;
  throw new Error(`the disk has no room for its ${Math.ceil(neededBytes / 2 ** 20)} MiB`);
}

async function freePath(parent: string, wanted: string): Promise<string> {
  const taken = new Set((await readdir(parent)).map((name) => name.toLowerCase()));
  const stem = wanted.replace(/^\.+/, '') || 'zip';
  let name = stem;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} (${number})`;
  return join(parent, name);
}
