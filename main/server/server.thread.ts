// Runs one task on a score server's data. Any command stops it.
import { existsSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../app/errors.ts';
import { serve } from '../../native-io/threads/serve.ts';
import { dataPaths } from '../paths.ts';
import { hasCopies, lacksCopy } from '../sqlite/copies.ts';
import { isOpenElsewhere } from '../sqlite/sqlite-files.ts';
import { settleRestore } from '../storage/restore-swap.ts';
import { keepCopies } from './checked-copies.ts';
import { identityOf } from './identity.ts';
import { doOwnerTask } from './owner-tasks.ts';
import { runServer } from './run-server.ts';
import type { ServerCalls, ServerHome, ServerReport, ServerTask } from './server-messages.ts';
import { moveStore } from './store/move.ts';
import { openPostgresStore } from './store/postgres-store.ts';
import { openSqliteStore } from './store/sqlite-store.ts';
import type { Store } from './store/store.ts';

const stopping = new AbortController();

function report(news: ServerReport): void {
  parentPort?.postMessage(news);
}

function notify(text: string): void {
  report({ kind: 'notice', text });
}

/** A mistyped folder must not pass for a server that has nothing yet. */
function openFile(dataFolder: string, { kind }: ServerTask): Store {
  const { scores, records } = dataPaths(dataFolder);
  if (kind !== 'serve' && !existsSync(scores) && !hasCopies(scores)) {
    if (kind !== 'add-token' || !existsSync(records)) {
      throw new Error(
        `${dataFolder} has no score server. Check --data-dir, or start "vblank serve" first.`,
      );
    }
    notify(`${scores} is new: no score server has run on this cabinet's data folder before.`);
  }
  return openSqliteStore(scores);
}

async function move(from: Store, url: string): Promise<void> {
  // The certificate is what marks a database as used.
  await from.write(identityOf);
  await using to = await openPostgresStore(url, true);
  report({ kind: 'moved', scores: await moveStore(from, to) });
}

async function run({ dataFolder, databaseUrl }: ServerHome, task: ServerTask): Promise<void> {
  const path = dataPaths(dataFolder).scores;
  if (!databaseUrl) settleRestore(dataFolder);
  if (task.kind === 'move' && isOpenElsewhere(path)) {
    throw new Error('The score server is running on this data folder. Stop it first.');
  }
  const copying = { path, isDue: lacksCopy(path) };
  await using store = databaseUrl
    ? await openPostgresStore(databaseUrl, task.kind === 'serve')
    : openFile(dataFolder, task);

  if (task.kind === 'move') {
    await move(store, task.url);
  } else if (task.kind === 'serve') {
    const copy = (closed: AbortSignal): Promise<void> =>
      keepCopies(store.db, copying, closed, (error) =>
        notify(`No copy was taken of ${messageOf(error)}`),
      );
    await runServer(store, {
      ...task,
      report,
      stop: stopping.signal,
      alongside: databaseUrl ? undefined : copy,
    });
  } else {
    (await doOwnerTask(store, task, stopping.signal)).forEach(report);
  }
}

serve({ calls: { run } satisfies ServerCalls, onCommand: () => stopping.abort() });
