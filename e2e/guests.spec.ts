// What a guest can run into on a paying cabinet.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { ensureSystemPackages } from '../main/launcher/system-packages.ts';
import { alertAbout, cabinetTest as test, screenNamed, songsListed } from './rigs/cabinet.ts';
import { writeSong } from './rigs/test-song.ts';

const creditsOn = (page: Page) => page.getByRole('status', { name: 'Credits' });

async function payAndEnter(page: Page) {
  await page.keyboard.press('F3');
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
  for (let coins = 1; coins <= 5; coins++) await page.keyboard.press('F3', { delay: 30 });
  await expect(creditsOn(page)).toHaveText('CREDITS 5');
  await page.keyboard.press('Escape');

  for (const key of ['e', 'ArrowUp', 'Enter']) await page.keyboard.press(key, { delay: 30 });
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

test('a drive that stops answering gives the stage back @long', async ({ rig }) => {
  ensureSystemPackages(['bindfs'], { trySudo: true });
  const [disk, songs] = ['disk', 'songs'].map((name) => join(rig.folder, name));
  for (const title of ['A Scale', 'A Second']) writeSong(disk, title, ['key1']);
  writeSong(join(rig.folder, 'other'), 'A Third', ['key1']);
  mkdirSync(songs);
  test.skip(spawnSync('bindfs', [disk, songs]).status !== 0, 'FUSE is not allowed here');
  execFileSync('fusermount', ['-u', songs]);

  const drive = spawn('bindfs', ['-f', disk, songs]);
  try {
    await expect.poll(() => readdirSync(songs)).toHaveLength(2);
    rig.writeSettings({ coinMode: 'pay' });
    const { page } = await rig.launch(['--songs', songs, '--songs', join(rig.folder, 'other')]);
    await expect(screenNamed(page, 'Title')).toBeVisible();
    await payAndEnter(page);
    await page.keyboard.press('Enter');
    await expect(songsListed(page, { selected: true })).toContainText('A Scale');

    drive.kill('SIGSTOP');
    await page.keyboard.press('Enter');
    await expect(alertAbout(page, 'has not answered')).toBeVisible();
    await expect(screenNamed(page, 'Song select')).toContainText('Stage 1');

    await page.keyboard.press('ArrowDown');
    await expect(songsListed(page, { selected: true })).toContainText('A Second');
    await page.keyboard.press('ArrowDown');
    await expect(songsListed(page, { selected: true })).toContainText('A Third');
    await page.keyboard.press('Enter');
    await expect(screenNamed(page, 'Result')).toBeVisible();
  } finally {
    drive.kill('SIGCONT');
    spawnSync('fusermount', ['-uz', songs]);
    drive.kill();
  }
});
