import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { textOf } from '../../app/errors.ts';
import { formatReplay, toReplay, type Replay } from '../../app/rules/play/replay.ts';
import { t } from '../../app/ui-text.ts';
import { JsonError, parseWhole } from './lenient-json.ts';
import { replaceFile } from './replace-file.ts';
import { fileError, readText } from './text-file.ts';

const LIMIT_BYTES = 64 * 2 ** 20;
/** Four for each press or release, which is enough to play the largest chart. */
const MOST_VALUES = 10_000_000;

export function newReplayPath(folder: string, playedAt: Date): string {
  const stamp = playedAt.toISOString().slice(0, 19).replaceAll(':', '-');
  return join(folder, `${stamp}-${randomBytes(3).toString('hex')}.replay.json`);
}

export function writeReplay(path: string, replay: Replay): Promise<void> {
  return replaceFile(path, formatReplay(replay));
}

export async function readReplay(path: string): Promise<Replay> {
  try {
    return toReplay(parseWhole(await readText(path, LIMIT_BYTES), MOST_VALUES));
  } catch (error) {
    if (!(error instanceof JsonError)) throw fileError(path, error);
    throw fileError(path, t`it is not a whole replay file (${textOf(error)})`);
  }
}
