// `npm start -- ARGS`: runs the command line on Electron's Node, and stands in for it.
import { join } from 'node:path';
import { build } from './build.ts';
import { BUILD_FOLDER, CHECKOUT } from './checkout.ts';
import { ensureElectron } from './electron-runtime.ts';
import { exitWith } from './progress.ts';
import { runCommandLine } from './run-command-line.ts';

const electron = await ensureElectron().catch(exitWith);
await build(CHECKOUT).catch(exitWith);

// npm moves to the checkout, but relative paths mean the folder where the user typed them.
const cwd = process.env['INIT_CWD'];
process.exitCode = await runCommandLine(electron, join(CHECKOUT, BUILD_FOLDER), cwd).catch(
  exitWith,
);
