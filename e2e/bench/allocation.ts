import type { Worker } from 'node:worker_threads';
import type { ElectronApplication } from '@playwright/test';

declare const rigThreads: Set<Worker>;

const SAMPLES = 7;
const SAMPLE_MS = 300;

/** Runs in the main process. The median leaves out the samples in which garbage was collected. */
async function sampleHeaps(_: unknown, { samples, sampleMs }: Record<string, number>) {
  const rates = ['audio', 'io'].map(async (name) => {
    const thread = [...rigThreads].find(({ threadName }) => threadName === name)!;
    const growths = [];
    let before = (await thread.getHeapStatistics()).used_heap_size;

    while (growths.length < samples) {
      await new Promise((resolve) => setTimeout(resolve, sampleMs));
      const after = (await thread.getHeapStatistics()).used_heap_size;
      growths.push((after - before) / sampleMs);
      before = after;
    }
    return growths.sort((a, b) => a - b)[samples >> 1];
  });
  return Promise.all(rates);
}

/** How fast the urgent threads fill their heaps, in kB a second. */
export async function measureAllocation(app: ElectronApplication) {
  const [audio, io] = await app.evaluate(sampleHeaps, { samples: SAMPLES, sampleMs: SAMPLE_MS });
  return { audio, io };
}
