import { resolve } from 'node:path';
import type { ScanProgress } from '../../app/model/library/status.ts';
import type { Database } from '../database/database.ts';
import type { DatabaseNews } from '../database/messages.ts';
import type { DatabaseSetup } from '../library/library-service.ts';
import { dataPaths, songFolders } from '../paths.ts';
import { onStopSignal } from '../process/stop-signals.ts';
import { print } from './print.ts';

export interface ScanOptions {
  readonly dataDir: string;
  readonly json?: boolean;
}

const INTERRUPTED_EXIT_CODE = 130;
const CLEAR_LINE = '\r\x1b[K';

/** Adds a folder or a zip to the library. Resolves to the exit code. */
export async function runScan(
  path: string,
  { dataDir, json = false }: ScanOptions,
  openDatabase: (setup: DatabaseSetup, onNews: (news: DatabaseNews) => void) => Database,
): Promise<number> {
  const setup = { dataFolder: resolve(dataDir), songFolders: songFolders(dataPaths(dataDir), []) };
  const database = openDatabase(setup, (news) => {
    if (news.kind === 'scan') showProgress(news.progress, json);
    if (news.kind === 'notice' || news.kind === 'damage') print(process.stderr, [news.text]);
  });

  const interruption = new AbortController();
  const stop = (): void => {
    interruption.abort();
    // If the thread has gone, the scan's own failure says so.
    database.library.stopScan().catch(() => undefined);
  };
  const unlisten = onStopSignal(stop);

  try {
    const { charts, failures } = await database.library.addSongs(resolve(path));
    const failed = failures.length;
    const interrupted = interruption.signal.aborted;
    for (const { file, error } of failures) print(process.stderr, [`${file}: ${error}`]);

    const counts = `${charts} ${charts === 1 ? 'chart' : 'charts'} indexed, ${failed} failed.`;
    const text = interrupted ? `${counts} Stopped: scan again for the rest.` : counts;
    print(process.stdout, [
      json ? JSON.stringify({ charts, failed, failures, interrupted }) : text,
    ]);
    return interrupted ? INTERRUPTED_EXIT_CODE : 0;
  } finally {
    await database.close();
    unlisten();
  }
}

function showProgress(progress: ScanProgress | null, json: boolean): void {
  if (progress?.found === 0) return;

  const lines = progress ? [`${progress.done} of ${progress.found} files`] : [];
  if (json) print(process.stdout, progress ? [JSON.stringify(progress)] : []);
  else if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + lines.join(''));
  else print(process.stderr, lines);
}
