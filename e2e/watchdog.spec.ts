import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, type ElectronApplication } from '@playwright/test';
import { HANG_MS } from '../main/threads/watchdog.ts';
import { MESSAGE_CHANNEL } from '../main/window/channels.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { cabinetTest as test, insertCoins, type CabinetRig } from './rigs/cabinet.ts';
import { MISHAPS, processId, runInPage, runInThread, threadIds } from './rigs/saboteur.ts';
import { BEAT_US, followSong, isHeard, writeSong, type Beat } from './rigs/test-song.ts';

const ENDLESS = Array<Beat>(300).fill('key1');
const RECOVERY_MS = 5000;
const OFTEN = { intervals: [50] };

/** True once the page has been sent a play and has presented a frame after it. */
const IS_SHOWING_PLAY = `new Promise((tell) => vblank.listen(({ kind }) =>
  kind === 'log' && requestAnimationFrame(() => tell(true))))`;

async function startSong(rig: CabinetRig, options = {}) {
  const chart = writeSong(rig.folder, 'Long', ENDLESS);
  const launched = await rig.launch(['play', chart, '--autoplay'], options);
  await (await followSong(launched.page)).until(0);
  return launched;
}

function untilHeartbeat(app: ElectronApplication) {
  return app.evaluate(
    ({ webContents }, channel) =>
      new Promise<void>((resolve) => {
        const { ipc } = webContents.getAllWebContents()[0];
        ipc.on(channel, (_, { kind }) => kind === 'heartbeat' && resolve());
      }),
    MESSAGE_CHANNEL,
  );
}

/** Unlike a single play, this outlives its IO thread. */
async function startCabinet(rig: CabinetRig) {
  const launched = await rig.launch();
  await untilHeartbeat(launched.app);
  await rig.controller.waitUntilOpened();
  await rig.tap(2);
  return launched;
}

async function breakAudio(app: ElectronApplication, script: string) {
  const [thread] = await threadIds(app, 'audio');
  await runInThread(app, 'audio', script);
  await expect
    .poll(async () => (await threadIds(app, 'audio')).at(-1), OFTEN)
    .toBeGreaterThan(thread);

  const hasSound = `![...document.querySelectorAll('[role=alert]')]
    .some((alert) => alert.textContent.includes('No sound'))`;
  await expect.poll(() => runInPage(app, hasSound), OFTEN).toBe(true);
}

async function expectKeysounds(rig: CabinetRig) {
  const recorder = await rig.card.record();
  const range = { fromUs: monotonicClock(), toUs: monotonicClock() + 3 * BEAT_US };
  await recorder.until(range.toUs);
  expect(isHeard(await recorder.stop(), 'key1', range)).toBe(true);
}

async function breakIo(rig: CabinetRig, app: ElectronApplication, script: string) {
  const [thread] = await threadIds(app, 'io');
  await runInThread(app, 'io', script);
  await expect.poll(async () => (await threadIds(app, 'io')).at(-1), OFTEN).toBeGreaterThan(thread);
  await expect(async () => {
    rig.controller.press(4);
    await expect.poll(() => rig.controller.litButtons(), { ...OFTEN, timeout: 100 }).toContain(4);
  }).toPass({ ...OFTEN, timeout: 15_000 });
  rig.controller.release(4);
}

async function breakRenderer(app: ElectronApplication, mishap: () => Promise<unknown>) {
  await runInPage(app, 'window.isOld = true');
  await mishap();
  await expect.poll(() => runInPage(app, `!window.isOld && ${IS_SHOWING_PLAY}`), OFTEN).toBe(true);
}

async function expectInTime(recovery: () => Promise<unknown>) {
  const startMs = performance.now();
  await recovery();
  const tookMs = Math.round(performance.now() - startMs);
  console.log(`${test.info().title}: ${tookMs} ms`);
  expect(tookMs).toBeLessThan(RECOVERY_MS);
}

function logOf(rig: CabinetRig) {
  return readFileSync(join(rig.dataFolder, 'logs', 'vblank.log'), 'utf8');
}

async function signal(app: ElectronApplication, type: 'Tab' | 'GPU', name: NodeJS.Signals) {
  process.kill((await processId(app, type))!, name);
}

const RENDERER_MISHAPS: Record<string, (app: ElectronApplication) => Promise<unknown>> = {
  'is killed': (app) => signal(app, 'Tab', 'SIGKILL'),
  spins: (app) => runInPage(app, `setTimeout(() => { ${MISHAPS.spin} })`),
  'is frozen': (app) => signal(app, 'Tab', 'SIGSTOP'),
  'loses its loop': (app) => runInPage(app, 'void (requestAnimationFrame = () => 0)'),
  'loses its GPU process': (app) => signal(app, 'GPU', 'SIGKILL'),
  'waits for a frozen GPU process': (app) => signal(app, 'GPU', 'SIGSTOP'),
};

test('hung IO, audio and renderer keep the credits, and a stuck thread cannot stop a quit', async ({
  rig,
}) => {
  rig.writeSettings({ coinMode: 'pay', selectSeconds: 0 });
  const { app, page, exited } = await startCabinet(rig);
  const credits = () => runInPage(app, `document.querySelector('.credits')?.textContent`);
  await insertCoins(page, 3);
  await expect.poll(credits).toBe('CREDITS 3');
  await page.keyboard.press('Space');
  await expect.poll(credits).toBe('CREDITS 2');

  await runInPage(app, 'window.isOld = true');
  await Promise.all([
    breakIo(rig, app, MISHAPS.spin),
    breakAudio(app, MISHAPS.block),
    signal(app, 'Tab', 'SIGSTOP'),
  ]);
  await expect.poll(() => runInPage(app, '!window.isOld')).toBe(true);
  await expect.poll(credits).toBe('CREDITS 2');
  expect(await threadIds(app, 'io')).toHaveLength(1);

  await rig.strike('ctrl+q');
  expect(await test.step('the cabinet exits', () => exited, { timeout: 15_000 })).toBe(0);
  expect(logOf(rig)).toContain('A thread is stuck');
});

for (const [name, script] of Object.entries(MISHAPS)) {
  test(`@long the song is heard again after a ${name} of the audio thread`, async ({ rig }) => {
    const { app } = await startSong(rig);
    await expectInTime(() => breakAudio(app, script));
    await expectKeysounds(rig);
  });

  test(`@long the controller works again after a ${name} of the IO thread`, async ({ rig }) => {
    const { app } = await startCabinet(rig);
    await expectInTime(() => breakIo(rig, app, script));
    expect(logOf(rig)).toContain(name === 'crash' ? 'sabotaged' : 'it no longer answered');
  });

  test(`@long quitting in mid-song keeps the replay after a ${name} of both threads`, async ({
    rig,
  }) => {
    const { app, exited } = await startSong(rig);
    await runInThread(app, 'audio', script);
    await runInThread(app, 'io', script);
    await app.evaluate(({ app }) => app.quit());
    expect(await test.step('the cabinet exits', () => exited, { timeout: 10_000 })).toBe(0);
    expect(rig.replays()).toHaveLength(1);
  });
}

for (const [name, mishap] of Object.entries(RENDERER_MISHAPS)) {
  test(`@long the play is shown again after the renderer ${name}`, async ({ rig }) => {
    const { app } = await startSong(rig);
    await expectInTime(() => breakRenderer(app, () => mishap(app)));
  });
}

test('@long WebGL outlasts any number of hangs', async ({ rig }) => {
  const { app } = await startSong(rig);
  for (let count = 0; count < 7; count++) {
    // A renderer that is still starting is given longer.
    await untilHeartbeat(app);
    await breakRenderer(app, () => signal(app, 'GPU', 'SIGSTOP'));
  }
});

test('@long a stall of the machine or the main thread, or a hidden window, is no hang', async ({
  rig,
}) => {
  const { app } = await startSong(rig, { windowed: true });
  const stallMs = 2 * HANG_MS;

  process.kill(-app.process().pid!, 'SIGSTOP');
  await delay(stallMs);
  process.kill(-app.process().pid!, 'SIGCONT');
  await app.evaluate(
    (_, ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms),
    stallMs,
  );

  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  await runInPage(app, 'void (requestAnimationFrame = () => 0)');
  await delay(stallMs);
  expect(logOf(rig)).not.toContain('no longer');

  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].show());
  await expect.poll(() => logOf(rig)).toContain('The renderer no longer draws');
});

test('@long the process ends even if its main thread sticks on the way out', async ({ rig }) => {
  const { app, exited } = await startCabinet(rig);
  await app.evaluate(({ app }) => {
    process.on('exit', () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0));
    app.quit();
  });
  await test.step('the cabinet ends', () => exited, { timeout: 10_000 });
});
