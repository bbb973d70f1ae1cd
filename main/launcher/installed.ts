#!/usr/bin/env node
// `vblank` as npm installs it. It is bundled into the build folder, and runs on the user's Node.
import { ensureElectron } from './electron-runtime.ts';
import { exitWith } from './progress.ts';
import { runCommandLine } from './run-command-line.ts';

const electron = await ensureElectron().catch(exitWith);
process.exitCode = await runCommandLine(electron, import.meta.dirname).catch(exitWith);
