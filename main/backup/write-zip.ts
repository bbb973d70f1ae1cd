import { createWriteStream } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { failureAt, isMissing } from '../sqlite/failures.ts';
import type { FoundFile } from './list-files.ts';
import { MANIFEST_NAME, measured, type ListedFile, type Manifest } from './manifest.ts';

/** Deflating sound, pictures and video takes long and gains little. */
const COMPRESSIBLE = /\.(db|json|bm[selp]|bmson|pms|txt)$/i;

/** Reads one file at a time, and adds the manifest last. The zip is on the disk when it resolves. */
export async function writeZip(
  path: string,
  files: readonly FoundFile[],
  heading: Omit<Manifest, 'files'>,
): Promise<Manifest> {
  const zip = new ZipFile();
  const stop = new AbortController();
  const listed: ListedFile[] = [];
  const manifest = { ...heading, files: listed };

  async function addAll(): Promise<void> {
    for (const file of files) {
      await addFile(zip, file, stop.signal, (entry) => listed.push(entry)).catch((error: unknown) =>
        Promise.reject(failureAt(file.path, error)),
      );
    }
    zip.addBuffer(Buffer.from(JSON.stringify(manifest)), MANIFEST_NAME);
    zip.end();
  }

  const output = createWriteStream(path, { flush: true });
  zip.on('error', (error: Error) => output.destroy(error));
  addAll().catch((error: unknown) => output.destroy(error as Error));
  try {
    await pipeline(zip.outputStream, output);
    return manifest;
  } finally {
    stop.abort();
  }
}

async function addFile(
  zip: ZipFile,
  { name, path }: FoundFile,
  signal: AbortSignal,
  onListed: (entry: ListedFile) => void,
): Promise<void> {
  await using handle = await openIfThere(path);
  if (!handle) return;

  const chunks = handle.createReadStream({ autoClose: false });
  const stream = Readable.from(measured(chunks, (measure) => onListed({ name, ...measure })));
  try {
    zip.addReadStreamLazy(name, { compress: COMPRESSIBLE.test(name) }, weakly(stream));
    await finished(stream, { signal });
  } finally {
    stream.destroy();
  }
}

/** yazl keeps this until the zip ends, and must not keep the stream of every file with it. */
function weakly(stream: Readable): (give: (error: null, stream: Readable) => void) => void {
  const reference = new WeakRef(stream);
  return (give) => give(null, reference.deref() ?? Readable.from([]));
}

/** A running cabinet's temporary files come and go. */
async function openIfThere(path: string): Promise<FileHandle | null> {
  try {
    return await open(path);
  } catch (error) {
    if (isMissing(error)) return null;
    throw error;
  }
}
