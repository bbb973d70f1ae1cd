import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import {
  alertAbout,
  BUTTON,
  cabinetTest as test,
  expectResult,
  figure,
  screenNamed,
  songsListed,
} from './rigs/cabinet.ts';
import { Operator } from './rigs/operator.ts';
import { Player } from './rigs/player.ts';
import { followSong, playAlong, writeSong } from './rigs/test-song.ts';

const BEATS = ['key1', 'key2', 'key7'] as const;

test('an event is set up, played by a named guest, exported and reset @real-time @long', async ({
  rig,
}) => {
  const songs = join(rig.folder, 'songs');
  writeSong(songs, 'A Scale', BEATS);
  const { page } = await rig.launch(['--songs', songs]);
  const song = await followSong(page);
  const player = new Player(rig.controller, page);
  const operator = await Operator.openMenu(rig, page);

  await operator.enter('Event mode');
  await operator.change('Event mode', 'On');
  await operator.change('Gauge', 'HARD');
  await operator.enter('Pick the songs', 'Song select');
  await expect(songsListed(page)).toHaveCount(4);
  player.hit(1);
  await expect(songsListed(page, { selected: true })).toContainText('A ScaleNo. 1');
  await player.hitFor(BUTTON.effect, 'Event mode');
  for (const title of ['Operator menu', 'Title']) await operator.backTo(title);

  await player.hitFor(BUTTON.start, 'Entry');
  await player.hitFor(1, 'Name entry');
  await page.keyboard.press('Tab');
  await page.locator('input').pressSequentially('=z+x');
  await page.keyboard.press('Enter');
  await expect(screenNamed(page, 'Mode select')).toBeVisible();
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('option', { name: 'timed', selected: true })).toBeVisible();
  await player.hitFor(1, 'Song select');
  await expect(songsListed(page)).toHaveText([/A Scale/]);
  await expect(page.getByRole('timer')).toHaveText(/^(10:00|9:\d\d)$/);

  song.forget();
  player.hit(1);
  await playAlong(song, BEATS, (lane) => player.hit(Number(lane.at(-1))));
  await expectResult(page, { 'EX score': 6 });
  await expect(page.getByText('=Z+X: HARD gauge')).toBeVisible();

  await operator.holdChordUntil('Operator menu');
  await operator.enter('Ranking');
  await expect(figure(page, '1. =Z+X')).toHaveText('6');
  await operator.select('Export as CSV');
  await expect(alertAbout(page, 'Exported')).toBeVisible();
  const exports = join(rig.dataFolder, 'exports');
  expect(readFileSync(join(exports, readdirSync(exports)[0]), 'utf8')).toContain("'=Z+X");

  await operator.enter('Reset the ranking');
  await operator.enter('Yes', 'Ranking');
  await expect(figure(page, '1. =Z+X')).toBeHidden();
});
