import { join } from 'node:path';
import electronLog from 'electron-log/node';

export const log = electronLog;

/** Standard output belongs to the command, so the log goes to its file alone. */
export function startLog(folder: string): void {
  log.transports.console.level = false;
  log.transports.file.resolvePathFn = () => join(folder, 'vblank.log');
}
