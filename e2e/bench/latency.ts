// From the virtual controller's report to the recorded sound, while the real app plays a song.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Settings } from '../../app/model/settings/settings.ts';
import { SOUND_SERVER } from '../../app/devices/sound/output.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { XKeyboard } from '../rigs/x-keyboard.ts';
import { measureAllocation } from './allocation.ts';
import { CLICK_SETTINGS, writeClickSong } from './click-song.ts';
import { latencyOf, pausesMs } from './clicks.ts';
import { watchPlay } from './play-watch.ts';
import { readStolenMs, startCpuMeter } from './process-tree.ts';

export type Output = Partial<Settings>;

/** For a machine whose sound server has real-time priority too. */
export const TUNED_OUTPUT: Output = {
  audioDriver: 'direct',
  hostApi: SOUND_SERVER,
  bufferFrames: 48,
};

const HOLD_MS = 60;
const KEY_1 = 1;
const SETTLE_US = 1_000_000;
/** Of a core. Any more, and the control that should not draw does. */
const MOST_IDLE_GPU_PERCENT = 5;
const BLOCK = { forMs: 200, everyMs: 500 };

declare const blocker: ReturnType<typeof setInterval>;

export async function startClickSong(
  rig: CabinetRig,
  chart: string,
  settings: Output,
  args: string[] = [],
) {
  rig.writeSettings({ ...CLICK_SETTINGS, ...settings });
  const song = await writeClickSong(chart, rig.folder);
  const { app, page } = await rig.launch(['play', song, ...args]);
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

/** Key 1 of some device. `press` gives its time. */
interface Key {
  press(): number;
  release(): unknown;
}

export function timePresses(rig: CabinetRig, seconds: number) {
  const { controller } = rig;
  const key = { press: () => controller.press(KEY_1), release: () => controller.release(KEY_1) };
  return timeKey(rig, key, seconds);
}

export async function timeKeys(rig: CabinetRig, seconds: number) {
  const keyboard = new XKeyboard(rig.display.env.DISPLAY);
  const key = { press: () => keyboard.press('z'), release: () => keyboard.release('z') };
  return timeKey(rig, key, seconds).finally(() => keyboard.close());
}

async function timeKey(rig: CabinetRig, key: Key, seconds: number) {
  const stolenBeforeMs = await readStolenMs();
  const recorder = await rig.card.record();

  const pressesUs = [];
  for (const pauseMs of pausesMs(seconds)) {
    pressesUs.push(key.press());
    await sleep(HOLD_MS);
    key.release();
    await sleep(pauseMs - HOLD_MS);
  }

  const recording = await recorder.stop();
  return { ...latencyOf(pressesUs, recording), stolenMs: (await readStolenMs()) - stolenBeforeMs };
}

export async function measureLatency(
  rig: CabinetRig,
  chart: string,
  seconds: number,
  args: string[] = [],
) {
  const { app } = await startClickSong(rig, chart, {}, args);
  const latency = await timePresses(rig, seconds);
  await app.close();
  return latency;
}

export async function measureWithoutDrawing(rig: CabinetRig, chart: string, seconds: number) {
  const { app, page } = await startClickSong(rig, chart, {});
  await page.evaluate(stopDrawing);
  const readCpu = await startCpuMeter(app);
  const latency = await timePresses(rig, seconds);
  const { gpu } = await readCpu();
  await app.close();

  if (gpu > MOST_IDLE_GPU_PERCENT) throw new Error(`It still draws, with ${gpu}% of a core`);
  return latency;
}

/** Keys pass through the main thread, so its longest wait is measured beside them. */
export async function measureKeyboard(rig: CabinetRig, chart: string, seconds: number) {
  const { app } = await startClickSong(rig, chart, {});
  const delays = await app.evaluateHandle(() => {
    const histogram = process
      .getBuiltinModule('perf_hooks')
      .monitorEventLoopDelay({ resolution: 1 });
    histogram.enable();
    return histogram;
  });
  const latency = await timeKeys(rig, seconds);
  const [p99Ns, longestNs] = await delays.evaluate((each) => [each.percentile(99), each.max]);
  await app.close();
  return { ...latency, mainThread: { p99Ms: p99Ns / 1e6, longestMs: longestNs / 1e6 } };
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

/** Runs in the page. Its loop goes on, but nothing reaches the GPU process. */
function stopDrawing() {
  const { prototype } = WebGL2RenderingContext;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof value === 'function') Object.assign(prototype, { [name]: Function() });
  }
  document.body.style.display = 'none';
}

function blockAtIntervals({ forMs, everyMs }: typeof BLOCK) {
  const timer = setInterval(() => {
    for (const untilMs = performance.now() + forMs; performance.now() < untilMs;);
  }, everyMs);
  Object.assign(globalThis, { blocker: timer });
}
