import { spawnSync } from 'node:child_process';
import { messageOf } from '../../app/errors.ts';

// Everything here goes to standard error: standard output belongs to the command, which may be
// printing JSON.

export function report(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Runs a set-up program in view of the user, and tells whether it succeeded. */
export function runSetUp([program, ...args]: readonly [string, ...string[]]): boolean {
  return (
    spawnSync(program, args, { stdio: ['ignore', process.stderr, process.stderr] }).status === 0
  );
}

/** Runs a program unseen, and tells whether it exists and succeeded. */
export function succeeds(program: string, ...args: string[]): boolean {
  return spawnSync(program, args, { stdio: 'ignore' }).status === 0;
}

export function exitWith(error: unknown): never {
  report(messageOf(error));
  process.exit(1);
}
