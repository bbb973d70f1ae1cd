import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const DECODER_THREAD = new URL('./decoder.thread.ts', import.meta.url);

/** A folder with these files, which lasts as long as the test. */
export async function folderWith(files: Record<string, string | Buffer>) {
  const folder = await mkdtemp(join(tmpdir(), 'vblank-sound-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  return folder;
}
