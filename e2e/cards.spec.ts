import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import {
  alertAbout,
  BUTTON,
  cabinetTest as test,
  cutPower,
  expectResult,
  screenNamed,
  songsListed,
  type CabinetRig,
} from './rigs/cabinet.ts';
import { CARD, CARD_READER } from './rigs/boards.ts';
import { Player } from './rigs/player.ts';
import type { ServerRig } from './rigs/score-server.ts';
import { followSong, playAlong, writeSong } from './rigs/test-song.ts';

const BEATS = ['key1', 'key2', 'key7'] as const;

test.use({ usb: { boards: [CARD_READER] } });

async function tapCardAt(rig: CabinetRig, server: ServerRig) {
  rig.writeSettings({ coinMode: 'free', stages: 1, ...server.settings });
  writeSong(join(rig.dataFolder, 'songs'), 'A Scale', BEATS);
  const { app, page } = await rig.launch();
  const song = await followSong(page);
  const [reader] = rig.boards;

  await expect(screenNamed(page, 'Title')).toBeVisible();
  await Promise.all([reader.waitUntilOpened(), rig.controller.waitUntilOpened()]);
  reader.send(CARD);
  return { app, page, song, player: new Player(rig.controller, page) };
}

async function keyIn(page: Page, prompt: string, digits: string) {
  await expect(page.getByRole('heading', { name: prompt })).toBeVisible();
  for (const digit of digits) await page.keyboard.press(`Numpad${digit}`);
}

async function goToSong(page: Page, player: Player) {
  await expect(page.getByRole('group', { name: '1P' })).toContainText('ANN');
  await player.hitFor(1, 'Mode select');
  await player.hitFor(1, 'Song select');
  await expect(songsListed(page, { selected: true })).toContainText('A Scale');
}

test('a card brings its profile, options and scores to a second cabinet @real-time', async ({
  rig,
  otherRig,
  server,
}, info) => {
  await test.step('it is registered and played with on the first', async () => {
    const { app, page, song, player } = await tapCardAt(rig, server);
    await keyIn(page, 'New card: choose a PIN', '7215');
    await keyIn(page, 'The same PIN again', '7215');
    await page.getByText('Tab lets you type').waitFor();
    await page.keyboard.press('Tab');
    await page.locator('input').fill('ann');
    await page.keyboard.press('Enter');
    await goToSong(page, player);

    await player.changeOption('RANDOM');
    song.forget();
    player.hit(1);
    await playAlong(song, BEATS, (lane) => player.hit(8 - Number(lane.at(-1))));
    await expectResult(page, { 'EX score': 6 });
    await expect
      .poll(() => server.read('overview'))
      .toMatchObject({ scores: [{ name: 'ANN', exScore: 6 }] });
    await cutPower(app);
  });

  await test.step('the second wants the PIN, and then knows the player', async () => {
    const { page, player } = await tapCardAt(otherRig, server);
    await keyIn(page, 'Enter your PIN', '0000');
    await expect(alertAbout(page, 'Wrong PIN. Tries left: 4.')).toBeVisible();
    await page.screenshot({ path: info.outputPath('pin.png') });
    for (const key of [7, 2, 1, 5]) player.hit(key);
    await goToSong(page, player);

    await expect(page.getByRole('heading', { name: 'FULL COMBO' })).toBeVisible();
    otherRig.controller.press(BUTTON.start);
    await expect(page.getByRole('option', { name: /^RANDOM(?!,)/ })).toContainText(/mirror/i);
  });
});
