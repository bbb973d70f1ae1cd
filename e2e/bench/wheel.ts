// The song wheel of the real app, on a large library and on the three built-in songs.
import { cpSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import { median } from '../../app/statistics.ts';
import { songsListed, type CabinetRig } from '../rigs/cabinet.ts';
import { countFrames, droppedPercent } from './frames.ts';
import { readSummedPssMb } from './process-tree.ts';

const LAUNCHES = 3;
const SPIN_MS = 10_000;
/** The scan begins two seconds after a launch. */
const SETTLE_MS = 5000;
/** From one word that few songs have, to one letter that nearly all have. */
const SEARCHES = ['zenith 迷宮', 'comet', 'わるつ', 'trance echo', 'e'];

/** `indexed` is a data folder whose library has been scanned. */
export async function measureWheel(rig: CabinetRig, indexed: string, maxSeconds: number) {
  const small = await measureLaunches(rig);
  await small.app.close();
  rmSync(rig.dataFolder, { recursive: true });
  cpSync(indexed, rig.dataFolder, { recursive: true });

  const { app, page, launchMs, pssMb } = await measureLaunches(rig);
  const spin = await measureSpin(rig, page, Math.min(SPIN_MS, maxSeconds * 1000));
  const searchesMs: number[] = [];
  for (const text of SEARCHES) searchesMs.push(await timeSearch(page, text));
  await app.close();

  return {
    small: { launchMs: small.launchMs, pssMb: small.pssMb },
    launchMs,
    pssMb,
    spin,
    searchesMs,
  };
}

/** The first launch fills the caches, and is not counted. The last is left running. */
async function measureLaunches(rig: CabinetRig) {
  const timesMs: number[] = [];
  for (;;) {
    const startMs = performance.now();
    const { app, page } = await rig.launch();
    await page.waitForFunction(() => document.querySelector('.wheel [aria-selected="true"]'));
    timesMs.push(performance.now() - startMs);

    if (timesMs.length > LAUNCHES) {
      await sleep(SETTLE_MS);
      await expect(page.getByText('Scanning')).toBeHidden({ timeout: 120_000 });
      await sleep(SETTLE_MS);
      return { app, page, launchMs: median(timesMs.slice(1)), pssMb: await readSummedPssMb(app) };
    }
    await app.close();
  }
}

async function measureSpin(rig: CabinetRig, page: Page, durationMs: number) {
  await rig.controller.waitUntilOpened();
  const turning = setInterval(() => rig.controller.turn(2), 10);
  const { stampsMs, emptyFrames } = await page.evaluate(async (durationMs) => {
    const seen = { stampsMs: [await new Promise(requestAnimationFrame)], emptyFrames: 0 };
    while (seen.stampsMs.at(-1)! < seen.stampsMs[0] + durationMs) {
      seen.stampsMs.push(await new Promise(requestAnimationFrame));
      if (!document.querySelector('.wheel [aria-selected="true"]')) seen.emptyFrames++;
    }
    return seen;
  }, durationMs);
  clearInterval(turning);
  return { droppedPercent: droppedPercent(countFrames(stampsMs)), emptyFrames };
}

/** From the press of Enter until the page holds the rows that were found. */
async function timeSearch(page: Page, text: string) {
  await page.keyboard.press('Tab');
  await page.locator('input').fill(text);
  await sleep(1000);

  const watch = await page.evaluateHandle(() => ({
    elapsedMs: new Promise<number>((resolve) => {
      let pressedMs = NaN;
      addEventListener('keydown', ({ timeStamp }) => (pressedMs = timeStamp), { once: true });
      new MutationObserver((_, observer) => {
        if (!document.querySelector('.wheel [aria-selected="true"]')) return;
        observer.disconnect();
        resolve(performance.now() - pressedMs);
      }).observe(document.body, { childList: true, subtree: true });
    }),
  }));
  await page.keyboard.press('Enter');
  await songsListed(page, { selected: true }).waitFor();
  return watch.evaluate(({ elapsedMs }) => elapsedMs);
}
