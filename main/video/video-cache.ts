import { createHash } from 'node:crypto';
import { mkdir, open, readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { onDisk } from '../storage/disk-names.ts';
import { rename } from '../storage/rename.ts';

const LIMIT_BYTES = 2 * 2 ** 30;
const WHOLE = '.mkv';
const PARTIAL = '.part';

/** The folder of converted videos. Those that were played longest ago make room for new ones. */
export class VideoCache {
  readonly #folder: string;
  readonly #limitBytes: number;

  constructor(folder: string, limitBytes = LIMIT_BYTES) {
    this.#folder = folder;
    this.#limitBytes = limitBytes;
  }

  /** Where the copy of this file, as it is now, belongs. */
  async placeOf(source: string): Promise<string> {
    const { size, mtimeMs } = await stat(onDisk(source));
    const key = createHash('sha256').update(JSON.stringify([source, size, mtimeMs]));
    return join(this.#folder, key.digest('hex').slice(0, 32) + WHOLE);
  }

  /** Whether the copy is there, which counts as a use of it. */
  async has(place: string): Promise<boolean> {
    const now = new Date();
    await utimes(place, now, now).catch(() => undefined);
    return (await stat(place).catch(() => null)) !== null;
  }

  /** One at a time. The copy appears whole or not at all, even across a power cut. */
  async add(place: string, write: (path: string) => Promise<void>): Promise<void> {
    const partial = `${place}.${process.pid}${PARTIAL}`;
    await mkdir(this.#folder, { recursive: true });
    try {
      await write(partial);
      const file = await open(partial, 'r+');
      await file.sync().finally(() => file.close());
      await rename(partial, place);
    } finally {
      await rm(partial, { force: true });
    }
    // On Windows a video that is open cannot be removed, and goes the next time.
    await this.#evict(place).catch(() => undefined);
  }

  async #evict(spared: string): Promise<void> {
    const paths = (await readdir(this.#folder)).map((name) => join(this.#folder, name));
    for (const path of paths) if (path.endsWith(PARTIAL)) await rm(path);

    const copies = await Promise.all(
      paths
        .filter((path) => path.endsWith(WHOLE))
        .map(async (path) => ({ path, stats: await stat(path) })),
    );
    let bytes = 0;
    for (const { path, stats } of copies.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      bytes += stats.size;
      if (bytes > this.#limitBytes && path !== spared) await rm(path);
    }
  }
}
