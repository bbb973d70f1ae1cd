import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { replayOf, songOf, submissionOf } from '../app/net/scores/submission.fixture.ts';
import { addToken } from '../main/server/tokens.ts';
import { openPostgresStore } from '../main/server/store/postgres-store.ts';
import { sendRequest } from '../native-io/network/send-request.ts';
import { PostgresRig } from './rigs/postgres.ts';
import { ServerRig } from './rigs/score-server.ts';

/** Each cabinet sends a score in each round, and each round has one mishap. */
const [CABINETS, ROUNDS] = process.env['VBLANK_LONG'] ? [200, 10] : [50, 2];
const RETRY_MS = 500;

test(`${CABINETS} cabinets lose and double nothing while a server and the database die`, async () => {
  test.setTimeout(60_000 + ROUNDS * 30_000);
  const folder = mkdtempSync(join(tmpdir(), 'vblank-venues-'));
  const postgres = await PostgresRig.start();
  const url = await postgres.newDatabase();
  const song = songOf();

  const first = await new ServerRig(folder).start();
  await first.submit(song, 8, 'EARLY', 'League');
  await first.stop('SIGTERM');
  expect(await first.run('server', 'move', url)).toEqual({ scores: 1 });

  const servers = await Promise.all(
    [0, 1].map(() => new ServerRig(folder, '--database', url).start()),
  );
  const store = await openPostgresStore(url, false);
  try {
    const tokens = [first.token];
    while (tokens.length < CABINETS)
      tokens.push(await store.write((db) => addToken(db, `${tokens.length}`, 0)));

    let [delivered, retries] = [0, 0];
    /** Each try goes to the other server, as it might behind one address. */
    async function deliver(cabinet: number, round: number) {
      const body = JSON.stringify(
        submissionOf(replayOf(song, 1 + (round % 8)), `C${cabinet}`, 'League'),
      );
      for (let turn = cabinet; ; turn++, retries++) {
        const url = `${servers[turn % 2].url}/v1/scores/${cabinet}-${round}`;
        const outcome = await sendRequest({
          url,
          token: tokens[cabinet],
          method: 'PUT',
          body,
          timeoutMs: 30_000,
        });
        if ('status' in outcome && outcome.status < 300) return delivered++;
        await sleep(RETRY_MS);
      }
    }

    for (let round = 0; round < ROUNDS; round++) {
      const [due, retriesBefore] = [delivered + 5, retries];
      const deliveries = tokens.map((_, cabinet) => deliver(cabinet, round));
      await expect.poll(() => delivered, { intervals: [5], timeout: 60_000 }).toBeGreaterThan(due);
      if (round % 2 === 0) await servers[0].stop().then(() => servers[0].start());
      else await postgres.crashAndRestart();
      await Promise.all(deliveries);
      expect(retries, 'the mishap came amid the uploads').toBeGreaterThan(retriesBefore);
    }

    const scores = await store.db.selectFrom('scores').select('id').execute();
    expect(scores).toHaveLength(1 + CABINETS * ROUNDS);
    const bests = await store.db
      .selectFrom('bests')
      .select('playCount')
      .where('playerId', '<>', 'id-EARLY')
      .execute();
    expect(bests).toEqual(Array(CABINETS).fill({ playCount: ROUNDS }));
    for (const server of servers) {
      const { playerCount, rows } = await server.read('event-ranking?event=League&entrant=C7');
      expect([playerCount, rows[0].exScore]).toEqual([1 + CABINETS, 2 * Math.min(8, ROUNDS)]);
    }
  } finally {
    await store[Symbol.asyncDispose]();
    for (const server of servers) await server.stop();
    postgres.close();
    rmSync(folder, { recursive: true });
  }
});
