import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import { seededRandom } from '../app/random.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import {
  alertAbout,
  BUTTON,
  cabinetTest as test,
  cutPower,
  expectResult,
  figure,
  screenNamed,
  songsListed,
  type CabinetRig,
} from './rigs/cabinet.ts';
import { Operator } from './rigs/operator.ts';
import { Player } from './rigs/player.ts';
import { followSong, playAlong, writeSong, type LaneName } from './rigs/test-song.ts';

const BEATS = ['key1', 'key2', 'key7'] as const;
/** A button that the usual layout leaves free. */
const COIN = 8;

const buttonOf = (lane: LaneName) => Number(lane.at(-1));
const creditsOn = (page: Page) => page.getByRole('status', { name: 'Credits' });

/** As an operator would, once the cabinet has noted the controller's layout. */
async function wireCoinSwitch(rig: CabinetRig) {
  const { app, exited } = await rig.launch();
  const file = join(rig.dataFolder, 'mappings.json');
  await expect(() => expect(readFileSync(file, 'utf8')).toContain('VIRTUAL1')).toPass();
  await cutPower(app);
  await exited;

  const mappings = JSON.parse(readFileSync(file, 'utf8'));
  for (const device of Object.values<{ layout: { buttons: object } }>(mappings.devices)) {
    device.layout.buttons = { ...device.layout.buttons, coin: [`button:${COIN}`] };
  }
  writeFileSync(file, JSON.stringify(mappings));
}

async function openArcade(rig: CabinetRig) {
  const songs = join(rig.folder, 'songs');
  writeSong(songs, 'A Scale', BEATS);
  const launched = await rig.launch(['--songs', songs]);
  const { page } = launched;
  const song = await followSong(page);

  await expect(screenNamed(page, 'Title')).toBeVisible();
  await Promise.all(rig.controllers.map((controller) => controller.waitUntilOpened()));
  return { ...launched, song, players: rig.controllers.map((each) => new Player(each, page)) };
}

test('a controller alone plays a credit from coin to game over @real-time', async ({ rig }) => {
  await wireCoinSwitch(rig);
  rig.writeSettings({ coinMode: 'pay', coinsPerCredit: 2, stages: 2 });
  const { page, song, players } = await openArcade(rig);
  const [player] = players;

  await test.step('two coins buy an entry', async () => {
    player.hit(COIN);
    await expect(creditsOn(page)).toHaveText('CREDITS 0 (1/2)');
    player.hit(BUTTON.start);
    player.hit(COIN);
    await expect(creditsOn(page)).toHaveText('CREDITS 1');
    await player.hitFor(BUTTON.start, 'Entry');
    await expect(creditsOn(page)).toHaveText('CREDITS 0');
    await player.hitFor(1, 'Mode select');
    await player.hitFor(1, 'Song select');
  });

  for (const stage of ['Stage 1', 'Final stage']) {
    await test.step(stage, async () => {
      await expect(page.getByText(stage)).toBeVisible();
      await expect(page.getByRole('timer')).toBeVisible();
      await expect(songsListed(page, { selected: true })).toContainText('A Scale');
      song.forget();
      player.hit(1);
      await playAlong(song, BEATS, (lane) => player.hit(buttonOf(lane)));
      await expectResult(page, { 'EX score': 6 });
      await player.leaveResult();
    });
  }

  await test.step('a name is entered, and the game is over', async () => {
    await expect(screenNamed(page, 'Name entry')).toBeVisible();
    player.hit(1);
    player.hit(3);
    await expect(page.getByRole('textbox')).toHaveText('AA');
    await player.hitFor(BUTTON.start, 'Game over');
    await expect(figure(page, 'AA')).toHaveText('12 EX');
  });

  await test.step('it is in the books and the ranking', async () => {
    const operator = await Operator.openMenu(rig, page);
    await operator.enter('Bookkeeping');
    await expect(figure(page, 'Coins')).toHaveText('2');
    await expect(figure(page, 'Songs played')).toHaveText('2');
    await operator.select('Export as CSV');
    await expect(alertAbout(page, 'Exported')).toBeVisible();
    const exports = join(rig.dataFolder, 'exports');
    expect(readFileSync(join(exports, readdirSync(exports)[0]), 'utf8')).toContain('A Scale');

    await operator.backTo('Operator menu');
    await operator.enter('Ranking');
    await expect(figure(page, '1. AA')).toHaveText('6');
  });
});

test.describe('with two controllers', () => {
  test.use({ controllers: 2 });

  test('two players share a stage, each with their own options and replay @real-time', async ({
    rig,
  }) => {
    rig.writeSettings({ coinMode: 'free' });
    const { page, song, players } = await openArcade(rig);
    const [left, right] = players;

    await right.hitFor(BUTTON.start, 'Entry');
    left.hit(BUTTON.start);
    await expect(page.getByRole('group', { name: '1P' })).toContainText('GUEST');
    await page.keyboard.press('Enter');
    await expect(screenNamed(page, 'Mode select')).toBeVisible();
    await right.hitFor(1, 'Song select');
    await right.changeOption('RANDOM', 'Options 2P');

    await expect(songsListed(page, { selected: true })).toContainText('A Scale');
    song.forget();
    right.hit(1);
    await playAlong(song, BEATS, (lane) => {
      if (lane !== 'key2') left.hit(buttonOf(lane));
      right.hit(8 - buttonOf(lane));
    });

    const scoreOf = (side: string) =>
      page
        .getByRole('article', { name: side })
        .getByRole('group', { name: 'EX score' })
        .locator('dd');
    await expect(scoreOf('1P')).toHaveText('4');
    await expect(scoreOf('2P')).toHaveText('6');

    const verdicts = await Promise.all(
      rig.replays().map((replay) => rig.run(['replay', replay, '--verify'])),
    );
    expect(verdicts.map(({ stdout }) => stdout).sort()).toEqual([
      expect.stringMatching(/^EX score 4,.*: matches/),
      expect.stringMatching(/^EX score 6,.*: matches/),
    ]);
  });
});

test('the demo plays at the attract volume, leaves no trace, and yields to START @long', async ({
  rig,
}) => {
  rig.writeSettings({ coinMode: 'free', attractVolume: 0 });
  const { page } = await rig.launch();
  const song = await followSong(page);
  await expect(screenNamed(page, 'Demo play')).toBeVisible({ timeout: 60_000 });

  await song.until(3e6);
  const recorder = await rig.card.record();
  await recorder.until(monotonicClock() + 3e6);
  const { samples } = await recorder.stop();
  expect(samples.some((sample) => sample !== 0)).toBe(false);

  await new Player(rig.controller, page).hitFor(BUTTON.start, 'Entry');
  expect(readdirSync(rig.dataFolder)).not.toContain('replays');
});

test('while it is locked no key leads out, and the PIN opens the menu @long', async ({ rig }) => {
  rig.writeSettings({ coinMode: 'free', operatorPin: '1357' });
  const { app, page, players, exited } = await openArcade(rig);
  const [player] = players;

  for (const keys of ['ctrl+q', 'alt+F4', 'F11', 'Escape']) await rig.strike(keys);
  // Keys arrive in order, so once this one shows, the others have had their chance.
  await rig.strike('space');
  await expect(screenNamed(page, 'Entry')).toBeVisible();
  const isFullScreen = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].isFullScreen(),
  );
  expect(isFullScreen).toBe(true);

  await new Operator(rig.controller, page).holdChordUntil('Operator PIN');
  for (const digit of [1, 3, 5]) player.hit(digit);
  await player.hitFor(7, 'Operator menu');
  await rig.strike('ctrl+q');
  expect(await exited).toBe(0);
});

test('power cuts amid a stream of coins lose none that the screen showed @long', async ({
  rig,
}) => {
  test.setTimeout(480_000);
  const random = seededRandom(5);
  rig.writeSettings({ coinMode: 'pay' });
  let [shown, inserted] = [0, 0];

  for (let cuts = 0; cuts < 20; cuts++) {
    const { app, page } = await rig.launch();
    const read = async () => Number((await creditsOn(page).innerText()).split(' ')[1]);
    const found = await read();
    expect(found).toBeGreaterThanOrEqual(shown);
    expect(found).toBeLessThanOrEqual(inserted);

    inserted = found;
    for (let coins = 1 + random() * 6; coins > 0; coins--, inserted++) {
      await page.keyboard.press('F3');
      await delay(random() * 60);
    }
    shown = await read();
    await cutPower(app);
  }
  expect(shown).toBeGreaterThan(20);
});
