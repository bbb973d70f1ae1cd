// `npm start -- ARGS`: runs the command line on Electron's Node, and stands in for it.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { join } from 'node:path';
import { build } from './build.ts';
import { BUILD_FOLDER, CHECKOUT } from './checkout.ts';
import { ensureElectron } from './electron-runtime.ts';
import { exitWith } from './progress.ts';

const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Shells report death by a signal as this plus the signal's number. */
const SIGNAL_EXIT_BASE = 128;

const electron = await ensureElectron().catch(exitWith);
await build(CHECKOUT).catch(exitWith);

const cli = spawn(electron, [join(CHECKOUT, BUILD_FOLDER, 'cli.js'), ...process.argv.slice(2)], {
  // npm moves to the checkout, but relative paths mean the folder where the user typed them.
  cwd: process.env['INIT_CWD'],
  env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  stdio: 'inherit',
});

// On Windows the console already tells the child of Ctrl+C, and a signal would kill it outright.
for (const signal of FORWARDED_SIGNALS) {
  process.on(signal, () => process.platform === 'win32' || cli.kill(signal));
}

cli.on('error', exitWith);
cli.on('exit', (code, signal) => {
  process.exit(signal ? SIGNAL_EXIT_BASE + constants.signals[signal] : code);
});
