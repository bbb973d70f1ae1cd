// From spawning the process to a song under the wheel's cursor, beside a blank window's first frame.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { median } from '../../app/statistics.ts';
import { CHECKOUT } from '../../main/launcher/checkout.ts';
import { ensureElectron } from '../../main/launcher/electron-runtime.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';

export const LAUNCHES = 3;
const TIMEOUT_MS = 15_000;

/** Medians of interleaved launches. The first of each app fills its caches, and is not counted. */
export async function measureLaunch(rig: CabinetRig) {
  // With no settings, it would open on its guide.
  rig.writeSettings({});
  const cabinet = [CHECKOUT, '--cabinet', '--data-dir', rig.dataFolder];
  const blank = [
    `--user-data-dir=${join(rig.folder, 'blank-app')}`,
    join(import.meta.dirname, 'blank-app/main.js'),
  ];

  const cabinetMs: number[] = [];
  const blankMs: number[] = [];
  while (blankMs.length <= LAUNCHES) {
    cabinetMs.push(await timeLaunch(rig, cabinet, 'wheel'));
    blankMs.push(await timeLaunch(rig, blank, 'text'));
  }
  return { cabinetMs: median(cabinetMs.slice(1)), blankMs: median(blankMs.slice(1)) };
}

/** Without Playwright, whose debugger would add the same delay to both and flatter the ratio. */
async function timeLaunch(rig: CabinetRig, appArgs: readonly string[], moment: string) {
  const electron = await ensureElectron();
  const args = [
    ...['-r', join(import.meta.dirname, 'moments.cjs')],
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...appArgs,
  ];

  const spawnedAtMs = Date.now();
  const { stdout } = await promisify(execFile)(electron, args, {
    env: { ...rig.env, BENCH_MOMENT: moment },
    timeout: TIMEOUT_MS,
  });
  const reached = /^reached (\S+)$/m.exec(stdout);
  if (!reached) throw new Error(`The app ended before it showed its ${moment}`);
  return Number(reached[1]) - spawnedAtMs;
}
