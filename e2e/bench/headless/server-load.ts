// Times the verifier, and queries on a small and a large real server under load. Prints `ServerTimes`.
// Its arguments are a chart, `sqlite` or `postgres`, and the smaller number of scores.
import { randomUUID } from 'node:crypto';
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { replayOf, submissionOf } from '../../../app/net/scores/submission.fixture.ts';
import { seededRandom } from '../../../app/random.ts';
import { median } from '../../../app/statistics.ts';
import { loadChart } from '../../../main/charts/load-chart.ts';
import { dataPaths } from '../../../main/paths.ts';
import { openPostgresStore } from '../../../main/server/store/postgres-store.ts';
import { openSqliteStore } from '../../../main/server/store/sqlite-store.ts';
import { addToken } from '../../../main/server/tokens.ts';
import { VERIFIER_CALLS } from '../../../main/server/verifier-jobs.ts';
import { takeCopy } from '../../../main/sqlite/copies.ts';
import { PostgresRig } from '../../rigs/postgres.ts';
import { ServerRig } from '../../rigs/score-server.ts';
import { CHARTS, EVENT, fillingOf, POPULAR_CHARTS, SCORES_A_PLAYER } from './fill-store.ts';
import type { ServerQuery, ServerTimes } from './run-headless.ts';

const CABINETS = 100;
/** Each cabinet sends a score in each round, which is some 25 times a real one's rate. */
const ROUND_MS = 5000;
const ROUNDS = 6;
const QUERY_PAUSE_MS = 10;

const [chartPath, kind, fewest = '1000000'] = process.argv.slice(2);
const song = loadChart(chartPath, () => 1);
const file = { format: 'bms', bytes: readFileSync(song.path) } as const;
const replay = replayOf(song);
const postgres = kind === 'postgres' ? await PostgresRig.start() : null;

const random = seededRandom(1);
const below = (limit: number) => Math.floor(random() * limit);
const anyRanking = () =>
  below(2) ? `charts/c${below(POPULAR_CHARTS)}/ranking?` : `event-ranking?event=${EVENT}&`;

/** Each gives a path, and the list in its answer that must not be empty. */
const QUERIES: Record<ServerQuery, (players: number) => [path: string, list: string]> = {
  'page of a chart': () => [
    `charts/c${below(POPULAR_CHARTS)}/ranking?after=${1000 + below(2000)}-0`,
    'rows',
  ],
  'page of an event': () => [
    `event-ranking?event=${EVENT}&after=${8000 + below(12_000)}-0`,
    'rows',
  ],
  place: (players) => [`event-ranking?event=${EVENT}&entrant=p${below(players)}`, 'rows'],
  'search for a player': () => [`${anyRanking()}search=p${1 + below(9)}`, 'rows'],
  'search for a chart': () => [`charts?search=song+${below(CHARTS / 10)}`, 'charts'],
};

function timeVerifying() {
  const json = submissionOf(replay).replay;
  const startMs = performance.now();
  const outcome = VERIFIER_CALLS.verify(file, json);
  if ('refusal' in outcome) throw new Error(outcome.message);
  return performance.now() - startMs;
}

async function fillPostgres(url: string, scoreCount: number) {
  const store = await openPostgresStore(url, true);
  const keyOf = `CREATE FUNCTION key_of(text) RETURNS text IMMUTABLE LANGUAGE sql AS 'SELECT $1'`;
  await sql.raw(`SET work_mem = '256MB'; ${keyOf}; ${fillingOf(scoreCount)}`).execute(store.db);
  await sql`VACUUM ANALYZE`.execute(store.db);
  await sql`CHECKPOINT`.execute(store.db);
  return store;
}

async function fillSqlite(path: string, scoreCount: number) {
  await openSqliteStore(path)[Symbol.asyncDispose]();
  {
    using db = new DatabaseSync(path);
    db.function('key_of', { deterministic: true }, (text) => text);
    db.exec(
      `PRAGMA journal_mode = OFF; PRAGMA cache_size = -1000000; BEGIN; ${fillingOf(scoreCount)} COMMIT`,
    );
  }
  // Or the server would take its first while it is being timed.
  await takeCopy(path);
  return openSqliteStore(path);
}

async function startServerWith(scoreCount: number, folder: string) {
  const url = await postgres?.newDatabase();
  const tokens = [];
  {
    await using store = await (url
      ? fillPostgres(url, scoreCount)
      : fillSqlite(dataPaths(folder).scores, scoreCount));
    while (tokens.length < CABINETS)
      tokens.push(await store.write((db) => addToken(db, `${tokens.length}`, 0)));
  }
  const server = await new ServerRig(folder, ...(url ? ['--database', url] : [])).start();
  await server.put(`charts/${song.sha256}?format=bms`, file.bytes, tokens[0]);
  const timesMs = Object.fromEntries(Object.keys(QUERIES).map((name) => [name, [] as number[]]));
  return { server, tokens, timesMs, players: scoreCount / SCORES_A_PLAYER };
}

async function runRound({
  server,
  tokens,
  timesMs,
  players,
}: Awaited<ReturnType<typeof startServerWith>>) {
  const uploads = tokens.map(async (token, at) => {
    await sleep((at * ROUND_MS) / CABINETS);
    const body = JSON.stringify(submissionOf(replay, `C${at}`, EVENT));
    const status = await server.put(`scores/${randomUUID()}`, body, token);
    if (status !== 201) throw new Error(`A score got status ${status}`);
  });

  for (const endMs = performance.now() + ROUND_MS; performance.now() < endMs;) {
    for (const [name, queryOf] of Object.entries(QUERIES)) {
      const [path, list] = queryOf(players);
      const startMs = performance.now();
      const answer = await server.read(path);
      timesMs[name].push(performance.now() - startMs);
      if (!answer[list]?.length) throw new Error(`${path} gave nothing`);
      await sleep(QUERY_PAUSE_MS);
    }
  }
  await Promise.all(uploads);
}

const verifyMs = median(Array.from({ length: 21 }, timeVerifying));

using scratch = mkdtempDisposableSync(join(tmpdir(), 'vblank-servers-'));
const subjects = [];
try {
  for (const count of [Number(fewest), 10 * Number(fewest)])
    subjects.push(await startServerWith(count, join(scratch.path, String(count))));
  for (let round = 0; round < ROUNDS; round++)
    for (const subject of subjects) await runRound(subject);
} finally {
  for (const { server } of subjects) await server.stop();
  postgres?.close();
}

const [smallMs, largeMs] = subjects.map(({ timesMs }) =>
  Object.fromEntries(Object.entries(timesMs).map(([name, times]) => [name, median(times)])),
);
const times: ServerTimes = {
  verifyMs,
  verifySpeed: replay.endUs / 1000 / verifyMs,
  smallMs,
  largeMs,
};
console.log(JSON.stringify(times));
