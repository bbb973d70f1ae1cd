import { join } from 'node:path';
import { runChild } from '../process/run-child.ts';

/** Runs this process's arguments on the bundled command line, and resolves to its exit code. */
export function runCommandLine(
  electron: string,
  buildFolder: string,
  cwd?: string,
): Promise<number> {
  return runChild(electron, [join(buildFolder, 'cli.js'), ...process.argv.slice(2)], {
    cwd,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    stdio: 'inherit',
  });
}
