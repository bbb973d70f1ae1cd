import { join } from 'node:path';
import electronLog from 'electron-log/node';
import type { Clock } from '../app/rules/timing/clock.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';

export const LOG_FILE = 'vblank.log';
/** Past this the file replaces vblank.old.log, so there are two at most. */
export const FILE_BYTES = 4 * 2 ** 20;
export const ENTRY_CHARACTERS = 16_384;
export const ENTRIES_A_MINUTE = 200;
const MINUTE_US = 60_000_000;

/** Writes nothing before `startLog`, so commands leave no file behind. */
export const log = electronLog;
log.transports.console.level = false;
log.transports.file.level = false;

/** Standard output belongs to the command, so the log goes to its file alone. */
export function startLog(folder: string, clock: Clock = monotonicClock): void {
  const { console, file } = log.transports;
  // Whatever the level, each failed write would be told there, to a stream that may be broken too.
  console.writeFn = () => undefined;

  file.level = 'info';
  // Without a name it looks for a package.json from the working folder, and writes nothing if none.
  file.setAppName('vblank');
  file.resolvePathFn = () => join(folder, LOG_FILE);
  file.maxSize = FILE_BYTES;
  file.transforms.push(({ data }) => String(data).slice(0, ENTRY_CHARACTERS));

  const admit = floodGate(clock);
  log.hooks.push((message, transport) => {
    if (transport !== file) return message;
    const data = admit(message.data);
    return data ? { ...message, data } : false;
  });
}

/** A fault that repeats must not push its own beginning out of the log. */
function floodGate(clock: Clock): (entry: unknown[]) => unknown[] | null {
  let minuteEndUs = -Infinity;
  let count = 0;

  return (entry) => {
    if (clock() >= minuteEndUs) {
      minuteEndUs = clock() + MINUTE_US;
      count = 0;
    }
    count++;
    if (count <= ENTRIES_A_MINUTE) return entry;
    return count === ENTRIES_A_MINUTE + 1 ? ['The rest of this minute is left out'] : null;
  };
}
