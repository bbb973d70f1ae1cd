import { randomUUID } from 'node:crypto';
import { mkdir, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { rename } from './rename.ts';

/** One at a time, so that a disk that hangs holds only one of the four threads that all files share. */
let lastWrite: Promise<unknown> = Promise.resolve();

/**
 * After a power cut or on a full disk, the file is the old one or the new one, whole. The usual
 * libraries for this take a short write for a whole one.
 */
export function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  const write = lastWrite.then(() => replaceNow(path, data));
  lastWrite = write.catch(() => undefined);
  return write;
}

async function replaceNow(path: string, data: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const target = await realpath(path).catch(() => path);
  const mode = (await stat(target).catch(() => null))?.mode ?? 0o666;
  const partial = `${target}.${randomUUID().slice(0, 8)}`;
  try {
    await writeFile(partial, data, { flush: true, mode });
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}
