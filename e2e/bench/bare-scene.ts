import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ensureElectron } from '../../main/launcher/electron-runtime.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { countFrames, droppedPercent } from './frames.ts';
import { startCpuMeter } from './process-tree.ts';

declare const frameStampsMs: number[];

/** Start-up is left out, as it is of the cabinet's count. */
const WARM_UP_FRAMES = 60;

/** Opens the bare app on the rig's display and sound card, and resolves once it draws steadily. */
export async function launchBareApp(rig: CabinetRig) {
  const app = await _electron.launch({
    executablePath: await ensureElectron(),
    args: [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      `--user-data-dir=${join(rig.folder, 'bare-app')}`,
      join(import.meta.dirname, 'bare-app/main.js'),
    ],
    env: rig.env,
  });
  const page = await app.firstWindow();
  await page.waitForFunction(`globalThis.frameStampsMs?.length > ${WARM_UP_FRAMES}`);
  return { app, page };
}

export async function measureBareScene(app: ElectronApplication, page: Page, seconds: number) {
  const readCpu = await startCpuMeter(app);
  const first = await page.evaluate(() => frameStampsMs.length);
  await sleep(seconds * 1000);
  const stampsMs = await page.evaluate((from) => frameStampsMs.slice(from), first);

  return { droppedPercent: droppedPercent(countFrames(stampsMs)), cpuPercent: await readCpu() };
}
