import { resolve } from 'node:path';
import type { ScanProgress } from '../../app/model/library/status.ts';
import { english } from '../../app/ui-text.ts';
import { Database } from '../database/database.ts';
import { dataPaths, songFolders, threadUrl } from '../paths.ts';
import { onStopSignal } from '../process/stop-signals.ts';
import { print } from './print.ts';

export interface LibraryOptions {
  readonly dataDir: string;
  readonly songs?: readonly string[];
  readonly json?: boolean;
}

const INTERRUPTED_EXIT_CODE = 130;

/** Opens the data folder's library for one command. Ctrl+C aborts the signal, and stops any scan. */
export async function withLibrary(
  { dataDir, songs = [] }: LibraryOptions,
  work: (library: Database['library'], interruption: AbortSignal) => Promise<number>,
  onScan?: (progress: ScanProgress | null) => void,
): Promise<number> {
  const paths = dataPaths(dataDir);
  const setup = {
    dataFolder: resolve(dataDir),
    songFolders: songFolders(paths, songs),
    isCommand: true,
  };
  const database = new Database(threadUrl('database'), setup, (news) => {
    if (news.kind === 'scan') onScan?.(news.progress);
    if (news.kind === 'notice' || news.kind === 'damage')
      print(process.stderr, [english(news.text)]);
    if (news.kind === 'storage' && news.problem) print(process.stderr, [english(news.problem)]);
  });

  const interruption = new AbortController();
  const unlisten = onStopSignal(() => {
    interruption.abort();
    // If the thread has gone, the scan's own failure says so.
    database.library.stopScan().catch(() => undefined);
  });

  try {
    const exitCode = await work(database.library, interruption.signal);
    return interruption.signal.aborted ? INTERRUPTED_EXIT_CODE : exitCode;
  } finally {
    await database.close();
    unlisten();
  }
}
