import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Postponed, RemotePorts } from '../../app/cabinet/remote/postponed.ts';
import { shownBoardOf } from '../../app/model/game.ts';
import type { Download } from '../../app/net/phone/phone-messages.ts';
import { Backups } from '../backup/backups.ts';
import type { Database } from '../database/database.ts';
import type { CabinetPort } from '../effects.ts';
import { localStamp } from '../local-time.ts';
import { log } from '../log.ts';
import { dataPaths, threadUrl } from '../paths.ts';
import { scratchFolder } from '../storage/scratch-folder.ts';
import { unlessAborted } from '../threads/unless-aborted.ts';
import { TRANSFER_PREFIX } from './upload.ts';

export interface FilePorts extends RemotePorts {
  readonly port: CabinetPort;
  readonly records: Database['records'];
  readonly dataFolder: string;
}

function whenFree(postponed: Postponed, signal: AbortSignal): Promise<void> {
  return unlessAborted(new Promise((resolve) => postponed.whenFree(resolve)), signal);
}

/** Takes songs or a skin in as if they were dropped on the window, once nobody plays. */
export function addUpload(
  { startEffect, port }: FilePorts,
  postponed: Postponed,
  path: string,
): void {
  const tidyUp = (): void =>
    void rm(dirname(path), { recursive: true, force: true }).catch((error: unknown) =>
      log.warn(error),
    );
  const onFailure = (cause: string): void => {
    port.warn(cause);
    tidyUp();
  };
  postponed.whenFree(() =>
    startEffect('addDropped', { path }, { onAnswer: tidyUp, onFailure, onNews: () => undefined }),
  );
}

/** Gives a file that lasts until `signal` aborts. */
export async function makeDownload(
  ports: FilePorts,
  postponed: Postponed,
  what: Download,
  signal: AbortSignal,
): Promise<string> {
  const { records, dataFolder, cabinet } = ports;
  const { transfers } = dataPaths(dataFolder);
  await mkdir(transfers, { recursive: true });
  const scratch = await scratchFolder(transfers, TRANSFER_PREFIX);
  const tidyUp = (): void => void scratch.remove().catch((error: unknown) => log.warn(error));
  if (signal.aborted) tidyUp();
  signal.addEventListener('abort', tidyUp);

  const { settings } = cabinet.model;
  switch (what) {
    case 'books':
      return records.exportBooks(scratch.path, Date.now());
    case 'ranking':
      return records.exportRanking(
        { board: shownBoardOf(settings), rules: settings.rules },
        scratch.path,
        Date.now(),
      );
    case 'backup': {
      await whenFree(postponed, signal);
      const file = join(scratch.path, `vblank-${localStamp(new Date())}.zip`);
      await new Backups(threadUrl('backup')).backUp(dataFolder, file, signal);
      return file;
    }
  }
}
