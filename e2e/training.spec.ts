import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import {
  BUTTON,
  cabinetTest as test,
  expectResult,
  figure,
  pressOnResult,
  screenNamed,
} from './rigs/cabinet.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { openAtHome, selectedSong } from './rigs/at-home.ts';
import { BEAT_US, isHeard, ON_TIME_US, playAlong } from './rigs/test-song.ts';
import { addTable } from './rigs/test-table.ts';

const photograph = (page: Page, name: string) =>
  page.screenshot({ path: test.info().outputPath(`${name}.png`) });

test('START holds a song, and its worst passage is practised at a rising rate @real-time @long', async ({
  rig,
}) => {
  const beats = ['key1', null, 'key2', 'key7'] as const;
  const { page, song, player } = await openAtHome(rig, beats);
  rig.controller.press(BUTTON.start);
  player.hit(1);
  await expect(page.getByRole('option', { name: /^RANDOM/, selected: true })).toContainText(
    'MIRROR',
  );
  await photograph(page, 'options');
  rig.controller.release(BUTTON.start);
  await expect(page.getByRole('status', { name: 'Options in force' })).toHaveText('MIRROR');

  player.hit(1);
  await song.until(-2_000_000);
  rig.controller.press(BUTTON.start);
  const recorder = await rig.card.record();
  await recorder.until(monotonicClock() + 4e6);
  await photograph(page, 'held');
  rig.controller.release(BUTTON.start);
  const mirrored = (lane: string) => player.hit(8 - Number(lane.at(-1)));
  await playAlong(song, ['key1'], mirrored);
  await expectResult(page, { 'EX score': 2 });
  await expect(page.getByText('MIRROR 7654321')).toBeVisible();
  await photograph(page, 'result');

  song.forget();
  await pressOnResult(page, () => page.keyboard.press('d'));
  for (const rate of [0.8, 0.85]) {
    for (const [beat, lane] of beats.entries()) {
      await song.until((beat * BEAT_US) / rate + ON_TIME_US);
      if (lane) mirrored(lane);
    }
    await song.untilItBeginsAgain();
  }
  const range = { fromUs: monotonicClock() - 12e6, toUs: monotonicClock() };
  await photograph(page, 'laps');
  await rig.strike('Escape');
  await expect(page.getByRole('table', { name: 'Laps' }).getByRole('row')).toHaveText([
    /Lap/,
    '180%100.00%0',
    '285%100.00%0',
    'All100.00%0',
  ]);
  await photograph(page, 'laps-result');
  expect(isHeard(await recorder.stop(), 'key7', range), 'at its own pitch').toBe(true);
  await player.leaveResult();
  await expect(figure(page, 'Plays')).toHaveText('1');
  expect(await page.pageErrors()).toEqual([]);
});

test('a replay is slowed, paused, moved and taken over @real-time @long', async ({ rig }) => {
  const beats = [...Array(12).fill('key1'), 'key2', 'key7'];
  const { page, song, player, play } = await openAtHome(rig, beats);
  await play(1);
  await expectResult(page, { 'EX score': 28 });

  song.forget();
  await pressOnResult(page, () => page.keyboard.press('f'));
  await song.until(0);
  for (const key of ['s', 's', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expectResult(page, { 'EX score': 28 });

  song.forget();
  await page.keyboard.press('r');
  await song.until(1.5 * BEAT_US);
  await page.keyboard.press('Enter');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key);
  const recorder = await rig.card.record();
  const range = { fromUs: monotonicClock() + 0.5e6, toUs: monotonicClock() + 3e6 };
  await recorder.until(range.toUs);
  expect(isHeard(await recorder.stop(), 'key1', range)).toBe(false);
  await photograph(page, 'replay');

  await page.keyboard.press('r');
  await playAlong(song, [...Array(12).fill(null), 'key2', 'key7'], (lane) =>
    player.hit(Number(lane.at(-1))),
  );
  await expect(page.getByRole('heading', { name: 'PRACTICE' })).toBeVisible();
  await expectResult(page, { 'EX score': 4 });
  expect(readdirSync(join(rig.dataFolder, 'replays'))).toHaveLength(1);
});

test('a table level is played through and shows its lamps, and a dan gives its trophy @real-time @long', async ({
  rig,
}) => {
  const beats = ['key1', 'key2', 'key7'] as const;
  await addTable(rig, beats);

  const { page, song, player, play } = await openAtHome(rig);
  const steer = async (key: string, title: string | RegExp) => {
    await page.keyboard.press(key);
    await expect(selectedSong(page)).toContainText(title);
  };
  await steer('Escape', 'All songs');
  await steer('ArrowUp', 'Our table');
  await steer('Enter', '★1');
  await steer('Enter', 'B One');
  await play(1);
  await expectResult(page, { 'EX score': 6 });
  await player.leaveResult();
  await steer('ArrowDown', 'B Two');
  await play(1, ['key1']);
  await expectResult(page, { 'EX score': 2 });
  await player.leaveResult();
  await expect(page.getByRole('note', { name: 'Table levels' })).toHaveText('★1');
  await photograph(page, 'chart');

  await steer('Escape', '★1');
  for (const lamp of ['FULL COMBO', 'CLEAR']) await expect(figure(page, lamp)).toHaveText('1');
  await steer('Escape', 'Our table');
  await photograph(page, 'folders');
  player.hit(BUTTON.effect);
  await player.choose('Song menu', 'Progress');
  await expect(page.getByRole('listbox', { name: 'Levels' }).getByRole('option')).toHaveText([
    'All charts',
    '★1',
  ]);
  await photograph(page, 'progress');
  await player.hitFor(1, 'Song select');
  player.hit(1);
  await expect(page.getByRole('dialog')).toBeHidden();

  rig.controller.press(BUTTON.start);
  for (let presses = 0; presses < 2; presses++) await rig.tap(1);
  rig.controller.release(BUTTON.start);
  await expect(page.getByRole('status', { name: 'Options in force' })).toHaveText('RANDOM');
  await steer('ArrowUp', 'Courses');
  await steer('Enter', 'First dan');
  await play(1);
  await expect(page.getByText('Stage 1 of 2')).toBeVisible();
  song.forget();
  await player.leaveResult();
  await playAlong(song, beats, (lane) => player.hit(Number(lane.at(-1))));
  await expect(page.getByText('Stage 2 of 2')).toBeVisible();
  await player.leaveResult();
  await expect(screenNamed(page, 'Course result')).toContainText(/FULL COMBO.*GOLD MEDAL/);
  await photograph(page, 'course-result');
  await player.hitFor(1, 'Song select');
  await expect(page.getByRole('list', { name: 'Records' })).toContainText('As written: FULL COMBO');
  await photograph(page, 'course');

  player.hit(BUTTON.effect);
  await player.choose('Song menu', 'Rules');
  await expect(page.getByRole('list', { name: 'Records' })).toHaveText('No play');
  expect(await page.pageErrors()).toEqual([]);
});
