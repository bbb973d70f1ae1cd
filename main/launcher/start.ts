// `npm start -- ARGS`: runs the command line on Electron's Node, and stands in for it.
import { join } from 'node:path';
import { runChild } from '../cli/run-child.ts';
import { build } from './build.ts';
import { BUILD_FOLDER, CHECKOUT } from './checkout.ts';
import { ensureElectron } from './electron-runtime.ts';
import { exitWith } from './progress.ts';

const electron = await ensureElectron().catch(exitWith);
await build(CHECKOUT).catch(exitWith);

const args = [join(CHECKOUT, BUILD_FOLDER, 'cli.js'), ...process.argv.slice(2)];
process.exitCode = await runChild(electron, args, {
  // npm moves to the checkout, but relative paths mean the folder where the user typed them.
  cwd: process.env['INIT_CWD'],
  env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  stdio: 'inherit',
}).catch(exitWith);
