import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { BEATS, openAtHome, selectedSong } from './rigs/at-home.ts';
import {
  BUTTON,
  cabinetTest as test,
  cutPower,
  expectResult,
  figure,
  songsListed,
} from './rigs/cabinet.ts';
import { KEY } from './rigs/operator.ts';
import { BEAT_US, isHeard, playAlong, writeSong } from './rigs/test-song.ts';

test('a retry shows its gain on the best, which outlasts a power cut @real-time @long', async ({
  rig,
}) => {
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
  const bannerAlpha = () =>
    page.getByRole('img', { name: 'Banner' }).evaluate((banner: HTMLCanvasElement) => {
      const brush = new OffscreenCanvas(1, 1).getContext('2d')!;
      brush.drawImage(banner, 0, 0, 1, 1);
      return brush.getImageData(0, 0, 1, 1).data[3];
    });
  await expect.poll(bannerAlpha).toBeGreaterThan(0);
  await expect.poll(lanesHeard).toEqual(['key4']);
});

test('practice loops over its range and keeps nothing @long', async ({ rig }) => {
  const beats = [...Array(40).fill('key1'), 'key7', 'key7', null, null, 'key2'];
  const { page, song, player } = await openAtHome(rig, beats);

  player.hit(BUTTON.effect);
  await player.choose('Song menu', 'Practice');
  // Each step of the graph is 22 s / 48.
  await expect(page.getByRole('option', { name: 'From' })).toContainText('0:00');
  for (let presses = 0; presses < 3; presses++) await player.choose('Practice', 'To', KEY.less);
  await player.choose('Practice', 'From', KEY.more);
  for (let presses = 1; presses < 43; presses++) await rig.tap(KEY.more);
  await expect(page.getByRole('option', { name: /^To / })).toContainText('0:21');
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

test("the wheel follows a mouse's wheel and the page keys", async ({ rig }) => {
  for (let song = 10; song < 22; song++)
    writeSong(join(rig.dataFolder, 'songs'), `A${song}`, ['key1']);
  const { page } = await rig.launch();
  const selected = songsListed(page, { selected: true });
  await expect(page.getByText('1 / 15')).toBeVisible();

  await page.keyboard.press('PageDown');
  await expect(selected).toContainText('A19');
  await page.mouse.wheel(0, 120);
  await expect(selected).toContainText('A20');
  await page.keyboard.press('PageUp');
  await expect(selected).toContainText('A11');
});
