import { closeSync, existsSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { textOf, UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import type { PackedFile } from './contents.ts';
import type { ArchiveEntry } from './entries.ts';
import { streamWithSevenZip, type ArchiveType } from './seven-zip.ts';

/** Writes these files of an archive into a folder. No entry can take more than its stated size. */
export async function extract(
  archive: {
    readonly path: string;
    readonly type: ArchiveType;
    readonly entries: readonly ArchiveEntry[];
  },
  files: readonly PackedFile[],
  folder: string,
): Promise<void> {
  const writer = writeEntries(
    archive.entries,
    new Map(files.map(({ entry, names }) => [entry, names])),
    folder,
  );
  let wantedBytes = writer.next().value;

  try {
    const complaint = await streamWithSevenZip(archive.path, archive.type, (chunk) => {
      for (let rest = chunk; rest.length > 0;) {
        if (wantedBytes === undefined) throw new UiError(t`it holds more than it lists`);
        const part = rest.subarray(0, wantedBytes);
        rest = rest.subarray(part.length);
        wantedBytes = writer.next(part).value;
      }
    });
    // Where each file has a checksum, those say all that matters.
    const isUnproven =
      complaint !== null && files.some(({ entry }) => entry.crc === null && entry.bytes > 0);
    if (wantedBytes !== undefined || isUnproven) writer.throw(new UiError(t`it is damaged`));
  } finally {
    writer.return(undefined);
  }
}

/** Yields how many bytes the entry in hand still lacks, and is given some of them. */
function* writeEntries(
  entries: readonly ArchiveEntry[],
  namesOf: ReadonlyMap<ArchiveEntry, readonly string[]>,
  folder: string,
): Generator<number, undefined, Uint8Array> {
  for (const entry of entries) {
    const names = namesOf.get(entry);
    let descriptor: number | null = null;
    try {
      descriptor = names ? create(join(folder, ...names)) : null;
      let checksum = 0;
      for (let left = entry.bytes; left > 0;) {
        const part = yield left;
        if (descriptor !== null) writeFileSync(descriptor, part);
        checksum = crc32(part, checksum);
        left -= part.length;
      }
      if (names && checksum !== (entry.crc ?? checksum)) throw new UiError(t`it is damaged`);
    } catch (error) {
      throw new UiError(t`${names?.join('/') ?? t`A file`} cannot be unpacked: ${textOf(error)}`, {
        cause: error,
      });
    } finally {
      if (descriptor !== null) closeSync(descriptor);
    }
  }
}

/** Of two files with one name, the first stands. */
function create(path: string): number | null {
  mkdirSync(dirname(path), { recursive: true });
  return existsSync(path) ? null : openSync(path, 'wx');
}
