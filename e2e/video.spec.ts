import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type ElectronApplication } from '@playwright/test';
import { ensureSystemPackages } from '../main/launcher/system-packages.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { alertAbout, cabinetTest as test, type CabinetRig } from './rigs/cabinet.ts';
import { processId, runInPage } from './rigs/saboteur.ts';
import { followSong } from './rigs/test-song.ts';
import {
  bitsAt,
  bitsOnScreen,
  COLOUR_CLOCK,
  CUE_US,
  encodeColourClock,
  writeVideoSong,
} from './rigs/video-song.ts';

/** Gives the monotonic time of the song's start, among the rest. */
async function play(rig: CabinetRig, chart: string, env = {}) {
  const { app, page } = await rig.launch(['play', chart, '--autoplay'], { env });
  return { app, page, originUs: await (await followSong(page)).until(0) };
}

function logOf(rig: CabinetRig) {
  return readFileSync(join(rig.dataFolder, 'logs', 'vblank.log'), 'utf8');
}

/** The song clock follows the sound card, which slips on a busy machine. */
const READ_ORIGIN =
  'new Promise((tell) => vblank.listen(({ update }) => update && tell(update.originUs)))';

/** Two colours in a row are each seen in their own second, so the video is moving and in step. */
async function expectInStep(app: ElectronApplication) {
  const seen = new Set<number>();
  const look = async () => {
    const originUs = await runInPage(app, READ_ORIGIN);
    if (originUs === null) return false;
    const bits = await bitsOnScreen(app).catch(() => 0);
    if (bits !== 0 && bits === bitsAt(monotonicClock() - originUs)) seen.add(bits);
    return seen.has(bits) && seen.has(bits - 1);
  };
  await expect.poll(look, { intervals: [100] }).toBe(true);
}

test('a video starts at its cue and keeps step across a restart; older ones want ffmpeg @real-time', async ({
  rig,
}) => {
  const { chart, pathOf } = writeVideoSong(rig.folder, ['clock.mpg', 'old.avi', 'older.wmv']);
  copyFileSync(COLOUR_CLOCK, pathOf('Clock.WEBM'));
  for (const name of ['clock.mpg', 'old.avi', 'older.wmv']) writeFileSync(pathOf(name), 'old');

  const { app, page, originUs } = await play(rig, chart, { PATH: rig.folder });
  const early = await bitsOnScreen(app);
  if (monotonicClock() < originUs + CUE_US / 2) expect(early).toBe(0);
  await expect(alertAbout(page, /needs ffmpeg, which is not installed$/)).toHaveCount(1);
  await expectInStep(app);

  await runInPage(app, 'window.isOld = true');
  process.kill((await processId(app, 'Tab'))!, 'SIGKILL');
  await expect.poll(() => runInPage(app, '!window.isOld')).toBe(true);
  await expectInStep(app);
});

test.describe('@long with ffmpeg', () => {
  test.beforeAll(() => {
    test.setTimeout(600_000);
    ensureSystemPackages(['ffmpeg'], { trySudo: true });
  });

  const SILENCE = ['-f', 'lavfi', '-i', 'anullsrc', '-shortest'];
  const OLD_VIDEOS = {
    'mpeg-1.mpg': ['-codec:v', 'mpeg1video'],
    'odd-size.avi': ['-codec:v', 'mjpeg', '-s', '1001x75'],
    'windows.wmv': ['-codec:v', 'wmv2'],
    'mpeg-4.mp4': ['-codec:v', 'mpeg4'],
    'mpeg-4-with-sound.mp4': ['-codec:v', 'mpeg4', '-codec:a', 'aac'],
  };

  for (const [name, options] of Object.entries(OLD_VIDEOS)) {
    test(`${name} is converted, and then plays without ffmpeg`, async ({ rig }) => {
      const { chart, pathOf } = writeVideoSong(rig.folder, [name]);
      encodeColourClock(pathOf(name), [
        ...(name.includes('sound') ? SILENCE : []),
        '-r',
        '25',
        '-t',
        '20',
        ...options,
      ]);

      for (const env of [{}, { PATH: rig.folder }]) {
        const { app } = await play(rig, chart, env);
        expect(logOf(rig)).not.toMatch(/Video "|ffmpeg/);
        await expectInStep(app);
        await app.close();
      }
      expect(readdirSync(join(rig.dataFolder, 'video-cache'))).toHaveLength(1);
    });
  }

  test('a video in full colour goes to the texture whole, as every one does with a GPU', async ({
    rig,
  }) => {
    const { chart, pathOf } = writeVideoSong(rig.folder, ['full.mp4']);
    encodeColourClock(pathOf('full.mp4'), ['-codec:v', 'libx264', '-pix_fmt', 'yuv444p']);
    const { app } = await play(rig, chart, { PATH: rig.folder });
    await expectInStep(app);
  });

  test('a playlist in the guise of a video is not followed', async ({ rig }) => {
    const { chart, pathOf } = writeVideoSong(rig.folder, ['list.mpg']);
    copyFileSync(COLOUR_CLOCK, pathOf('other.webm'));
    writeFileSync(pathOf('list.mpg'), 'ffconcat version 1.0\nfile other.webm\n');

    await play(rig, chart);
    expect(logOf(rig)).toContain('Video "list.mpg" cannot be converted');
    expect(readdirSync(join(rig.dataFolder, 'video-cache'))).toEqual([]);
  });
});
