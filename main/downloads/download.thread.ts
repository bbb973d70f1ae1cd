import { constants } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { DownloadProgress } from '../../app/model/library/status.ts';
import { lowerPriority } from '../../native-io/threads/lower-priority.ts';
import { serve } from '../../native-io/threads/serve.ts';
import { checkRoom } from '../library/archives/unpack-archive.ts';
import { DOWNLOAD_LIMITS } from '../library/web/download-file.ts';
import { WebClient } from '../library/web/web-client.ts';
import type { DataPaths } from '../paths.ts';
import { obtainChart, type ChartOrder, type Obtained } from './obtain-chart.ts';
import { Packages } from './packages.ts';

export interface DownloadSetup {
  readonly paths: Pick<DataPaths, 'songs' | 'downloads'>;
  readonly scratch: string;
}

export type DownloadReport = Pick<DownloadProgress, 'bytes' | 'totalBytes'>;

const REPORT_INTERVAL_MS = 250;

const { paths, scratch } = workerData as DownloadSetup;
let pause: PromiseWithResolvers<void> | null = null;
let reportedAtMs = -Infinity;

const packages = new Packages(paths.downloads, scratch, {
  web: new WebClient(),
  limits: DOWNLOAD_LIMITS,
  unpaused: async () => pause?.promise,
  checkRoom: (bytes) => checkRoom(paths.downloads, bytes),
  onProgress(bytes, totalBytes) {
    if (performance.now() < reportedAtMs + REPORT_INTERVAL_MS) return;
    reportedAtMs = performance.now();
    parentPort?.postMessage({ bytes, totalBytes } satisfies DownloadReport);
  },
});

const calls = {
  async obtain(order: ChartOrder): Promise<Obtained> {
    await pause?.promise;
    const obtained = await obtainChart(order, packages, paths.songs);
    // A scan comes next, which should wait for the song's end too.
    await pause?.promise;
    return obtained;
  },
};
export type DownloadCalls = typeof calls;

lowerPriority(constants.priority.PRIORITY_LOW);
serve({
  calls,
  onCommand(command: 'pause' | 'go-on') {
    if (command === 'go-on') pause?.resolve();
    pause = command === 'pause' ? (pause ?? Promise.withResolvers()) : null;
  },
});
