import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ElectronApplication, Page } from '@playwright/test';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { countFrames, droppedPercent } from './frames.ts';
import { startCpuMeter } from './process-tree.ts';

declare const frameStampsMs: number[];

/** Start-up is left out, as it is of the cabinet's count. */
const WARM_UP_FRAMES = 60;

/** Opens the bare app on the rig's display and sound card, and resolves once it draws steadily. */
export async function launchBareApp(rig: CabinetRig) {
  const { app, page } = await rig.launchOther(join(import.meta.dirname, 'bare-app/main.js'));
  await page.waitForFunction(`globalThis.frameStampsMs?.length > ${WARM_UP_FRAMES}`);
  return { app, page };
}

export async function measureBareScene(
  app: ElectronApplication,
  page: Page,
  seconds: number,
  hz = 60,
) {
  const readCpu = await startCpuMeter(app);
  const first = await page.evaluate(() => frameStampsMs.length);
  await sleep(seconds * 1000);
  const stampsMs = await page.evaluate((from) => frameStampsMs.slice(from), first);

  return { droppedPercent: droppedPercent(countFrames(stampsMs, hz)), cpuPercent: await readCpu() };
}
