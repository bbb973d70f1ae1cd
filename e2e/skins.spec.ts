import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { BEATS, openAtHome } from './rigs/at-home.ts';
import {
  alertAbout,
  BUTTON,
  cabinetTest as test,
  drop,
  expectResult,
  screenNamed,
} from './rigs/cabinet.ts';
import { Operator } from './rigs/operator.ts';
import { Player } from './rigs/player.ts';
import { countPixels, judgementsDuring } from './rigs/screen-pixels.ts';
import { SKIN_COLOUR, SKIN_PATCH, writeSkin } from './rigs/test-skin.ts';
import { followSong, playAlong, writeSong } from './rigs/test-song.ts';

const PATCH_PIXELS = SKIN_PATCH.width * SKIN_PATCH.height;
/** A folder of beatoraja skins, which cannot be shipped. */
const PUBLISHED = process.env['VBLANK_SKINS'] ?? '';

const skinPixelsOn = async (page: Page) =>
  countPixels(decode(await page.screenshot()), SKIN_COLOUR);
const onceTheSongBegins = (body: string) =>
  `skin.customTimers = {{ id = 10000, timer = function() if state.timer(41) > 0 then ${body} end end }}`;

test('a dropped skin is previewed, set and played with, and outlasts its folder @real-time', async ({
  rig,
}) => {
  const { page, play, player } = await openAtHome(rig);
  const folder = dirname(writeSkin(rig.folder, 'Neon'));
  await drop(page, folder);
  await expect(alertAbout(page, 'The skin Neon is in use')).toBeVisible();
  rmSync(folder, { recursive: true });

  rig.controller.press(BUTTON.start);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('option', { name: /^Skin/, selected: true })).toBeVisible();
  await rig.tap(7);
  rig.controller.release(BUTTON.start);
  await expect(screenNamed(page, 'Skins')).toContainText('Neon');
  await expect.poll(() => skinPixelsOn(page)).toBeGreaterThan(0.3 * PATCH_PIXELS);
  await new Operator(rig.controller, page).change('All offset(%): right', '1');
  await page.screenshot({ path: test.info().outputPath('skins.png') });
  player.hit(1);
  await expect(screenNamed(page, 'Skins')).toBeHidden();

  const playing = play(1);
  const moved = { ...SKIN_PATCH, x: SKIN_PATCH.x + 13 };
  const inPatch = async () =>
    countPixels(decode(await page.screenshot({ clip: moved })), SKIN_COLOUR);
  await expect.poll(inPatch).toBe(PATCH_PIXELS);
  await playing;
  await expectResult(page, { 'EX score': 2 * BEATS.length });
});

test('our own look is loaded while the wheel rests, so that a song need not wait for it', async ({
  rig,
}) => {
  const { page } = await rig.launch();
  await page.waitForRequest(/art\.svg$/);
  await expect(screenNamed(page, 'Song select')).toBeVisible();
});

for (const [fault, body, message, tag] of [
  ['throws', 'error("out of ideas")', 'play.luaskin:2: out of ideas', ''],
  ['is stuck', '("a"):rep(99):find(("a-"):rep(30) .. "b")', 'a script does not return', ' @long'],
]) {
  test(`our own look takes over from a skin that ${fault}, and the play goes on @real-time${tag}`, async ({
    rig,
  }) => {
    const beats = ['key1', ...Array(tag ? 12 : 4).fill(null), 'key2', null, 'key7'];
    const skin = writeSkin(rig.folder, 'Faulty', onceTheSongBegins(`local _ = ${body}`));
    const { page } = await rig.launch([
      'play',
      writeSong(rig.folder, 'A Scale', beats),
      '--skin',
      skin,
    ]);
    const [song, player] = [await followSong(page), new Player(rig.controller, page)];
    await rig.controller.waitUntilOpened();
    await song.until(-1_500_000);
    expect(await skinPixelsOn(page)).toBeGreaterThanOrEqual(PATCH_PIXELS);

    const playing = playAlong(song, beats, (lane) => player.hit(Number(lane.at(-1))));
    expect(await judgementsDuring(playing, page)).toEqual(['pgreat']);
    await expectResult(page, { 'EX score': 6 });
    await expect(alertAbout(page, message)).toBeVisible();
  });
}

test('`skin check` needs no display, and fails with a file and line', async ({ rig }) => {
  const picture = join(rig.folder, 'picture.png');
  const good = writeSkin(rig.folder, 'Good', 'show({ id = -101, dst = {{}} })');
  const checked = await rig.run(['skin', 'check', good, '--json', '--picture', picture], {
    DISPLAY: undefined,
  });
  expect(JSON.parse(checked.stdout)).toEqual({
    name: 'Good',
    drawn: 2,
    unsupported: ['image -101'],
    warnings: [],
  });
  expect(countPixels(decode(readFileSync(picture)), SKIN_COLOUR)).toBeGreaterThan(PATCH_PIXELS / 2);

  const failed = await rig.run([
    'skin',
    'check',
    writeSkin(rig.folder, 'Bad', onceTheSongBegins('error("no")')),
  ]);
  expect(failed).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('play.luaskin:2: no'),
  });
});

for (const entry of [
  'default/play/play7.luaskin',
  'default/play5.json',
  'default/play14.json',
  'Rm-skin/play7main.luaskin',
  'GenericTheme/play/play7.luaskin',
  'GdbG_Skin/play/play7main.luaskin',
  'simple-play-simple/system/play7.luaskin',
]) {
  test(`the published ${entry} plays @long`, async ({ rig }) => {
    test.skip(!existsSync(join(PUBLISHED, entry)), 'VBLANK_SKINS names no folder that has it');
    const { code, stdout } = await rig.run(['skin', 'check', join(PUBLISHED, entry), '--json']);
    expect(code).toBe(0);
    expect(JSON.parse(stdout).drawn).toBeGreaterThan(20);
  });
}
