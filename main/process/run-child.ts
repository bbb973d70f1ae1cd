import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';

const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Shells report death by a signal as this plus the signal's number. */
const SIGNAL_EXIT_BASE = 128;

/** Runs a program and stands in for it: signals go to it, and its exit code comes back. */
export async function runChild(
  command: string,
  args: readonly string[],
  options: SpawnOptions,
): Promise<number> {
  const child = spawn(command, args, options);

  // On Windows the console already tells the child of Ctrl+C, and a signal would kill it outright.
  for (const signal of FORWARDED_SIGNALS) {
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  }

  const [code, signal] = (await once(child, 'exit')) as [number, NodeJS.Signals | null];
  return signal ? SIGNAL_EXIT_BASE + constants.signals[signal] : code;
}
