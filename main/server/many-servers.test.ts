import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { replayOf, songOf, submissionOf } from '../../app/net/scores/submission.fixture.ts';
import { testService } from './service.fixture.ts';
import { moveStore } from './store/move.ts';
import { openPostgresStore } from './store/postgres-store.ts';
import { holdTheClock, usePostgres } from './stores.fixture.ts';

const newDatabase = usePostgres();
const song = songOf();
const CARD = 'E004010000000001';

/** Both start at once, on an empty database whose owner has chosen a stricter isolation. */
async function twoServers(rates?) {
  const url = `${await newDatabase()}?options=-c default_transaction_isolation=serializable`;
  const start = async (cabinet: string) =>
    testService({ store: await openPostgresStore(url, true), cabinet, rates });
  const servers = await Promise.all(['left', 'right'].map(start));
  const atOnce = (count: number, request) =>
    Promise.all(Array.from({ length: count }, (_, at) => request(servers[at % 2], at)));
  return { servers, atOnce, ...servers[0] };
}

it('takes a score once, though it comes to both at once', async () => {
  const { atOnce, ask, read, token } = await twoServers();
  await ask('PUT', `charts/${song.sha256}?format=bms`, song.text);
  const answers = await atOnce(32, (server, at) =>
    server.ask(
      'PUT',
      `scores/${at >> 2}`,
      submissionOf(replayOf(song, 1 + (at >> 2)), 'ANN', 'Cup'),
      token,
    ),
  );
  expect(answers.filter(({ isNew }) => isNew)).toHaveLength(8);
  expect((await read('overview')).scores).toHaveLength(8);
  expect(await read('event-ranking', { event: 'Cup' })).toMatchObject({
    playerCount: 1,
    rows: [{ exScore: 16, chartCount: 1 }],
  });
});

it('gives five tries at a PIN in all', async () => {
  const { atOnce, ask } = await twoServers();
  await ask('PUT', 'players/ann/card', { name: 'ANN', card: CARD, pin: '8090' });
  const answers = await atOnce(12, (server) =>
    server.ask('POST', `cards/${CARD}/sign-in`, { pin: '0000' }),
  );
  expect(answers.flatMap(({ triesLeft }) => triesLeft ?? []).sort()).toEqual([1, 2, 3, 4]);
  expect((await ask('POST', `cards/${CARD}/sign-in`, { pin: '8090' })).error).toBe('locked');
});

it('holds a cabinet to one rate, and has one certificate', async () => {
  const { servers, atOnce, token } = await twoServers({ cabinet: 5, address: 5 });
  holdTheClock();
  const answers = await atOnce(10, (server) => server.ask('GET', 'cabinet', undefined, token));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(5);
  expect(servers[1].token.slice(-19)).toBe(token.slice(-19));
});

it("moves every row of SQLite's over, and only into an empty database", async () => {
  const from = await testService();
  await from.ask('PUT', 'players/id-ANN/card', { name: 'ANN', card: CARD, pin: '8090' });
  for (let count = 0; count < 9; count++)
    await from.submit(songOf(`Song ${count}`), 3, 'ANN', { event: 'Cup' });

  await using to = await openPostgresStore(await newDatabase(), true);
  expect(await moveStore(from.store, to)).toBe(9);
  for (const { name } of await from.db.introspection.getTables()) {
    const [before, after] = await Promise.all(
      [from, to].map(async ({ db }) => {
        const rows = await db.selectFrom(name).selectAll().execute();
        return rows.map(textOf).sort();
      }),
    );
    expect(after, name).toEqual(before);
  }
  await expect(moveStore(from.store, to)).rejects.toThrow('Give an empty one');
});

function textOf(row: object) {
  const plain = (value) =>
    value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value;
  return JSON.stringify(Object.entries(row).map(([column, value]) => [column, plain(value)]));
}

it('refuses a database that no server has used, or a newer one, and names no password', async () => {
  const url = (await newDatabase()).replace('@', ':secret@');
  await expect(openPostgresStore(url, false)).rejects.toThrow(
    /^postgres:\/\/127[\d.:]+\/\w+: no score server/,
  );
  await using store = await openPostgresStore(url, true);
  await sql`UPDATE vblank_version SET version = 99`.execute(store.db);
  await expect(openPostgresStore(url, true)).rejects.toThrow('newer Vblank');
});
