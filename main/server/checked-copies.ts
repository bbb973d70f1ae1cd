// Keeps checked copies of scores.db, as a cabinet does of its records.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { threadUrl } from '../paths.ts';
import { Thread } from '../threads/thread.ts';
import type { CopierCalls } from './copier.thread.ts';
import type { Db } from './store/tables.ts';

const LEAST_PAUSE_MS = 10 * 60_000;
/** A large file is copied less often, so that copying takes a small share of the time. */
const PAUSE_OVER_COPYING = 20;

/** Takes one at once if it `isDue`, then now and then if there is news, and a last one once `stop` aborts. */
export async function keepCopies(
  db: Db,
  { path, isDue }: { readonly path: string; readonly isDue: boolean },
  stop: AbortSignal,
  onFailure: (error: unknown) => void,
): Promise<void> {
  let copied = isDue ? null : await stampOf(db);

  async function copyIfChanged(): Promise<void> {
    const stamp = await stampOf(db);
    if (stamp === copied) return;
    const copier = new Thread<CopierCalls>({ url: threadUrl('copier'), name: 'copier' });
    await copier.callAndClose('copy', path).then(() => (copied = stamp), onFailure);
  }

  while (!stop.aborted) {
    const startMs = performance.now();
    await copyIfChanged();
    const pauseMs = Math.max(LEAST_PAUSE_MS, PAUSE_OVER_COPYING * (performance.now() - startMs));
    await sleep(pauseMs, null, { signal: stop }).catch(() => undefined);
  }
  // Whoever copies the file by hand from now on has all of it.
  await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(db);
  await copyIfChanged();
}

/** It moves with each write, by this connection or by another. */
async function stampOf(db: Db): Promise<string> {
  const { rows } = await sql`SELECT total_changes(), data_version FROM pragma_data_version`.execute(
    db,
  );
  return JSON.stringify(rows);
}
