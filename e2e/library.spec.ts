import { execFileSync } from 'node:child_process';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { ZipFile } from 'yazl';
import {
  alertAbout,
  drop,
  BUTTON,
  cabinetTest as test,
  figure,
  screenNamed,
  search,
  songsListed,
} from './rigs/cabinet.ts';
import { ensureElectron } from '../main/launcher/electron-runtime.ts';
import { openAtHome, selectedSong } from './rigs/at-home.ts';
import { Operator } from './rigs/operator.ts';
import { writeSong } from './rigs/test-song.ts';
import { md5Of } from './rigs/test-table.ts';

test('a dropped zip joins the wheel, and its Japanese title is found and drawn', async ({
  rig,
}) => {
  const { page } = await openAtHome(rig);
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from('#TITLE 夜明けのサンプル 새벽\n#BPM 120\n#00111:01'), '曲/a.bms');
  zip.end();
  const file = join(rig.folder, 'pack.zip');
  writeFileSync(file, await buffer(zip.outputStream));

  await drop(page, file);
  await expect(alertAbout(page, 'pack.zip has 1 chart')).toBeVisible();

  await search(page, 'さんぷる');
  await expect(songsListed(page)).toHaveText([/夜明けのサンプル/]);
  const loadedFaces = () =>
    page.evaluate(() =>
      [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
    );
  await expect.poll(loadedFaces).toEqual(expect.arrayContaining(['Noto Sans JP', 'Noto Sans KR']));

  await page.keyboard.press('Escape');
  await expect(songsListed(page)).toHaveCount(5);
  expect(await page.pageErrors()).toEqual([]);
});

test('a table from the menu marks what is missing, and its course is played @long', async ({
  rig,
}) => {
  const { page, chart, player, play } = await openAtHome(rig);
  const md5 = md5Of(chart);
  const course = [[{ name: 'First dan', md5: [md5, md5], constraint: ['gauge_5k'] }]];
  const header = { name: 'Our table', symbol: 'T', data_url: 'data.json', course };
  const absent = { md5: '0'.repeat(32), level: '1', title: 'Not here' };
  writeFileSync(join(rig.folder, 'header.json'), JSON.stringify(header));
  writeFileSync(join(rig.folder, 'data.json'), JSON.stringify([{ md5, level: '1' }, absent]));

  const operator = await Operator.openMenu(rig, page);
  await operator.enter('Library');
  await operator.enter('Tables');
  await operator.enter('Add from a file', 'Add a table');
  await operator.enter('header.json', 'Tables');
  await expect(page.getByRole('option', { name: 'Our table' })).toContainText('1 of 2');
  for (const title of ['Library', 'Operator menu', 'Song select']) await operator.backTo(title);

  const steer = async (key: string, title: string | RegExp) => {
    await page.keyboard.press(key);
    await expect(selectedSong(page)).toContainText(title);
  };
  await steer('Escape', 'All songs');
  await steer('ArrowUp', 'Our table');
  await steer('Enter', /T\s?1/);
  await steer('Enter', 'A Scale');
  await steer('ArrowDown', 'Not hereMissing');
  await steer('Escape', /T\s?1/);
  await steer('Escape', 'Our table');
  await steer('ArrowUp', 'Courses');
  await steer('Enter', 'First dan');

  await play(1, []);
  await expect(page.getByRole('figure', { name: 'Gauge' })).toContainText('97%');
  await player.leaveResult();
  await expect(page.getByRole('figure', { name: 'Gauge' })).toContainText('94%');
  await player.leaveResult();
  await expect(screenNamed(page, 'Course result')).toContainText('PASSED');
  await player.hitFor(1, 'Song select');
  await expect(page.getByText('As written: CLEAR, best EX score 0, 6 missed')).toBeVisible();
});

test('the menu adds a folder and imports its scores, which outlast its drive @long', async ({
  rig,
}) => {
  const drive = join(rig.folder, 'drive');
  const md5 = md5Of(writeSong(drive, 'A Borrowed Song', ['key1', 'key2']));
  const scores = `CREATE TABLE score (hash, clear, perfect, great, good, bad, poor, totalnotes, maxcombo, minbp, playcount);
    INSERT INTO score VALUES ('${md5}', 4, 1, 1, 0, 0, 0, 2, 2, 0, 7)`;
  const script = `new (require('node:sqlite').DatabaseSync)(process.argv[1]).exec(process.argv[2])`;
  execFileSync(await ensureElectron(), ['-e', script, join(drive, 'lr2.db'), scores], {
    env: { ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
  });

  const { page, player } = await openAtHome(rig);
  const operator = await Operator.openMenu(rig, page);
  await operator.enter('Library');
  await operator.enter('Song folders');
  await operator.enter('Add a folder or zip', 'Add songs');
  await operator.select('drive');
  await expect(figure(page, 'In')).toHaveText(drive);
  await operator.enter('This folder', 'Song folders');
  await expect(page.getByRole('option', { name: 'drive' })).toBeVisible();
  for (const title of ['Library', 'Operator menu']) await operator.backTo(title);

  await operator.enter('Players');
  await operator.enter('PLAYER', 'Profile');
  await operator.enter('Import scores');
  await operator.enter('lr2.db', 'Profile');
  await expect(alertAbout(page, 'LR2: 1')).toBeVisible();
  for (const title of ['Players', 'Operator menu', 'Song select']) await operator.backTo(title);
  await expect(page.getByRole('heading', { name: 'NO PLAY' })).toBeVisible();
  player.hit(BUTTON.effect);
  await player.choose('Song menu', 'Rules');
  await expect(page.getByRole('heading', { name: 'HARD CLEAR' })).toBeVisible();

  renameSync(drive, `${drive}-away`);
  await expect(selectedSong(page)).toContainText('A Scale');
  renameSync(`${drive}-away`, drive);
  await expect(figure(page, 'Best')).toHaveText('3 A');
});
