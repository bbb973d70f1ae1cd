import { resolve } from 'node:path';
import type { Backups } from '../backup/backups.ts';
import { onStopSignal } from '../process/stop-signals.ts';
import type { BackupSummary } from '../storage/backup-contents.ts';
import { printable } from './print.ts';

export interface BackupOptions {
  readonly dataDir: string;
  readonly json?: boolean;
}

export async function runBackup(
  file: string,
  options: BackupOptions,
  backups: Backups,
): Promise<number> {
  const stopping = new AbortController();
  const unlisten = onStopSignal(() => stopping.abort());
  const made = await backups.backUp(options.dataDir, file, stopping.signal).finally(unlisten);
  for (const name of made.skipped) {
    console.error(
      `${printable(name)}: left out, since it is not a plain file or its name cannot be stored`,
    );
  }

  const line = `Backed up ${contentsOf(made)} to ${resolve(file)}`;
  console.log(options.json ? JSON.stringify({ file: resolve(file), ...made }) : line);
  return 0;
}

export async function runRestore(
  file: string,
  options: BackupOptions,
  backups: Backups,
): Promise<number> {
  const restored = await backups.restore(options.dataDir, file);

  const lines = [
    `Restored ${contentsOf(restored)} from ${new Date(restored.madeAtMs).toLocaleString()}`,
    `What they replace is kept in ${restored.keptIn}`,
  ];
  console.log(
    options.json ? JSON.stringify({ file: resolve(file), ...restored }) : lines.join('\n'),
  );
  return 0;
}

function contentsOf({ profiles, plays, replays, songFiles, serverScores }: BackupSummary): string {
  const counts = {
    profile: profiles,
    play: plays,
    replay: replays,
    'song file': songFiles,
    ...(serverScores !== null && { 'server score': serverScores }),
  };
  const parts = Object.entries(counts).map(
    ([noun, count]) => `${count} ${noun}${count === 1 ? '' : 's'}`,
  );
  return new Intl.ListFormat('en-GB').format(parts);
}
