import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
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

  const mistyped = `${server.dataFolder}s`;
  expect((await rig.run(['token', 'add', 'Lost', '--data-dir', mistyped])).stderr).toContain(
    'has no score server',
  );
  expect(existsSync(mistyped)).toBe(false);

  const second = await run('serve', '--port', new URL(server.url).port);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*has that port.*\n$/) });
  expect(await server.stop('SIGINT')).toBe(0);
});

test("a server's data outlives a closed terminal, a backup while it runs, and damage", async ({
  rig,
  server,
}) => {
  const run = (...args: string[]) => rig.run([...args, '--data-dir', server.dataFolder]);
  const [zip, file] = [join(rig.folder, 'backup.zip'), join(server.dataFolder, 'scores.db')];
  await server.submit(songOf(), 8, 'ANN');
  expect(JSON.parse((await run('backup', zip, '--json')).stdout).serverScores).toBe(1);
  expect((await run('restore', zip)).stderr).toContain('score server is running');

  await server.submit(songOf(), 8, 'BO');
  expect(await server.stop('SIGHUP')).toBe(0);
  expect(existsSync(`${file}-wal`)).toBe(false);

  writeFileSync(file, 'damaged'.repeat(1000));
  const [, copy] = /(\S+) is a sound copy/.exec((await run('serve')).stderr)!;
  copyFileSync(copy, file);
  expect(await scoreCountOf(await server.start())).toBe(2);

  await server.stop('SIGTERM');
  expect((await run('restore', zip)).stdout).toContain('1 server score');
  expect(await scoreCountOf(await server.start())).toBe(1);
  expect(await server.submit(songOf(), 8, 'CY')).toBe(201);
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
