import { createHash } from 'node:crypto';
import { z } from 'zod';
import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import {
  checkLimits,
  isCarried,
  MOST_FILES,
  totalBytes,
  type BackupSummary,
} from '../storage/backup-contents.ts';
import { parseWhole } from '../storage/lenient-json.ts';
import type { RowCounts } from './databases.ts';

export const MANIFEST_NAME = 'vblank-backup.json';
export const MOST_MANIFEST_BYTES = 128 * 2 ** 20;
export const FORMAT_VERSION = 1;

/** A file takes four. */
const MOST_VALUES = 5 * MOST_FILES;
const LATEST_TIME_MS = 8.64e15;

const fileSchema = z.object({ name: z.string(), bytes: z.int().min(0), sha256: z.string() });

const manifestSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  madeAtMs: z.number().min(0).max(LATEST_TIME_MS),
  release: z.string().max(100),
  files: z.array(fileSchema),
});

const newerSchema = z.object({ formatVersion: z.number().gt(FORMAT_VERSION) });

export type ListedFile = z.infer<typeof fileSchema>;
export type Manifest = z.infer<typeof manifestSchema>;

export function parseManifest(text: string): Manifest {
  const value = jsonOf(text);
  if (newerSchema.safeParse(value).success) throw new UiError(t`it is from a newer Vblank`);

  // Parsing would describe every fault, and there may be a million.
  if (!manifestSchema.validate(value)) throw new UiError(t`its ${MANIFEST_NAME} is damaged`);
  const data = manifestSchema.parse(value);

  const stray = data.files.find(({ name }) => !isCarried(name));
  if (stray) throw new UiError(t`${JSON.stringify(stray.name)} has no place in a backup`);
  checkLimits(data.files);
  return data;
}

function jsonOf(text: string): unknown {
  try {
    return parseWhole(text, MOST_VALUES);
  } catch {
    return null;
  }
}

/** Passes a file's bytes on, and hands over their count and checksum before it ends. */
export async function* measured(
  chunks: AsyncIterable<Buffer>,
  onEnd: (measure: Omit<ListedFile, 'name'>) => void,
): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const chunk of chunks) {
    hash.update(chunk);
    bytes += chunk.length;
    yield chunk;
  }
  onEnd({ bytes, sha256: hash.digest('hex') });
}

export function summaryOf(
  { madeAtMs, release, files }: Manifest,
  counts: Partial<RowCounts>,
): BackupSummary {
  const filesIn = (folder: string): number =>
    files.filter(({ name }) => name.startsWith(`${folder}/`)).length;
  return {
    madeAtMs,
    release,
    ...{ profiles: 0, plays: 0, serverScores: null },
    ...counts,
    replays: filesIn('replays'),
    songFiles: filesIn('songs'),
    bytes: totalBytes(files),
  };
}
