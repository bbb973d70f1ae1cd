// The entry of the command line, which runs on Electron's Node and never imports `electron`.
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { splitArguments } from './launch.ts';
import { runProgram } from './program.ts';
import { hasDisplay, startElectron } from './start-electron.ts';

const { own, chromium } = splitArguments(process.argv.slice(2));

process.exitCode = await runProgram(own, async ({ printsJson, reportFile }) => {
  if (!hasDisplay() && !chromium.includes('--ozone-platform=headless')) {
    throw new Error('There is no display to open the window on: DISPLAY is not set');
  }
  if (!printsJson) return startElectron(chromium, own);

  const scratch = mkdtempDisposableSync(join(tmpdir(), 'vblank-'));
  try {
    const report = reportFile ?? join(scratch.path, 'report.json');
    const exitCode = await startElectron(chromium, [...own, '--report', report]);
    if (exitCode === 0) process.stdout.write(readFileSync(report));
    return exitCode;
  } finally {
    scratch.remove();
  }
});
