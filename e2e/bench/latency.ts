// From the virtual controller's report to the recorded sound, while the real app plays a song.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import type { Settings } from '../../app/settings/settings.ts';
import { figure, type CabinetRig } from '../rigs/cabinet.ts';
import { Operator } from '../rigs/operator.ts';
import { measureAllocation } from './allocation.ts';
import { MUSIC_VOLUME, writeClickSong } from './click-song.ts';
import { latencyOf, pausesMs } from './clicks.ts';
import { watchPlay } from './play-watch.ts';
import { readStolenMs } from './process-tree.ts';

export type Output = Partial<Settings>;

/** For a machine whose sound server has real-time priority too. */
export const TUNED_OUTPUT: Output = { audioDriver: 'direct', bufferFrames: 64 };

const HOLD_MS = 60;
const KEY_1 = 1;
const SETTLE_US = 1_000_000;
const BUFFER_TEST_MS = 150_000;
const BLOCK = { forMs: 200, everyMs: 500 };

declare const blocker: ReturnType<typeof setInterval>;

/** Runs the operator's buffer test, and gives what it has stored. */
export async function pickOutput(rig: CabinetRig): Promise<Output> {
  const { app, page } = await rig.launch();
  const operator = await Operator.openMenu(rig, page);
  await operator.enter('Sound');
  await operator.enter('Buffer test');
  await figure(page, 'Kept').waitFor({ timeout: BUFFER_TEST_MS });
  await expect.poll(() => rig.readSettings()).toHaveProperty('audioDriver');
  await app.close();

  const { audioDriver, hostApi, bufferFrames } = rig.readSettings();
  return { audioDriver, hostApi, bufferFrames };
}

export async function startClickSong(rig: CabinetRig, chart: string, settings: Output) {
  rig.writeSettings({ backgroundVolume: MUSIC_VOLUME, ...settings });
  const song = await writeClickSong(chart, rig.folder);
  const { app, page } = await rig.launch(['play', song]);
  return { app, page, song, originUs: await settle(rig, page) };
}

/** Waits until a song is under way, and gives its origin. */
export async function settle(rig: CabinetRig, page: Page) {
  const { originUs } = await watchPlay(page);
  await rig.controller.waitUntilOpened();

  const recorder = await rig.card.record();
  await recorder.until(originUs + SETTLE_US);
  await recorder.stop();
  return originUs;
}

export async function timePresses(rig: CabinetRig, seconds: number) {
  const stolenBeforeMs = await readStolenMs();
  const recorder = await rig.card.record();

  const pressesUs = [];
  for (const pauseMs of pausesMs(seconds)) {
    pressesUs.push(rig.controller.press(KEY_1));
    await sleep(HOLD_MS);
    rig.controller.release(KEY_1);
    await sleep(pauseMs - HOLD_MS);
  }

  const recording = await recorder.stop();
  return { ...latencyOf(pressesUs, recording), stolenMs: (await readStolenMs()) - stolenBeforeMs };
}

export async function measureLatency(
  rig: CabinetRig,
  chart: string,
  { output, seconds, isDrawing }: { output: Output; seconds: number; isDrawing: boolean },
) {
  const { app, page } = await startClickSong(rig, chart, output);
  if (!isDrawing) await page.evaluate(stopDrawing);
  const latency = await timePresses(rig, seconds);
  await app.close();
  return latency;
}

/** In one play: undisturbed, then with the main thread blocked now and again, then the renderer. */
export async function measureTunedLatency(rig: CabinetRig, chart: string, seconds: number) {
  const { app, page } = await startClickSong(rig, chart, TUNED_OUTPUT);
  const free = await timePresses(rig, seconds);

  await app.evaluate(`(${blockAtIntervals})(${JSON.stringify(BLOCK)})`);
  const mainBlocked = await timePresses(rig, seconds / 5);
  await app.evaluate(() => clearInterval(blocker));

  await page.evaluate(blockAtIntervals, BLOCK);
  const rendererBlocked = await timePresses(rig, seconds / 5);
  await page.evaluate(() => clearInterval(blocker));

  const allocation = await measureAllocation(app);
  await app.close();
  return { free, mainBlocked, rendererBlocked, allocation };
}

/** Runs in the page. Its loop goes on, but a canvas that nothing touches is not composited. */
function stopDrawing() {
  const { prototype } = WebGL2RenderingContext;
  const calls = Object.getOwnPropertyNames(prototype).filter((name) =>
    /^(clear|draw[AE])/.test(name),
  );
  for (const name of calls) Object.assign(prototype, { [name]: Function() });
}

function blockAtIntervals({ forMs, everyMs }: typeof BLOCK) {
  const timer = setInterval(() => {
    for (const untilMs = performance.now() + forMs; performance.now() < untilMs;);
  }, everyMs);
  Object.assign(globalThis, { blocker: timer });
}
