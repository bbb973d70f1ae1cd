import { randomUUID } from 'node:crypto';
import { realpath, rm, stat, writeFile } from 'node:fs/promises';
import { rename } from './rename.ts';

/**
 * After a power cut or on a full disk, the file is the old one or the new one, whole. The usual
 * libraries for this take a short write for a whole one.
 */
export async function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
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
