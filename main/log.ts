import { join } from 'node:path';
import { appendFile, mkdir, rename, stat } from 'node:fs/promises';
import { format } from 'node:util';
import { UiError } from '../app/errors.ts';
import type { Clock } from '../app/rules/timing/clock.ts';
import { english, isMessage } from '../app/ui-text.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { localIsoText } from './local-time.ts';

export const LOG_FILE = 'vblank.log';
/** Past this the file replaces vblank.old.log, so there are two at most. */
export const FILE_BYTES = 4 * 2 ** 20;
export const ENTRY_CHARACTERS = 16_384;
export const ENTRIES_A_MINUTE = 200;
const MINUTE_US = 60_000_000;

/** While the disk does not answer, more than this is left out. */
const MOST_WAITING_CHARACTERS = 2 ** 20;

type Level = 'info' | 'warn' | 'error';

let file: LogFile | null = null;

/** Writes nothing before `startLog`, so commands leave no file behind. It never waits for the disk. */
export const log = {
  info: (...entry: unknown[]) => file?.add('info', entry),
  warn: (...entry: unknown[]) => file?.add('warn', entry),
  error: (...entry: unknown[]) => file?.add('error', entry),
  flush: async () => file?.written,
};

export function startLog(folder: string, clock: Clock = monotonicClock): void {
  file = new LogFile(folder, clock);
}

class LogFile {
  written = Promise.resolve();
  readonly #folder: string;
  readonly #admit: (entry: unknown[]) => unknown[] | null;
  #waiting = '';

  constructor(folder: string, clock: Clock) {
    this.#folder = folder;
    this.#admit = floodGate(clock);
  }

  add(level: Level, entry: unknown[]): void {
    const admitted = this.#admit(entry);
    if (!admitted || this.#waiting.length > MOST_WAITING_CHARACTERS) return;

    // A log that cannot be written has nowhere to say so.
    if (this.#waiting === '')
      this.written = this.written.then(() => this.#write()).catch(() => undefined);
    const text = admitted.map(textOfPart).join(' ').slice(0, ENTRY_CHARACTERS);
    const now = localIsoText(new Date()).slice(0, -1).replace('T', ' ');
    this.#waiting += `[${now}] [${level}] ${text}\n`;
  }

  async #write(): Promise<void> {
    const [path, text] = [join(this.#folder, LOG_FILE), this.#waiting];
    this.#waiting = '';
    await mkdir(this.#folder, { recursive: true });
    await appendFile(path, text);
    if ((await stat(path)).size > FILE_BYTES) {
      await rename(path, join(this.#folder, 'vblank.old.log'));
      await appendFile(path, '');
    }
  }
}

function textOfPart(part: unknown): string {
  if (isMessage(part)) return english(part);
  // Its text is its message again, as an object.
  if (part instanceof UiError)
    return [part.stack, part.cause && textOfPart(part.cause)].filter(Boolean).join('\n');
  return format(part);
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
    return count === ENTRIES_A_MINUTE + 1 ? [`The rest of this minute is left out`] : null;
  };
}
