import { createHash } from 'node:crypto';
import type { DatabaseSync } from 'node:sqlite';
import { z } from 'zod';
import { checkVersion } from '../database/records-file.ts';
import { check, isEmpty, openImmutable } from '../sqlite/sqlite-files.ts';
import { parseWhole } from '../storage/lenient-json.ts';
import {
  checkLimits,
  isCarried,
  MOST_FILES,
  totalBytes,
  type BackupSummary,
} from '../storage/backup-contents.ts';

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
export type RecordCounts = Pick<BackupSummary, 'profiles' | 'plays'>;

export const NO_RECORDS: RecordCounts = { profiles: 0, plays: 0 };

export function parseManifest(text: string): Manifest {
  const value = jsonOf(text);
  if (newerSchema.safeParse(value).success) throw new Error('it is from a newer Vblank');

  // Parsing would describe every fault, and there may be a million.
  if (!manifestSchema.validate(value)) throw new Error(`its ${MANIFEST_NAME} is damaged`);
  const data = manifestSchema.parse(value);

  const stray = data.files.find(({ name }) => !isCarried(name));
  if (stray) throw new Error(`${JSON.stringify(stray.name)} has no place in a backup`);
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

/** Throws unless this release can use the snapshot of the records. */
export function inspectRecords(snapshot: string): RecordCounts {
  using db = openImmutable(snapshot);
  checkVersion(db);
  check(db, 'integrity');
  return isEmpty(db)
    ? NO_RECORDS
    : { profiles: rowsIn(db, 'profiles'), plays: rowsIn(db, 'plays') };
}

function rowsIn(db: DatabaseSync, table: string): number {
  return Number(db.prepare(`SELECT count(*) AS count FROM ${table}`).get()?.['count']);
}

export function summaryOf(
  { madeAtMs, release, files }: Manifest,
  counts: RecordCounts,
): BackupSummary {
  const filesIn = (folder: string): number =>
    files.filter(({ name }) => name.startsWith(`${folder}/`)).length;
  return {
    madeAtMs,
    release,
    ...counts,
    replays: filesIn('replays'),
    songFiles: filesIn('songs'),
    bytes: totalBytes(files),
  };
}
