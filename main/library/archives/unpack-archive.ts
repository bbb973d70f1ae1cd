import { copyFile, readdir, readFile, stat, statfs, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { textOf, UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import { bytesOfName, hasRawBytes, onDisk } from '../../storage/disk-names.ts';
import { rename } from '../../storage/rename.ts';
import { decodeText, fileError } from '../../storage/text-file.ts';
import { contentsOf, type ArchiveContents, type Holding } from './contents.ts';
import type { ArchiveEntry } from './entries.ts';
import { extract } from './extract.ts';
import { listZip } from './list-zip.ts';
import { archiveTypeOf, listWithSevenZip, type ArchiveType } from './seven-zip.ts';

const FINGERPRINT_FILE = '.from-zip';
/** An archive never takes the room that scores need. */
const SPARE_BYTES = 100 * 2 ** 20;

/**
 * Unpacks all of an archive, or none of it, into a new folder within `songsFolder`, by way of
 * `scratch`. Gives that folder, or the one that the same files were unpacked into before. An
 * error's message is `PATH: cause`.
 */
export async function unpackArchive(
  path: string,
  songsFolder: string,
  scratch: string,
  holding: Holding = 'charts',
  name = hasRawBytes(path) ? decodeText(bytesOfName(parse(path).name)) : parse(path).name,
): Promise<string> {
  const { file, ...archive } = await listEntries(path, scratch);
  try {
    const contents = contentsOf(archive.entries, (await stat(file)).size, holding);
    const earlier = await findUnpacked(songsFolder, contents);
    if (earlier) return earlier;

    await checkRoom(songsFolder, contents.unpackedBytes);
    const whole = join(scratch, '.whole');
    await extract({ path: file, ...archive }, contents.files, whole);
    await writeFile(join(whole, FINGERPRINT_FILE), contents.fingerprint);
    const folder = await freePath(songsFolder, contents.topFolder ?? name);
    await rename(whole, folder);
    return folder;
  } catch (error) {
    // The system's own message names the file, which may not be the archive.
    throw new UiError(t`${path}: ${textOf(error)}`, { cause: error });
  }
}

async function listEntries(
  path: string,
  scratch: string,
): Promise<{ file: string; type: ArchiveType; entries: ArchiveEntry[] }> {
  try {
    // 7-Zip opens only paths that are text.
    const file = hasRawBytes(path) ? join(scratch, '.archive') : path;
    if (file !== path) await copyFile(onDisk(path), file);
    const type = archiveTypeOf(file);
    return {
      file,
      type,
      entries: await (type === 'zip' ? listZip(file) : listWithSevenZip(file, type)),
    };
  } catch (error) {
    throw fileError(path, error);
  }
}

/** A folder that has lost files since does not count, so that adding the zip again mends that. */
async function findUnpacked(
  songsFolder: string,
  contents: ArchiveContents,
): Promise<string | null> {
  for (const name of await readdir(songsFolder)) {
    const folder = join(songsFolder, name);
    try {
      if ((await readFile(join(folder, FINGERPRINT_FILE), 'utf8')) !== contents.fingerprint)
        continue;
      if (await isWhole(folder, contents)) return folder;
    } catch {
      // It is not from a zip, or no longer whole.
    }
  }
  return null;
}

/** A power cut leaves files empty. One that has only been edited is the player's own wish. */
async function isWhole(folder: string, { files }: ArchiveContents): Promise<boolean> {
  for (const { names, entry } of files) {
    if ((await stat(join(folder, ...names))).size === 0 && entry.bytes > 0) return false;
  }
  return true;
}

export async function checkRoom(folder: string, neededBytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= neededBytes + SPARE_BYTES) return;
  throw new UiError(t`the disk has no room for its ${Math.ceil(neededBytes / 2 ** 20)} MiB`);
}

export async function freePath(parent: string, wanted: string): Promise<string> {
  const taken = new Set((await readdir(parent)).map((name) => name.toLowerCase()));
  const stem = wanted.replace(/^\.+/, '') || 'zip';
  let name = stem;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} (${number})`;
  return join(parent, name);
}
