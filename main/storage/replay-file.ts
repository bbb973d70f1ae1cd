import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { formatReplay, toReplay, type Replay } from '../../app/play/replay.ts';
import { decodeText, fileError, readBytes } from './text-file.ts';

/** About four million presses and releases. */
const LIMIT_BYTES = 64 * 2 ** 20;

/** Returns the path of the new file, once it is safely on the disk. */
export async function writeReplay(folder: string, replay: Replay, playedAt: Date): Promise<string> {
  const stamp = playedAt.toISOString().slice(0, 19).replaceAll(':', '-');
  const path = join(folder, `${stamp}-${randomBytes(3).toString('hex')}.replay.json`);

  await mkdir(folder, { recursive: true });
  await writeFileAtomic(path, formatReplay(replay));
  return path;
}

export async function readReplay(path: string): Promise<Replay> {
  try {
    return toReplay(JSON.parse(decodeText(await readBytes(path, LIMIT_BYTES))));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw fileError(path, error);

    // The parser quotes the file, line breaks and all.
    const cause = error.message.replace(/\s+/g, ' ');
    throw fileError(path, `it is not a whole replay file (${cause})`);
  }
}
