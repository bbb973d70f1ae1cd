import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { formatReplay, toReplay, type Replay } from '../../app/rules/play/replay.ts';
import { parseWhole } from './lenient-json.ts';
import { fileError, readText } from './text-file.ts';
import { replaceFile } from './replace-file.ts';

const LIMIT_BYTES = 64 * 2 ** 20;
/** Four for each press or release, which is enough to play the largest chart. */
const MOST_VALUES = 10_000_000;

/** Returns the path of the new file, once it is safely on the disk. */
export async function writeReplay(folder: string, replay: Replay, playedAt: Date): Promise<string> {
  const stamp = playedAt.toISOString().slice(0, 19).replaceAll(':', '-');
  const path = join(folder, `${stamp}-${randomBytes(3).toString('hex')}.replay.json`);

  await mkdir(folder, { recursive: true });
  await replaceFile(path, formatReplay(replay));
  return path;
}

export async function readReplay(path: string): Promise<Replay> {
  try {
    return toReplay(parseWhole(await readText(path, LIMIT_BYTES), MOST_VALUES));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw fileError(path, error);
    throw fileError(path, `it is not a whole replay file (${error.message})`);
  }
}
