import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import type { EraTiming } from '../app/rules/timing/play-timing.ts';
import { dataPaths } from '../main/paths.ts';
import { cabinetTest as test, figure, screenNamed, type CabinetRig } from './rigs/cabinet.ts';
import { DriftSong, watchFrames } from './rigs/drift-song.ts';
import { KEY, Operator } from './rigs/operator.ts';

const OUTPUT_TYPE_SONG_SECONDS = 60;
const SHORT_SONG_SECONDS = 6;
const LEAD_IN_MS = 2200;
const STALL_MS = 200;
const DISPLAY_HZ = 60;
const FRAME_MS = 1000 / DISPLAY_HZ;
const TOLERANCE_MS = FRAME_MS / 2;
/** Far enough from an era's rate for a short song to drift by several times the tolerance. */
const FAST_HZ = 61;
const SCREEN = { width: 800, height: 600 };
/** A busy machine takes far longer over an era's frames than they should last. */
const MANY_FRAMES = { timeout: 240_000 };

const VERSION_9 = eraTiming(9, 59.95, 'frames');
const OUTPUT_TYPES = [
  { label: 'S-Video', outputType: 's-video', hz: 59.95 },
  { label: 'VGA', outputType: 'vga', hz: 60.05 },
];

let rig: CabinetRig;
/** The monitor check takes 50 s, so it runs in one test and the next reuses its file. */
let monitorCheckFile: Buffer | undefined;

test.describe.configure({ timeout: 480_000 });
test.use({ monitor: SCREEN });
test.beforeEach(({ rig: own }) => void (rig = own));

for (const { label, outputType, hz } of OUTPUT_TYPES) {
  test(`version 16, set to ${label} by buttons, drifts as predicted after a restart @real-time @long`, async () => {
    await chooseVersion16(label);
    const song = new DriftSong(rig.folder, OUTPUT_TYPE_SONG_SECONDS, DISPLAY_HZ);
    await expectDrift(song, eraTiming(16, hz, 'milliseconds'), { beforePlay: passMonitorCheck });
    expect(rig.readSettings()).toMatchObject({ era: 16, outputType });
  });
}

test('version 16, set to VGA by buttons, starts with its monitor check after a restart', async () => {
  await chooseVersion16('VGA');
  const { page } = await rig.launch();
  await expect(screenNamed(page, 'Monitor check')).toBeVisible();
  expect(rig.readSettings()).toMatchObject({ era: 16, outputType: 'vga' });
});

test.describe(`on a display of ${FAST_HZ} Hz`, () => {
  test.use({ monitor: { ...SCREEN, hz: FAST_HZ } });

  test('an era drifts, keeps a stall, renders at its resolution, and its replay verifies @real-time', async () => {
    rig.writeSettings({ era: 9 });
    const song = new DriftSong(rig.folder, SHORT_SONG_SECONDS, FAST_HZ);
    const { droppedMs, canvas } = await expectDrift(song, VERSION_9, { inPlay: stallMidSong });

    expect(droppedMs).toBeGreaterThan(STALL_MS - 3 * FRAME_MS);
    expect(canvas).toEqual({ width: 640, height: 480 });

    const { stdout } = await rig.run(['--json', 'replay', rig.replays()[0], '--verify']);
    expect(JSON.parse(stdout)).toMatchObject({ matches: true, exScore: 2 * song.beats });
  });
});

test('modern timing keeps nothing of a stall @real-time @long', async () => {
  const song = new DriftSong(rig.folder, SHORT_SONG_SECONDS, DISPLAY_HZ);
  const { recording } = await autoplay(song, { inPlay: stallMidSong });

  const heard = song.measure(recording);
  print(heard);
  expect(Math.abs(heard.lateMs)).toBeLessThan(2);
});

test('an era drifts by the rate of an emulated display, not the real one @real-time @long', async () => {
  rig.writeSettings({ era: 9, emulatedHz: FAST_HZ });
  const song = new DriftSong(rig.folder, SHORT_SONG_SECONDS, FAST_HZ);
  await expectDrift(song, VERSION_9, { isEmulated: true });
});

function eraTiming(version: number, hz: number, conversion: EraTiming['conversion']): EraTiming {
  return { kind: 'era', version, frameUs: 1e6 / hz, conversion, correction: 1 };
}

/** Plays the song, and checks its drift less that of dropped frames and underruns. */
async function expectDrift(
  song: DriftSong,
  timing: EraTiming,
  options: Steps & { isEmulated?: true },
) {
  const { recording, frames, canvas } = await autoplay(song, options);
  const heard = song.measure(recording, timing, options.isEmulated ? undefined : frames);
  const predictedMs = (1e6 / timing.frameUs / song.displayHz - 1) * 1000 * heard.seconds;
  print({ ...heard, predictedMs });

  expect(Math.abs(predictedMs), 'an engine with no drift fails').toBeGreaterThan(3 * TOLERANCE_MS);
  expect(Math.abs(heard.driftMs - predictedMs)).toBeLessThan(TOLERANCE_MS);
  return { ...heard, canvas };
}

function print(figures: Record<string, number>) {
  const texts = Object.entries(figures).map(([key, value]) => `${key} ${value.toFixed(1)}`);
  console.log(`${test.info().title}:\n  ${texts.join(', ')}`);
}

async function chooseVersion16(outputType: string) {
  const { app, page } = await rig.launch();
  const operator = await Operator.openMenu(rig, page);

  await operator.enter('Output Type');
  await operator.moveTo(outputType);
  await expect(figure(page, 'Rate in use')).toContainText(outputType);
  await operator.enter(outputType, 'Operator menu');
  await app.close();

  if (monitorCheckFile) writeFileSync(dataPaths(rig.dataFolder).monitorCheck, monitorCheckFile);
}

async function passMonitorCheck(page: Page) {
  const offer = monitorCheckFile ? 'Reuse the last result' : 'Go on';
  await expect(screenNamed(page, 'Monitor check')).toContainText(offer, MANY_FRAMES);
  await rig.tap(KEY.select);

  const readFile = () => {
    monitorCheckFile = readFileSync(dataPaths(rig.dataFolder).monitorCheck);
  };
  await expect(readFile).toPass();
  expect(JSON.parse(String(monitorCheckFile)).reading.frames).toBe(3000);
}

async function stallMidSong(page: Page) {
  await setTimeout(LEAD_IN_MS + (SHORT_SONG_SECONDS * 1000) / 2);
  await page.evaluate((stallMs) => {
    const endMs = performance.now() + stallMs;
    while (performance.now() < endMs);
  }, STALL_MS);
}

interface Steps {
  readonly beforePlay?: (page: Page) => Promise<void>;
  readonly inPlay?: (page: Page) => Promise<void>;
}

async function autoplay(song: DriftSong, steps: Steps) {
  const { app, page } = await rig.launch(['play', song.path, '--autoplay']);
  await page.locator('body > canvas').waitFor({ state: 'attached' });
  await steps.beforePlay?.(page);
  const [fetchFrames, recorder] = await Promise.all([watchFrames(page), rig.card.record()]);

  // Play is the one screen with no menu over the canvas.
  await page.waitForFunction(
    () => document.querySelector('body > canvas') && !document.querySelector('main'),
    null,
    {
      polling: 50,
    },
  );
  await steps.inPlay?.(page);
  const canvas = await page
    .locator('body > canvas')
    .evaluate(({ width, height }: HTMLCanvasElement) => ({ width, height }));

  await screenNamed(page, 'Result').waitFor(MANY_FRAMES);
  const frames = await fetchFrames();
  const recording = await recorder.stop();
  await app.close();
  return { recording, frames, canvas };
}
