import { join } from 'node:path';
import type { CabinetRig } from './cabinet.ts';

export const PHONE = { width: 360, height: 640 };

/** Opens a page in a Chromium that has nothing of the cabinet in it. */
export async function browse(rig: CabinetRig, url: string, size = PHONE, env = {}) {
  const { app, page } = await rig.launchOther(
    join(import.meta.dirname, '../bench/blank-app/main.js'),
    env,
  );
  await page.waitForLoadState();
  await page.setViewportSize(size);
  await page.goto(url);
  return { app, page };
}
