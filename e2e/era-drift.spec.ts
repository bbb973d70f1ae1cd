import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test, type Page } from '@playwright/test';
import type { EraTiming } from '../app/timing/play-timing.ts';
import { dataPaths } from '../main/paths.ts';
import { CabinetRig, figure, screenNamed } from './rigs/cabinet.ts';
import { DISPLAY_HZ, DriftSong, watchFrames } from './rigs/drift-song.ts';
import { KEY, Operator } from './rigs/operator.ts';

const OUTPUT_TYPE_SONG_SECONDS = 60;
const SHORT_SONG_SECONDS = 6;
const MOST_PLAYS = 2;
const LEAD_IN_MS = 2200;
const STALL_MS = 200;
const FRAME_MS = 1000 / DISPLAY_HZ;
/** A busy machine takes far longer over an era's frames than they should last. */
const MANY_FRAMES = { timeout: 240_000 };

const VERSION_9 = eraTiming(9, 59.95, 'frames');
const OUTPUT_TYPES = [
  { label: 'S-Video', outputType: 's-video', hz: 59.95, sign: -1 },
  { label: 'VGA', outputType: 'vga', hz: 60.05, sign: 1 },
];

let rig: CabinetRig;
/** The monitor check takes 50 s, so it runs in one test and the next reuses its file. */
let monitorCheckFile: Buffer | undefined;

test.describe.configure({ timeout: 480_000 });
test.beforeEach(async () => {
  rig = await CabinetRig.start({ screen: { width: 800, height: 600 } });
});
test.afterEach(() => rig.close());

for (const { label, outputType, hz, sign } of OUTPUT_TYPES) {
  test(`version 16, set to ${label} by buttons, drifts as predicted after a restart @long`, async () => {
    await chooseVersion16(label);
    const song = new DriftSong(rig.folder, OUTPUT_TYPE_SONG_SECONDS);
    const timing = eraTiming(16, hz, 'milliseconds');
    const { driftMs, errorMs, doubtMs } = await playEra(song, timing, {
      beforePlay: passMonitorCheck,
    });

    expect(rig.readSettings()).toMatchObject({ era: 16, outputType });
    expect(sign * driftMs + doubtMs).toBeGreaterThan(0);
    expect(errorMs).toBeLessThan(FRAME_MS / 2 + doubtMs);
  });
}

test('version 16, set to VGA by buttons, starts with its monitor check after a restart', async () => {
  await chooseVersion16('VGA');
  const { page } = await rig.launch();
  await expect(screenNamed(page, 'Monitor check')).toBeVisible();
  expect(rig.readSettings()).toMatchObject({ era: 16, outputType: 'vga' });
});

test('an era keeps a stall in its drift, renders at its resolution, and its replay verifies', async () => {
  rig.writeSettings({ era: 9 });
  const song = new DriftSong(rig.folder, SHORT_SONG_SECONDS);
  const { lateMs, slipMs, errorMs, doubtMs, canvas } = await playEra(song, VERSION_9, {
    inPlay: stallMidSong,
  });

  expect(lateMs + slipMs + doubtMs).toBeGreaterThan(STALL_MS - 3 * FRAME_MS);
  expect(errorMs).toBeLessThan(FRAME_MS + doubtMs);
  expect(canvas).toEqual({ width: 640, height: 480 });

  const { stdout } = await rig.run(['--json', 'replay', rig.replays()[0], '--verify']);
  expect(JSON.parse(stdout)).toMatchObject({ matches: true, exScore: 2 * song.beats });
});

test('modern timing keeps nothing of a stall @long', async () => {
  const song = new DriftSong(rig.folder, SHORT_SONG_SECONDS);
  const { recording } = await autoplay(song, { inPlay: stallMidSong });

  const heard = song.measure(recording);
  print(heard);
  expect(Math.abs(heard.lateMs)).toBeLessThan(2);
});

test('an era drifts by the rate of an emulated display, not the real one @long', async () => {
  const emulatedHz = 61;
  rig.writeSettings({ era: 9, emulatedHz });
  const song = new DriftSong(rig.folder, SHORT_SONG_SECONDS);
  const { errorMs, doubtMs } = await playEra(song, VERSION_9, { emulatedHz });

  expect(errorMs).toBeLessThan(FRAME_MS + doubtMs);
});

function eraTiming(version: number, hz: number, conversion: EraTiming['conversion']): EraTiming {
  return { kind: 'era', version, frameUs: 1e6 / hz, conversion, correction: 1 };
}

/**
 * Plays the song, and gives its drift and how far that is from the prediction.
 *
 * Dropped frames and underruns are taken off, but the jitter of starved threads cannot be. A play
 * that has much is repeated, whatever its drift. If the last has too, `doubtMs` allows for it.
 */
async function playEra(
  song: DriftSong,
  timing: EraTiming,
  options: Steps & { emulatedHz?: number },
) {
  const { emulatedHz } = options;
  const driftMsPerSecond = (1e6 / timing.frameUs / (emulatedHz ?? DISPLAY_HZ) - 1) * 1000;

  for (let plays = 1; ; plays++) {
    const { recording, frames, canvas } = await autoplay(song, options);
    const heard = song.measure(recording, timing, emulatedHz ? undefined : frames);
    const predictedMs = driftMsPerSecond * heard.seconds;
    print({ ...heard, predictedMs });

    const isClean = heard.jitterMs < FRAME_MS / 3;
    if (isClean || plays === MOST_PLAYS) {
      const errorMs = Math.abs(heard.driftMs - predictedMs);
      return { ...heard, canvas, errorMs, doubtMs: isClean ? 0 : 2 * heard.jitterMs };
    }
  }
}

function print(figures: Record<string, number>) {
  const texts = Object.entries(figures).map(([key, value]) => `${key} ${value.toFixed(1)}`);
  console.log(`${test.info().title}:\n  ${texts.join(', ')}`);
}

async function chooseVersion16(outputType: string) {
  const { app, page } = await rig.launch();
  const operator = await Operator.openMenu(rig, page);

  await operator.enter('Game options');
  await operator.enter('Output Type');
  await operator.enter('Switch to version 16', 'Era');
  await operator.enter('Use Version 16', 'Output Type');
  await operator.change('Output Type', outputType);
  await expect(figure(page, 'Rate in use')).toContainText(outputType);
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
