// What a guest can run into on a paying cabinet.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import {
  alertAbout,
  cutPower,
  insertCoins,
  screenNamed,
  songsListed,
  cabinetTest as test,
} from './rigs/cabinet.ts';
import { stoppableDisk, WITHOUT_UMOCKDEV } from './rigs/stoppable-disk.ts';
import { writeSong } from './rigs/test-song.ts';

const creditsOn = (page: Page) => page.getByRole('status', { name: 'Credits' });

async function payAndEnter(page: Page) {
  await insertCoins(page);
  await expect(creditsOn(page)).toHaveText('CREDITS 1');
  for (const screen of ['Entry', 'Mode select']) {
    await page.keyboard.press('Enter');
    await expect(screenNamed(page, screen)).toBeVisible();
  }
}

test('only what can be played is offered, a coin counts in a search, and an unplayed credit comes back', async ({
  rig,
}) => {
  rig.writeSettings({ coinMode: 'pay', operatorPin: '1357', serverToken: 'SECRET-TOKEN' });
  const { page } = await rig.launch();
  await expect(screenNamed(page, 'Title')).toBeVisible();

  await payAndEnter(page);
  const modes = page.getByRole('listbox', { name: 'Modes' }).getByRole('heading');
  await expect(modes).toHaveText(['standard', 'free', 'timed']);
  await page.screenshot({ path: test.info().outputPath('modes.png') });
  await page.keyboard.press('Enter');
  await expect(songsListed(page)).toHaveCount(3);
  await page.screenshot({ path: test.info().outputPath('songs.png') });

  await page.keyboard.press('Tab');
  await expect(page.locator('input')).toBeFocused();
  await insertCoins(page, 5);
  await expect(creditsOn(page)).toHaveText('CREDITS 5');
  await page.keyboard.press('Escape');
  await expect(songsListed(page)).toHaveCount(3);

  await page.keyboard.press('e');
  await expect(page.getByRole('dialog')).toBeVisible();
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key, { delay: 30 });
  await expect(alertAbout(page, 'the credit is given back')).toBeVisible();
  await expect(creditsOn(page)).toHaveText('CREDITS 6');
  await page.screenshot({ path: test.info().outputPath('given-back.png') });

  const told = await page.evaluate(
    `new Promise((resolve) => {
      vblank.listen(({ changes }) => changes?.timing && resolve(JSON.stringify(changes)));
      vblank.send({ kind: 'ready', gpu: 'asking for the whole view' });
    })`,
  );
  expect(told).toMatch(/^(?!.*(1357|SECRET)).*CREDITS 6/);
});

test('a coin counts while the picture starts again', async ({ rig }) => {
  rig.writeSettings({ coinMode: 'pay' });
  const { page } = await rig.launch();
  await expect(screenNamed(page, 'Title')).toBeVisible();

  // With the canvas there, the page has yet to get its fonts and the cabinet's clock.
  await page.addInitScript(() =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector('canvas')) return;
      observer.disconnect();
      for (const type of ['keydown', 'keyup'])
        dispatchEvent(new KeyboardEvent(type, { code: 'F3' }));
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.reload();
  await expect(creditsOn(page)).toHaveText('CREDITS 1');
});

test('a drive that stops answering gives the stage back, and other songs load @long', async ({
  rig,
}) => {
  const [disk, songs, other] = ['disk', 'songs', 'other'].map((name) => join(rig.folder, name));
  writeSong(disk, 'A Scale', ['key1']);
  writeSong(other, 'A Third', ['key1']);
  const drive = await stoppableDisk(disk, songs);
  try {
    rig.writeSettings({ coinMode: 'pay' });
    const { page } = await rig.launch(['--songs', songs, '--songs', other], WITHOUT_UMOCKDEV);
    await expect(screenNamed(page, 'Title')).toBeVisible();
    await payAndEnter(page);
    await page.keyboard.press('Enter');
    await expect(songsListed(page, { selected: true })).toContainText('A Scale');

    drive.stop();
    await page.keyboard.press('Enter');
    await expect(alertAbout(page, 'has not answered')).toBeVisible();
    await expect(screenNamed(page, 'Song select')).toContainText('Stage 1');

    // The drive's songs leave the wheel.
    await expect(songsListed(page, { selected: true })).toContainText('A Third', {
      timeout: 30_000,
    });
    await page.keyboard.press('Enter');
    await expect(screenNamed(page, 'Result')).toBeVisible();
  } finally {
    drive.remove();
  }
});

test('coins count while the data disk does not answer, and are on it once it does @long', async ({
  rig,
}) => {
  const drive = await stoppableDisk(join(rig.folder, 'disk'), rig.dataFolder);
  try {
    rig.writeSettings({ coinMode: 'pay' });
    const { page, app } = await rig.launch([], WITHOUT_UMOCKDEV);
    await expect(screenNamed(page, 'Title')).toBeVisible();

    drive.stop();
    for (const count of [1, 2]) {
      await insertCoins(page);
      await expect(creditsOn(page)).toHaveText(`CREDITS ${count}`);
    }
    await expect(alertAbout(page, 'does not answer')).toBeVisible();
    drive.resume();
    await expect(alertAbout(page, 'does not answer')).toBeHidden();
    await cutPower(app);

    const again = await rig.launch();
    await expect(creditsOn(again.page)).toHaveText('CREDITS 2');
    await cutPower(again.app);
  } finally {
    drive.remove();
  }
});

test('zeroed records and settings come back from their copies, with a warning until it is dismissed', async ({
  rig,
}) => {
  rig.writeSettings({ coinMode: 'pay' });
  const first = await rig.launch();
  await expect(screenNamed(first.page, 'Title')).toBeVisible();
  await insertCoins(first.page);
  await expect(creditsOn(first.page)).toHaveText('CREDITS 1');
  await first.app.close();

  for (const path of ['records.db', 'settings.json'].map((name) => join(rig.dataFolder, name)))
    writeFileSync(path, readFileSync(path).fill(0));
  const { page } = await rig.launch();
  await expect(creditsOn(page)).toHaveText('CREDITS 1');
  await expect(alertAbout(page, 'Dismiss this')).toHaveText([/records.db/, /settings.json/]);

  await page.keyboard.press('F1');
  await expect(screenNamed(page, 'Operator menu')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(alertAbout(page, 'Dismiss this')).toHaveCount(0);
});
