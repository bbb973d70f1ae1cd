import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import {
  alertAbout,
  cabinetTest as test,
  expectResult,
  screenNamed,
  songsListed,
  type CabinetRig,
} from './rigs/cabinet.ts';
import { judgementOnScreen } from './rigs/screen-pixels.ts';
import { BEAT_US, followSong, isHeard, playAlong, writeSong, type Beat } from './rigs/test-song.ts';

/** Longer than a test may take. */
const ENDLESS = Array<Beat>(300).fill('key1');

async function expectKeysounds(rig: CabinetRig) {
  const recorder = await rig.card.record();
  const range = { fromUs: monotonicClock(), toUs: monotonicClock() + 3 * BEAT_US };
  await recorder.until(range.toUs);
  expect(isHeard(await recorder.stop(), 'key1', range)).toBe(true);
}

test('the song goes on under a warning while the sound card is unplugged @long', async ({
  rig,
}) => {
  const { page } = await rig.launch(['play', writeSong(rig.folder, 'Long', ENDLESS), '--autoplay']);
  const song = await followSong(page);
  const warning = alertAbout(page, 'No sound');
  await song.until(0);
  await expect(warning).toBeHidden();

  await rig.card.unplug();
  await expect(warning).toBeVisible();
  const watermarkUs = () =>
    page.evaluate<number>(
      'new Promise((tell) => vblank.listen(({ update }) => update && tell(update.watermarkUs)))',
    );
  await expect.poll(watermarkUs).toBeGreaterThan((await watermarkUs()) + 2 * BEAT_US);
  await expect.poll(() => judgementOnScreen(page)).toBe('pgreat');

  await rig.card.plug();
  await expect(warning).toBeHidden();
  await expectKeysounds(rig);

  await rig.strike('Escape');
  await expectResult(page, { GREAT: 0, 'Miss count': 0 });
});

test('a cabinet with no sound card plays, and takes one that comes later @long', async ({
  rig,
}) => {
  await rig.card.unplug();
  const { page } = await rig.launch(['play', writeSong(rig.folder, 'Long', ENDLESS), '--autoplay']);
  await expect(alertAbout(page, 'No sound')).toBeVisible();
  await (await followSong(page)).until(0);
  await expect.poll(() => judgementOnScreen(page)).toBe('pgreat');

  await rig.card.plug();
  await expect(alertAbout(page, 'No sound')).toBeHidden();
  await expectKeysounds(rig);
});

test('an unreadable chart and a missing sound are named, and the song plays', async ({ rig }) => {
  const songs = join(rig.folder, 'songs');
  const beats = ['key1', 'key2'] as const;
  const folder = dirname(writeSong(songs, 'A Damaged Pack', beats));
  rmSync(join(folder, 'key2.wav'));
  writeFileSync(join(folder, 'cut-short.bmson'), '{"version": "1.0.0", "info": {');

  const { page } = await rig.launch(['--songs', songs]);
  const warningAbout = (name: string) => alertAbout(page, name);
  await expect(warningAbout('cut-short.bmson')).toBeVisible();
  await expect(songsListed(page, { selected: true })).toContainText('A Damaged Pack');

  const song = await followSong(page);
  await rig.controller.waitUntilOpened();
  await rig.tap(1);
  await Promise.all([
    expect(warningAbout('key2.wav')).toBeVisible(),
    playAlong(song, beats, (lane) => rig.tap(lane === 'key1' ? 1 : 2)),
  ]);
  await expectResult(page, { PGREAT: 2 });
});

test('a renderer that crashes in mid-song comes back, and no score is lost @real-time @long', async ({
  rig,
}) => {
  const beats = ['key1', 'key2', 'key3', 'key4', 'key5', 'key6', 'key7'] as const;
  writeSong(join(rig.folder, 'songs'), 'A Scale', beats);
  const { app, page } = await rig.launch(['--songs', join(rig.folder, 'songs')]);
  const song = await followSong(page);
  await expect(screenNamed(page, 'Song select')).toBeVisible();
  await rig.controller.waitUntilOpened();
  await rig.tap(1);

  const crash = async () => {
    await song.until(BEAT_US);
    await Promise.all([
      page.waitForEvent('crash'),
      app.evaluate(({ webContents }) =>
        webContents.getAllWebContents()[0].forcefullyCrashRenderer(),
      ),
    ]);
  };
  await Promise.all([crash(), playAlong(song, beats, (lane) => rig.tap(Number(lane.at(-1))))]);

  // Playwright gives up a page that has crashed, so the main process reads the new one.
  const shownScore = () =>
    app.evaluate(({ webContents }) =>
      webContents
        .getAllWebContents()[0]
        .executeJavaScript(`document.querySelector('[aria-label="EX score"] dd')?.textContent`),
    );
  await expect.poll(shownScore).toBe('14');
  expect(JSON.parse(readFileSync(rig.replays()[0], 'utf8')).outcome.exScore).toBe(14);
});

test('a controller that is pulled out in mid-song lets go, and plays on once it is back @real-time @long', async ({
  rig,
}) => {
  const { page } = await rig.launch(['play', writeSong(rig.folder, 'Long', ENDLESS)]);
  await (await followSong(page)).until(0);
  rig.controller.press(3);
  await expect.poll(() => rig.controller.litButtons()).toEqual([3]);

  rig.controller.unplug();
  await expect(alertAbout(page, 'Virtual controller is unplugged')).toBeVisible();
  rig.controller.plug();
  await expect(alertAbout(page, 'Virtual controller is back')).toBeVisible();
  await rig.tap(5);

  await page.keyboard.press('Escape');
  await expect(screenNamed(page, 'Result')).toBeVisible();
  const { log } = JSON.parse(readFileSync(rig.replays()[0], 'utf8'));
  expect(log.map(([, lane, value]) => [lane, value])).toEqual([
    [2, 1],
    [2, 0],
    [4, 1],
    [4, 0],
  ]);
});

test('Ctrl+Q in mid-song keeps the replay and turns the lamps off', async ({ rig }) => {
  const chart = writeSong(rig.folder, 'Long', ['key3', null, null, null, ...ENDLESS]);
  const { page, exited } = await rig.launch(['play', chart]);
  await rig.controller.waitUntilOpened();
  await playAlong(await followSong(page), ['key3'], () => rig.controller.press(3));
  await expect.poll(() => rig.controller.litButtons()).toEqual([3]);

  await rig.strike('ctrl+q');
  expect(await test.step('the cabinet exits', () => exited, { timeout: 15_000 })).toBe(0);
  expect(rig.controller.litButtons()).toEqual([]);

  const { stdout } = await rig.run(['replay', rig.replays()[0], '--verify', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ exScore: 2, matches: true });
});

test('a second cabinet on the same data folder is refused @long', async ({ rig }) => {
  const { page } = await rig.launch();
  await expect(screenNamed(page, 'Song select')).toBeVisible();

  const { code, stderr } = await rig.run([]);
  expect(code).toBe(1);
  expect(stderr).toContain(`${rig.dataFolder}: Vblank is already running`);
  await expect(screenNamed(page, 'Song select')).toBeVisible();
});
