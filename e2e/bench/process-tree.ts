import { readdir, readFile, readlink } from 'node:fs/promises';
import type { ElectronApplication } from '@playwright/test';
import type { ProcessMetric } from 'electron';

/** Linux reports CPU time in ticks of this length. */
const TICK_MS = 10;
const STEAL_FIELD = 8;

export type ProcessKind = 'gpu' | 'renderer' | 'main' | 'other';

const KIND_BY_TYPE: Record<string, ProcessKind> = { GPU: 'gpu', Tab: 'renderer', Browser: 'main' };

/** Empty if the process has ended meanwhile. */
function readProc(pid: number, file: string) {
  return readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => '');
}

async function readStat(pid: number) {
  const stat = await readProc(pid, 'stat');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [parent, userTicks, systemTicks] = [fields[1], fields[11], fields[12]].map(Number);
  return { pid, parent, cpuMs: (userTicks + systemTicks) * TICK_MS };
}

/** An app's main process and all its descendants. */
async function readTree(app: ElectronApplication | number) {
  const mainPid = typeof app === 'number' ? app : app.process().pid;
  const pids = (await readdir('/proc')).map(Number).filter(Number.isInteger);
  const all = await Promise.all(pids.map(readStat));

  const tree = all.filter(({ pid }) => pid === mainPid);
  if (tree.length === 0) throw new Error('The app ended while it was being measured');
  for (const { pid } of tree) tree.push(...all.filter(({ parent }) => parent === pid));
  return tree;
}

/** Electron is asked, as a process forked from a zygote may keep the zygote's command line. */
function kindOf(pid: number, metrics: ProcessMetric[]): ProcessKind {
  return KIND_BY_TYPE[metrics.find((metric) => metric.pid === pid)?.type ?? ''] ?? 'other';
}

/** Gives a function that tells each kind's CPU time since now, as a percentage of one core. */
export async function startCpuMeter(app: ElectronApplication) {
  const before = new Map((await readTree(app)).map(({ pid, cpuMs }) => [pid, cpuMs]));
  const startMs = performance.now();

  return async () => {
    const tree = await readTree(app);
    const elapsedMs = performance.now() - startMs;
    const metrics = await app.evaluate((electron) => electron.app.getAppMetrics());

    const percent = { gpu: 0, renderer: 0, main: 0, other: 0 };
    for (const { pid, cpuMs } of tree) {
      percent[kindOf(pid, metrics)] += (100 * (cpuMs - (before.get(pid) ?? 0))) / elapsedMs;
    }
    return percent;
  };
}

/** Call it rarely: the kernel locks a process's memory map to add it up, which stalls the process. */
export async function readSummedPssMb(app: ElectronApplication | number) {
  let kibibytes = 0;
  for (const { pid } of await readTree(app)) {
    kibibytes += Number(/^Pss:\s+(\d+)/m.exec(await readProc(pid, 'smaps_rollup'))?.[1] ?? 0);
  }
  if (kibibytes === 0) throw new Error('This system does not report PSS');
  return (kibibytes * 1024) / 1e6;
}

/** umockdev leaves one of these behind for each of the hundreds of nodes that PortAudio tries. */
async function readUnusedSockets() {
  const rows = (await readFile('/proc/net/unix', 'utf8')).matchAll(/ 00000000 0001 01 +(\d+)$/gm);
  return new Set(Array.from(rows, ([, inode]) => `socket:[${inode}]`));
}

/** Open files, sockets and pipes, and threads, over all the app's processes. */
export async function countHandles(app: ElectronApplication) {
  const tree = await readTree(app);
  const pathsIn = async (folder: string) => {
    const lists = tree.map(async ({ pid }) => {
      const names = await readdir(`/proc/${pid}/${folder}`).catch(() => []);
      return names.map((name) => `/proc/${pid}/${folder}/${name}`);
    });
    return (await Promise.all(lists)).flat();
  };

  const files = await Promise.all((await pathsIn('fd')).map((fd) => readlink(fd).catch(() => '')));
  const unused = await readUnusedSockets();
  return {
    files: files.filter((file) => file !== '' && !unused.has(file)).length,
    threads: (await pathsIn('task')).length,
  };
}

/** How long a hypervisor has kept this machine's cores from it, in all. No priority helps with that. */
export async function readStolenMs() {
  const fields = (await readFile('/proc/stat', 'utf8')).split(/\s+/);
  return Number(fields[STEAL_FIELD]) * TICK_MS;
}
