import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, type Page } from '@playwright/test';
import { ZipFile } from 'yazl';
import { ensureElectron } from '../main/launcher/electron-runtime.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import {
  alertAbout,
  BUTTON,
  cabinetTest as test,
  cutPower,
  expectResult,
  figure,
  screenNamed,
  search,
  songsListed,
  type CabinetRig,
} from './rigs/cabinet.ts';
import { KEY, Operator } from './rigs/operator.ts';
import { Player } from './rigs/player.ts';
import { BEAT_US, followSong, isHeard, playAlong, writeSong, type Beat } from './rigs/test-song.ts';

const BEATS = ['key1', 'key2', 'key7'] as const;

const md5Of = (chart: string) => createHash('md5').update(readFileSync(chart)).digest('hex');
const selectedSong = (page: Page) => songsListed(page, { selected: true });

/** The file chooser opens on the rig's folder. */
async function openAtHome(rig: CabinetRig, beats: readonly Beat[] = BEATS) {
  const songs = join(rig.folder, 'songs');
  const chart = writeSong(songs, 'A Scale', beats);
  const launched = await rig.launch(['--songs', songs], { env: { HOME: rig.folder } });
  const { page } = launched;
  const song = await followSong(page);
  const player = new Player(rig.controller, page);

  await expect(selectedSong(page)).toContainText('A Scale');
  await rig.controller.waitUntilOpened();
  const play = async (button: number, hits: readonly Beat[] = beats) => {
    song.forget();
    player.hit(button);
    await playAlong(song, hits, (lane) => player.hit(Number(lane.at(-1))));
  };
  return { ...launched, chart, song, player, play };
}

test('a retry shows its gain on the best, which outlasts a power cut @long', async ({ rig }) => {
  const { app, page, play } = await openAtHome(rig);
  await play(1, ['key1']);
  await expectResult(page, { 'EX score': 2 });
  await play(BUTTON.vefx);
  await expect(page.getByRole('group', { name: 'EX score' })).toHaveText('EX score6+4');
  await cutPower(app);

  const again = await openAtHome(rig);
  await expect(again.page.getByRole('heading', { name: 'FULL COMBO' })).toBeVisible();
  await expect(figure(again.page, 'Plays')).toHaveText('2');
});

test('a dropped zip joins the wheel, and its Japanese title is found and drawn', async ({
  rig,
}) => {
  const { page } = await openAtHome(rig);
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from('#TITLE 夜明けのサンプル 새벽\n#BPM 120\n#00111:01'), '曲/a.bms');
  zip.end();
  const file = join(rig.folder, 'pack.zip');
  writeFileSync(file, await buffer(zip.outputStream));

  const devTools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    await devTools.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
  }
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

test('the wheel plays an excerpt of a song, or its own preview and banner @long', async ({
  rig,
}) => {
  const other = writeSong(join(rig.folder, 'songs'), 'B Preview', ['key3', 'key4']);
  appendFileSync(other, '\n#PREVIEW key4.wav\n#BANNER banner.png');
  const picture = join(import.meta.dirname, '../assets/songs/last-token-lounge/bga-clear-0.png');
  writeFileSync(join(dirname(other), 'banner.png'), readFileSync(picture));
  const { page } = await openAtHome(rig, Array(40).fill('key1'));

  const lanesHeard = async () => {
    const recorder = await rig.card.record();
    const range = { fromUs: monotonicClock(), toUs: monotonicClock() + 4e6 };
    await recorder.until(range.toUs);
    const recording = await recorder.stop();
    return (['key1', 'key3', 'key4'] as const).filter((lane) => isHeard(recording, lane, range));
  };
  expect(await lanesHeard()).toEqual(['key1']);

  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('img', { name: 'Banner' })).not.toHaveJSProperty('naturalWidth', 0);
  await expect.poll(lanesHeard).toEqual(['key4']);
});

test('practice loops over its measures and keeps nothing @long', async ({ rig }) => {
  const beats = [...Array(40).fill('key1'), 'key7', 'key7', null, null, 'key2'];
  const { page, song, player } = await openAtHome(rig, beats);

  player.hit(BUTTON.effect);
  await player.choose('Song menu', 'Practice');
  await expect(page.getByRole('option', { name: 'From measure' })).toContainText('1 of 12');
  for (let presses = 0; presses < 10; presses++) await rig.tap(KEY.more);
  for (let presses = 0; presses < 3; presses++)
    await player.choose('Practice', 'Measures', KEY.less);
  await expect(page.getByRole('option', { name: 'Measures' })).toContainText('1');
  await player.choose('Practice', 'Start');

  const firstUs = await song.until(40 * BEAT_US);
  await song.untilItBeginsAgain();
  await playAlong(song, [...Array(40).fill(null), 'key7', 'key7'], () => player.hit(7));
  expect(monotonicClock() - firstUs).toBeLessThan(20 * BEAT_US);

  // The round that follows is given up before its first note.
  await song.untilItBeginsAgain();
  await rig.strike('Escape');
  await expect(page.getByRole('heading', { name: 'PRACTICE' })).toBeVisible();
  await player.leaveResult();
  await expect(figure(page, 'Plays')).toHaveText('0');
});

test('a table from the menu marks what is missing, and its course is played @long', async ({
  rig,
}) => {
  const { page, chart, player, play } = await openAtHome(rig);
  const md5 = md5Of(chart);
  const course = [[{ name: 'First dan', md5: [md5, md5] }]];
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
  await expect(page.getByRole('figure', { name: 'Gauge' })).toContainText('92%');
  await player.leaveResult();
  await expect(page.getByRole('figure', { name: 'Gauge' })).toContainText('85%');
  await player.leaveResult();
  await expect(screenNamed(page, 'Course result')).toContainText('PASSED');
  await player.hitFor(1, 'Song select');
  await expect(page.getByText('Passed, best EX score 0')).toBeVisible();
});

test('a favourite, a past play and a retry in mid-song are at hand @long', async ({ rig }) => {
  const { page, song, player, play } = await openAtHome(rig);
  await play(1, ['key1']);
  rig.controller.set([BUTTON.start, BUTTON.vefx]);
  rig.controller.set([]);
  await song.untilItBeginsAgain();
  await playAlong(song, BEATS, (lane) => player.hit(Number(lane.at(-1))));
  await expectResult(page, { 'EX score': 6 });
  await player.leaveResult();
  await expect(figure(page, 'Plays')).toHaveText('2');

  player.hit(BUTTON.effect);
  await player.choose('Song menu', 'Favourite');
  await expect(selectedSong(page)).toContainText('★');
  await player.choose('Song menu', 'Past plays');
  await expect(page.getByRole('option', { name: 'FULL COMBO 6', selected: true })).toBeVisible();
  player.hit(KEY.select);
  await expectResult(page, { 'EX score': 6 });
  await expect(page.getByText('Replay', { exact: true })).toBeVisible();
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

  const { page } = await openAtHome(rig);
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
  await expect(page.getByRole('heading', { name: 'HARD CLEAR' })).toBeVisible();

  renameSync(drive, `${drive}-away`);
  await expect(selectedSong(page)).toContainText('A Scale');
  renameSync(`${drive}-away`, drive);
  await expect(figure(page, 'Best')).toHaveText('3 A');
});

test('the menu backs a cabinet up, and restores it @long', async ({ rig }) => {
  const { app, page, play, player, exited } = await openAtHome(rig);
  await play(1);
  await expectResult(page, { 'EX score': 6 });

  const operator = await Operator.openMenu(rig, page);
  await operator.enter('System');
  await operator.enter('Back up', 'Back up to');
  await operator.enter('This folder', 'System');
  const notice = await alertAbout(page, 'Backed up').innerText();
  for (const title of ['Operator menu', 'Song select']) await operator.backTo(title);

  await expect(figure(page, 'Plays')).toHaveText('1');
  await play(1);
  await expectResult(page, { 'EX score': 6 });
  await player.leaveResult();
  await expect(figure(page, 'Plays')).toHaveText('2');

  // A cabinet that started itself would be out of the rig's hands.
  const relaunched = join(rig.folder, 'relaunched');
  await app.evaluate(({ app }, file) => {
    app.relaunch = () => process.getBuiltinModule('node:fs').writeFileSync(file, 'yes');
  }, relaunched);
  await operator.holdChordUntil('Operator menu');
  await operator.enter('System');
  await operator.enter('Restore', 'Restore from');
  await operator.enter(notice.slice(notice.lastIndexOf('/') + 1), 'Restore');
  await operator.select('Yes');
  expect([await exited, readFileSync(relaunched, 'utf8')]).toEqual([0, 'yes']);

  await expect(figure((await openAtHome(rig)).page, 'Plays')).toHaveText('1');
});

for (const fault of ['full', 'read-only']) {
  test(`on a ${fault} disk it warns, and plays on @long`, async ({ rig }) => {
    const disk = rig.dataFolder;
    const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', disk]);
    test.skip(status !== 0, 'mounting a tmpfs is not allowed here');
    const ballast = join(disk, 'ballast');

    try {
      await cutPower((await openAtHome(rig)).app);
      if (fault === 'full') spawnSync('dd', ['if=/dev/zero', `of=${ballast}`]);
      else await expect(() => execFileSync('mount', ['-o', 'remount,ro', disk])).toPass();

      const { page, play } = await openAtHome(rig);
      await play(1);
      await expectResult(page, { 'EX score': 6 });
      const warning = alertAbout(page, 'Records cannot be saved');
      await expect(warning).toContainText(fault);

      if (fault === 'full') rmSync(ballast);
      else execFileSync('mount', ['-o', 'remount,rw', disk]);
      await expect(warning).toBeHidden({ timeout: 60_000 });
    } finally {
      execFileSync('umount', ['--lazy', disk]);
    }
  });
}
