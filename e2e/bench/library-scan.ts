// Times `vblank scan` as built, beside controls on the same runtime. Build first.
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BUILD_FOLDER, CHECKOUT } from '../../main/launcher/checkout.ts';
import { ensureElectron } from '../../main/launcher/electron-runtime.ts';
import { generateLibrary } from './library-generator.ts';

const CLI = join(CHECKOUT, BUILD_FOLDER, 'cli.js');
const CONTROL = join(CHECKOUT, 'e2e/bench/library-control.ts');

export interface ScanTimes {
  /** The whole command, from its start to its exit. */
  readonly firstScanMs: number;
  readonly unchangedScanMs: number;
  /** The same command on an empty folder: the part of those two that is not scanning. */
  readonly startUpMs: number;
  /** Reading, hashing and parsing every chart on one thread, with no start-up and no walk. */
  readonly readMs: number;
  /** A walk that stats every file, with no start-up. */
  readonly walkMs: number;
}

/** Generates the library in `folder` if need be. `dataFolder` must be new, and keeps the index. */
export async function measureScans(
  folder: string,
  chartCount: number,
  dataFolder: string,
): Promise<ScanTimes> {
  generateLibrary(folder, chartCount);
  // This fills the system's cache, so that neither the control nor the scan pays for a cold disk.
  await timeControl('load', folder);
  return {
    readMs: await timeControl('read', folder),
    firstScanMs: await timeScan(folder, chartCount, dataFolder),
    walkMs: await timeControl('walk', folder),
    unchangedScanMs: await timeScan(folder, chartCount, dataFolder),
    startUpMs: await timeStartUp(),
  };
}

async function timeScan(folder: string, chartCount: number, dataFolder: string) {
  const { elapsedMs, lastLine } = await run(
    CLI,
    'scan',
    folder,
    '--json',
    '--data-dir',
    dataFolder,
  );
  const { charts, failed } = JSON.parse(lastLine);
  if (charts !== chartCount || failed !== 0) {
    throw new Error(`The scan indexed ${charts} of ${chartCount} charts, and ${failed} failed`);
  }
  return elapsedMs;
}

async function timeStartUp() {
  const scratch = await mkdtemp(join(tmpdir(), 'vblank-'));
  try {
    const [empty, dataFolder] = [join(scratch, 'empty'), join(scratch, 'data')];
    await mkdir(empty);
    // The first creates the databases.
    await timeScan(empty, 0, dataFolder);
    return await timeScan(empty, 0, dataFolder);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

async function timeControl(work: 'load' | 'read' | 'walk', folder: string) {
  return Number((await run(CONTROL, work, folder)).lastLine);
}

async function run(...args: string[]) {
  const electron = await ensureElectron();
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const startMs = performance.now();
  const { stdout } = await promisify(execFile)(electron, args, { env });
  const elapsedMs = performance.now() - startMs;
  return { elapsedMs, lastLine: stdout.trimEnd().split('\n').at(-1) ?? '' };
}
