import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Bridge } from '../app/cabinet/messages.ts';
import { SERVER_LEADER } from '../app/model/players/options.ts';
import { songOf } from '../app/net/scores/submission.fixture.ts';
import { loadChart } from '../main/charts/load-chart.ts';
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

declare const vblank: Bridge;
declare function onPace(pace: unknown): void;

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
  await operator.change('Timed mode', 'On');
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

test("a guest sees their place among all of an event's cabinets, and chases the leader @real-time @long", async ({
  rig,
  server,
}, info) => {
  const songs = join(rig.folder, 'songs');
  const chart = writeSong(songs, 'A Scale', BEATS);
  await server.submit(
    { ...loadChart(chart, () => 1), text: readFileSync(chart) },
    2,
    'KAZU',
    'Cup',
  );
  for (const [at, name] of ['KAZU', 'MIKA', 'WWWWWWWW', 'ゆうき'].entries())
    await server.submit(songOf(), 8 - at, name, 'Cup');
  rig.writeSettings({ ...server.settings, isEventOn: true, eventName: 'CUP', stages: 2 });
  const { page } = await rig.launch(['--songs', songs]);
  const song = await followSong(page);
  const player = new Player(rig.controller, page);
  const ownRowIn = (title: string) =>
    page.getByRole('table', { name: title }).getByRole('row', { name: 'ZED' });
  const picture = (name: string) => page.screenshot({ path: info.outputPath(`${name}.png`) });

  await expect(screenNamed(page, 'Title')).toBeVisible();
  await player.hitFor(BUTTON.start, 'Entry');
  await player.hitFor(1, 'Name entry');
  await page.keyboard.press('Tab');
  await page.locator('input').pressSequentially('zed');
  await page.keyboard.press('Enter');
  await expect(screenNamed(page, 'Mode select')).toBeVisible();
  await player.hitFor(1, 'Song select');

  const paces = [];
  await page.exposeFunction('onPace', (pace) => paces.push(pace));
  await page.evaluate(() =>
    vblank.listen((message) => message.kind === 'play' && onPace(message.seats[0].order.pace)),
  );
  for (const option of ['Pacemaker', 'Pacemaker', 'Rival']) await player.changeOption(option);
  // No screen says when the leader's replay has come.
  const written = () => readFileSync(join(rig.dataFolder, 'records.db-wal'));
  await expect.poll(() => written().includes(SERVER_LEADER)).toBe(true);

  async function play() {
    await expect(songsListed(page, { selected: true })).toContainText('A Scale');
    song.forget();
    player.hit(1);
    await playAlong(song, BEATS, (lane) => player.hit(Number(lane.at(-1))));
    await expectResult(page, { 'EX score': 6 });
    await expect(ownRowIn('Event, all cabinets')).toHaveText('5ZED6');
    await picture('result');
  }
  await play();
  expect([paces[0].label, paces[0].ghost.at(-1)]).toEqual(['RIVAL', 4]);
  await player.leaveResult();
  await expect(figure(page, 'Best')).toHaveText('6 AAA');
  await expect(ownRowIn('Chart, all cabinets')).toHaveText('1ZED6');
  await picture('wheel');

  await play();
  await server.stop();
  await player.leaveResult();
  await expect(ownRowIn('Event, this cabinet')).toHaveText('1ZED6');
  await picture('game-over');
});
