import { onTestFinished } from 'vitest';
import { replayOf, submissionOf } from '../../app/net/scores/submission.fixture.ts';
import { setupOf } from '../../app/rules/play/play.fixture.ts';
import { scoreService } from './score-service.ts';
import { openSqliteStore } from './store/sqlite-store.ts';
import { addToken } from './tokens.ts';
import { Verifier } from './verifier.ts';

export const VERIFIER_URL = new URL('verifier.thread.ts', import.meta.url);

/** Its thread takes a while to start, so the tests of a file share it. */
const verifier = new Verifier(VERIFIER_URL);
let scoreCount = 0;

/** A score server with its real verifier thread, and no socket. */
export async function testService({
  store = openSqliteStore(':memory:'),
  rates = { cabinet: 1e6, address: 1e6 },
  cabinet = 'left',
} = {}) {
  const failures = [];
  onTestFinished(async () => {
    await store[Symbol.asyncDispose]();
    if (failures.length > 0) throw failures[0];
  });

  const clock = { nowMs: 1e12 };
  const newToken = (name: string) => store.write((db) => addToken(db, name, clock.nowMs));
  const token = await newToken(cabinet);
  const service = scoreService({
    ...{ store, verifier, student: verifier, rates },
    pageFolder: import.meta.dirname,
    nowMs: () => clock.nowMs,
    onFailure: (error) => failures.push(error),
  });

  /** As the network thread does it. */
  async function request({ url, token, method, body }) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await service.request(url, { method, body, headers }, { address: 'here' });
    return { status: response.status, text: await response.text() };
  }

  async function ask(method: string, path: string, value = undefined, as = token) {
    const body = typeof value === 'object' ? JSON.stringify(value) : value;
    const { status, text } = await request({ url: `/v1/${path}`, token: as, method, body });
    return { status, ...JSON.parse(text) };
  }

  /** `changes` are to the submission, but for its `rules` and the token that it goes `as`. */
  async function submit(
    song,
    hits: number,
    name: string,
    { rules = 'iidx', as = token, ...changes } = {},
  ) {
    await ask('PUT', `charts/${song.sha256}?format=bms`, song.text);
    const replay = replayOf(song, hits, (setup) => ({
      ...setup,
      rules: setupOf(song.chart, { rules }).rules,
    }));
    return ask('PUT', `scores/s${++scoreCount}`, { ...submissionOf(replay, name), ...changes }, as);
  }

  const read = (path: string, query = {}) =>
    ask('GET', `${path}?${new URLSearchParams(query)}`, undefined, null);
  return { service, store, db: store.db, clock, token, newToken, request, ask, read, submit };
}
