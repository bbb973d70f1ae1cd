import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { failureAt, isMissing } from '../sqlite/failures.ts';
import type { FoundFile } from './list-files.ts';
import { MANIFEST_NAME, type ListedFile, type Manifest } from './manifest.ts';
import { ZipWriter } from './zip-writer.ts';

/** Deflating sound, pictures and video takes long and gains little. */
const COMPRESSIBLE = /\.(db|json|bm[selp]|bmson|pms|txt)$/i;

const CHUNK_BYTES = 2 ** 20;

/** Reads one file at a time, and adds the manifest last. The zip is on the disk when it returns. */
export function writeZip(
  path: string,
  files: readonly FoundFile[],
  heading: Omit<Manifest, 'files'>,
): Manifest {
  using zip = new ZipWriter(path);
  const listed: ListedFile[] = [];
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);

  for (const { name, path: source } of files) {
    const descriptor = openIfThere(source);
    if (descriptor === null) continue;
    const hash = createHash('sha256');
    let bytes = 0;

    function* chunks(from: number): Generator<Buffer> {
      try {
        for (let count; (count = readSync(from, buffer)) > 0; bytes += count) {
          hash.update(buffer.subarray(0, count));
          yield buffer.subarray(0, count);
        }
      } catch (error) {
        throw failureAt(source, error);
      } finally {
        closeSync(from);
      }
    }
    zip.add(name, chunks(descriptor), COMPRESSIBLE.test(name));
    listed.push({ name, bytes, sha256: hash.digest('hex') });
  }

  const manifest = { ...heading, files: listed };
  zip.add(MANIFEST_NAME, [Buffer.from(JSON.stringify(manifest))], true);
  zip.finish();
  return manifest;
}

/** A running cabinet's temporary files come and go. */
function openIfThere(path: string): number | null {
  try {
    return openSync(path, 'r');
  } catch (error) {
    if (isMissing(error)) return null;
    throw failureAt(path, error);
  }
}
