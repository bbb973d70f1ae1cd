import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type ElectronApplication } from '@playwright/test';
import type { Settings } from '../app/model/settings/settings.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { alertAbout, cabinetTest as test, type CabinetRig } from './rigs/cabinet.ts';
import { JackServer } from './rigs/jack-server.ts';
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

/** Of each stream that the sound server has. */
function bufferLatenciesUs(rig: CabinetRig) {
  const streams = execFileSync('pactl', ['list', 'sink-inputs'], { env: rig.env }).toString();
  return Array.from(streams.matchAll(/Buffer Latency: (\d+)/g), ([, us]) => Number(us));
}

/** naudiodon plays only from a process of its own. */
async function expectNoStandIn(app: ElectronApplication) {
  await expect.poll(() => childrenRunning(app, 'audio.thread.js')).toEqual([]);
}

for (const [name, settings] of Object.entries({ default: {}, direct: DIRECT })) {
  test(`the ${name} output plays a song from the cabinet's own process`, async ({ rig }) => {
    const { app } = await startSong(rig, settings);
    await expectSong(rig);
    await expectNoStandIn(app);
  });
}

test("the buffer that Steam asks of libpulse does not replace Vblank's @long", async ({ rig }) => {
  await startSong(rig, {}, { PULSE_LATENCY_MSEC: '500' });
  expect(bufferLatenciesUs(rig)[0]).toBeLessThan(100_000);
});

test('naudiodon plays a song where it is chosen', async ({ rig }) => {
  const { app } = await startSong(rig, { audioDriver: 'naudiodon', bufferFrames: 256 });
  await expectSong(rig);
  expect(await childrenRunning(app, 'audio.thread.js')).not.toEqual([]);
});

test('@long the default output outlasts its device and its thread, and logs both', async ({
  rig,
}) => {
  const { app, page } = await startSong(rig, {});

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
  expect(bufferLatenciesUs(rig), "the dead thread's stream is closed").toHaveLength(1);

  const log = readFileSync(join(rig.dataFolder, 'logs/vblank.log'), 'utf8');
  expect(log).toMatch(/No sound[^]*The audio thread stopped, and starts again/);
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
