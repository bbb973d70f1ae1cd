import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type ElectronApplication } from '@playwright/test';
import type { Settings } from '../app/settings/settings.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { alertAbout, figure, cabinetTest as test, type CabinetRig } from './rigs/cabinet.ts';
import { JackServer } from './rigs/jack-server.ts';
import { Operator } from './rigs/operator.ts';
import { childrenRunning, killThread, threadIds } from './rigs/saboteur.ts';
import { BEAT_US, followSong, isHeard, writeSong, type Beat } from './rigs/test-song.ts';

const DIRECT: Partial<Settings> = { audioDriver: 'direct', bufferFrames: 512 };

async function startSong(rig: CabinetRig, settings: Partial<Settings>, env = {}) {
  rig.writeSettings(settings);
  const chart = writeSong(rig.folder, 'Long', Array<Beat>(300).fill('key1'));
  const launched = await rig.launch(['play', chart, '--autoplay'], { env });
  await (await followSong(launched.page)).until(0);
  return launched;
}

async function expectSong(rig: CabinetRig) {
  await expect(async () => {
    const recorder = await rig.card.record();
    const range = { fromUs: monotonicClock(), toUs: monotonicClock() + 2 * BEAT_US };
    await recorder.until(range.toUs);
    expect(isHeard(await recorder.stop(), 'key1', range)).toBe(true);
  }).toPass({ timeout: 20_000 });
}

/** naudiodon plays only from a process of its own. */
async function expectNoStandIn(app: ElectronApplication) {
  await expect.poll(() => childrenRunning(app, 'audio.thread.js')).toEqual([]);
}

test('the direct output plays a song', async ({ rig }) => {
  const { app } = await startSong(rig, DIRECT);
  await expectSong(rig);
  await expectNoStandIn(app);
});

test('@long the direct output outlasts its device and its thread', async ({ rig }) => {
  const { app, page } = await startSong(rig, DIRECT);

  await rig.card.unplug();
  await expect(alertAbout(page, 'No sound')).toBeVisible();
  await rig.card.plug();
  await expectSong(rig);
  await expectNoStandIn(app);

  const [thread] = await threadIds(app, 'audio');
  await killThread(app, 'audio');
  await expect.poll(async () => (await threadIds(app, 'audio')).at(-1)).toBeGreaterThan(thread);
  await expectSong(rig);
  await expectNoStandIn(app);
});

test('@long a file that is no PortAudio is named, and naudiodon stands in', async ({ rig }) => {
  const portAudioLibrary = join(rig.folder, 'broken.so');
  writeFileSync(portAudioLibrary, 'not a library');
  await startSong(rig, { ...DIRECT, portAudioLibrary });
  await expectSong(rig);

  const { code, stdout } = await rig.run(['doctor']);
  expect(code).toBe(1);
  expect(stdout).toContain('broken.so cannot be used');
});

test("@long the operator's own PortAudio reaches JACK, and the song outlives the server", async ({
  rig,
}) => {
  const jack = await JackServer.start(rig.folder);
  try {
    const onJack = { portAudioLibrary: jack.library, hostApi: 'JACK Audio Connection Kit' };
    await startSong(rig, { ...DIRECT, ...onJack }, jack.env);
    await expect.poll(() => jack.peak()).toBeGreaterThan(0.2);
  } finally {
    await jack.stop();
  }
  await expectSong(rig);
});

test('@long the buffer test keeps an output, which then plays', async ({ rig }) => {
  test.setTimeout(200_000);
  const { page } = await rig.launch();
  const operator = await Operator.openMenu(rig, page);
  await operator.enter('Sound');
  await operator.enter('Buffer test');
  await expect(figure(page, 'Trying')).toContainText('Direct ALSA', { timeout: 60_000 });
  await expect(figure(page, 'Kept')).toBeVisible({ timeout: 60_000 });

  const kept = await figure(page, 'Kept').textContent();
  await expect(() => {
    const { audioDriver, bufferFrames } = rig.readSettings();
    const output = audioDriver === 'direct' ? 'Direct ALSA' : 'naudiodon';
    expect(kept).toBe(`${output}, ${bufferFrames} frames`);
  }).toPass();
  await page.screenshot({ path: test.info().outputPath('buffer-test.png') });

  await operator.backTo('Sound');
  await expect(figure(page, 'Host API')).toHaveText('ALSA');
  await page.screenshot({ path: test.info().outputPath('sound.png') });
});
