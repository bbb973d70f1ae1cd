import { join } from 'node:path';
import { expect } from '@playwright/test';
import { seededRandom } from '../app/random.ts';
import { songOf } from '../app/net/scores/submission.fixture.ts';
import { cabinetTest as test, cutPower, expectResult, figure } from './rigs/cabinet.ts';
import { runOnElectron } from './rigs/on-electron.ts';
import { Operator } from './rigs/operator.ts';
import { Player } from './rigs/player.ts';
import type { ServerRig } from './rigs/score-server.ts';
import { followSong, playAlong, writeSong } from './rigs/test-song.ts';

const KILLS = process.env['VBLANK_LONG'] ? 30 : 3;
const MARKUP = '<img src=x onerror=alert(1)>';

/** Scores are numbered from 1, with no gaps. */
async function scoreCountOf(server: ServerRig): Promise<number> {
  return (await server.read('overview')).scores[0]?.number ?? 0;
}

test('serve needs no set-up, and a revoked token is refused at once', async ({ rig, server }) => {
  const run = (...args: string[]) => rig.run([...args, '--data-dir', server.dataFolder]);
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await server.submit(songOf(), 8, 'ANN')).toBe(201);

  const { token } = JSON.parse((await run('token', 'add', 'Left one', '--json')).stdout);
  await run('token', 'revoke', 'first');
  const profile = JSON.stringify({ name: 'BO', options: {} });
  expect([
    await server.put('players/b', profile),
    await server.put('players/b', profile, token),
  ]).toEqual([401, 200]);
  expect((await run('token', 'list')).stdout).toMatch(/revoked +first\n.*valid +Left one\n$/);

  const second = await run('serve', '--port', new URL(server.url).port);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*has that port.*\n$/) });
  expect(await server.stop('SIGINT')).toBe(0);
});

test('the page follows the rankings live, fits a phone, and keeps text as text', async ({
  rig,
  server,
}, info) => {
  const song = songOf(MARKUP);
  await server.submit(songOf('夜のラスター'), 8, 'ANN', 'Cup & <i>');
  await server.submit(song, 4, '<b>BO', 'Cup & <i>');

  const { page } = await rig.launchOther(join(import.meta.dirname, 'bench/blank-app/main.js'));
  await page.waitForLoadState();
  await page.goto(server.url);
  const ranking = page.getByRole('table', { name: 'Ranking' }).locator('tbody tr');
  const chart = page.getByRole('list', { name: 'Charts' }).getByRole('link');
  await expect(chart).toHaveCount(2);
  await page.screenshot({ path: info.outputPath('home.png') });

  await page.getByRole('searchbox').fill('<IMG');
  await expect(chart).toHaveCount(1);
  await chart.click();
  await expect(page.getByRole('heading')).toHaveText(`${MARKUP} [CHART]`);
  await server.submit(song, 7, 'CY', 'Cup & <i>');
  await expect(ranking).toHaveText([/^1CY.*14$/, /^2<b>BO.*8$/]);
  await expect(page.locator('main').locator('img, b, i')).toHaveCount(0);
  await page.screenshot({ path: info.outputPath('chart.png') });

  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole('link', { name: '<b>BO' }).click();
  await expect(page.getByRole('table', { name: 'Scores' })).toContainText(MARKUP);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await page.screenshot({ path: info.outputPath('phone.png') });

  await page.getByRole('link', { name: 'VBLANK' }).click();
  await page.getByRole('link', { name: 'Cup & <i>' }).click();
  await expect(ranking).toHaveText([/^1ANN/, /^2CY/, /^3<b>BO/]);

  await server.stop();
  await expect(page.getByRole('alert')).toContainText('does not answer');
  await expect(ranking).toHaveCount(3);
  await server.start();
  await expect(page.getByRole('alert')).toBeHidden();
});

test(`${KILLS} kills of server and cabinet amid uploads lose and double nothing`, async ({
  rig,
  server,
}) => {
  test.setTimeout(60_000 + KILLS * 15_000);
  const total = 60 * KILLS;
  const outbox = (...args: string[]) =>
    runOnElectron(
      join(import.meta.dirname, 'rigs/outbox-tool.ts'),
      join(rig.dataFolder, 'records.db'),
      ...args,
    );

  await test.step('a score is played offline, and copied', async () => {
    await server.stop();
    rig.writeSettings(server.settings);
    const beats = ['key1', 'key1'] as const;
    const { page, exited } = await rig.launch(['play', writeSong(rig.folder, 'Offline', beats)]);
    await playAlong(await followSong(page), beats, () => new Player(rig.controller, page).hit(1));
    await expectResult(page, { 'EX score': 4 });
    await exited;
    expect(await outbox(String(total))).toBe(total);
  });

  const random = seededRandom(7);
  await server.start();
  let cabinet = await rig.launch();
  for (let kill = 0; kill < KILLS; kill++) {
    const due = (await scoreCountOf(server)) + Math.floor(10 * random());
    await expect
      .poll(() => scoreCountOf(server), { intervals: [15], timeout: 45_000 })
      .toBeGreaterThan(due);

    if (kill % 2 === 0) {
      await server.stop();
      await server.start();
    } else {
      await cutPower(cabinet.app);
      cabinet = await rig.launch();
    }
  }

  const operator = await Operator.openMenu(rig, cabinet.page);
  await operator.enter('Network');
  await expect(figure(cabinet.page, 'Waiting to be sent')).toHaveText('0', { timeout: 120_000 });
  expect(await scoreCountOf(server)).toBe(total);
});
