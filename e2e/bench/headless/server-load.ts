// Times the verifier, and ranking queries on two real servers under load. Prints `ServerTimes`.
import { randomUUID } from 'node:crypto';
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { replayOf, submissionOf } from '../../../app/net/scores/submission.fixture.ts';
import { seededRandom } from '../../../app/random.ts';
import { median, quantile } from '../../../app/statistics.ts';
import { loadChart } from '../../../main/charts/load-chart.ts';
import { transaction } from '../../../main/sqlite/transaction.ts';
import { dataPaths } from '../../../main/paths.ts';
import { openScores } from '../../../main/server/scores-file.ts';
import { keepChart, keepScore } from '../../../main/server/scores.ts';
import { addToken } from '../../../main/server/tokens.ts';
import { ServerRig } from '../../rigs/score-server.ts';
import type { ServerTimes } from './run-headless.ts';

const CABINETS = 100;
/** Each cabinet sends a score in each round, which is some 25 times a real one's rate. */
const ROUND_MS = 5000;
const ROUNDS = 3;
const QUERY_PAUSE_MS = 10;
const CHARTS = 100;
const SCORES_A_PLAYER = 50;
const EVENT = 'League';

const song = loadChart(process.argv[2], () => 1);
const file = { format: 'bms', bytes: readFileSync(song.path) } as const;
const replay = replayOf(song);
const sha256s = Array.from({ length: CHARTS }, (_, at) =>
  at ? String(at).padStart(64, '0') : song.sha256,
);

function timeVerifying() {
  const job = { kind: 'verify', file, replay: submissionOf(replay).replay } as const;
  const startMs = performance.now();
  const outcome = doJob(job);
  if ('refusal' in outcome) throw new Error(outcome.message);
  return performance.now() - startMs;
}

/** More scores are more players on the same charts, so every ranking grows with them. */
async function startServerWith(scoreCount: number, folder: string) {
  using db = openScores(dataPaths(folder).scores);
  const statements = new Map();
  const prepare = db.prepare.bind(db);
  db.prepare = (sql) => statements.get(sql) ?? statements.set(sql, prepare(sql)).get(sql);
  db.exec('PRAGMA cache_size = -1000000');

  const random = seededRandom(1);
  const below = (limit: number) => Math.floor(random() * limit);
  transaction(db, () => {
    for (const sha256 of sha256s) keepChart(db, { ...file, sha256, title: sha256, artist: '' });
    for (let number = 0; number < scoreCount; number++) {
      const name = `P${below(scoreCount / SCORES_A_PLAYER)}`;
      keepScore(db, {
        ...{
          id: String(number),
          cabinet: '',
          player: { id: name, name },
          event: EVENT,
          playedAtMs: 0,
        },
        ...{ sha256: sha256s[below(CHARTS)], rules: 'iidx', lamp: 'normal', exScore: below(3000) },
        ...{ maxCombo: 0, missCount: 0, deflatedReplay: Buffer.alloc(1) },
      });
    }
  });
  const tokens = Array.from({ length: CABINETS }, (_, at) => addToken(db, `cabinet ${at}`, 0));
  return { server: await new ServerRig(folder).start(), tokens, timesMs: [] as number[] };
}

async function runRound({ server, tokens, timesMs }: Awaited<ReturnType<typeof startServerWith>>) {
  const uploads = tokens.map(async (token, at) => {
    await sleep((at * ROUND_MS) / CABINETS);
    const body = JSON.stringify(submissionOf(replay, `C${at}`, EVENT));
    const status = await server.put(`scores/${randomUUID()}`, body, token);
    if (status !== 201) throw new Error(`A score got status ${status}`);
  });

  for (const endMs = performance.now() + ROUND_MS; performance.now() < endMs;) {
    const turn = timesMs.length;
    const path =
      turn % 2 ? `charts/${sha256s[turn % CHARTS]}/ranking` : `event-ranking?event=${EVENT}`;
    const startMs = performance.now();
    const { rows } = await server.read(path);
    timesMs.push(performance.now() - startMs);
    if (rows?.length !== 100) throw new Error(`${path} gave no full ranking`);
    await sleep(QUERY_PAUSE_MS);
  }
  await Promise.all(uploads);
}

const verifyMs = median(Array.from({ length: 21 }, timeVerifying));

using scratch = mkdtempDisposableSync(join(tmpdir(), 'vblank-servers-'));
const subjects = [];
try {
  for (const count of [100_000, 1_000_000])
    subjects.push(await startServerWith(count, join(scratch.path, String(count))));
  for (let round = 0; round < ROUNDS; round++)
    for (const subject of subjects) await runRound(subject);
} finally {
  for (const { server } of subjects) await server.stop();
}

const [small, large] = subjects.map(({ timesMs }) => ({
  medianMs: median(timesMs),
  p99Ms: quantile(timesMs, 0.99),
}));
const times: ServerTimes = { verifyMs, verifySpeed: replay.endUs / 1000 / verifyMs, small, large };
console.log(JSON.stringify(times));
