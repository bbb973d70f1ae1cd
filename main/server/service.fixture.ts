import { onTestFinished, vi } from 'vitest';
import { replayOf, submissionOf } from '../../app/net/scores/submission.fixture.ts';
import { scoreService } from './score-service.ts';
import { openScores } from './scores-file.ts';
import { addToken } from './tokens.ts';
import { Verifier } from './verifier.ts';

export const VERIFIER_URL = new URL('verifier.thread.ts', import.meta.url);

/** A score server with its real verifier thread, and no socket. */
export function testService(rates = { cabinet: 1e6, address: 1e6 }) {
  const db = openScores(':memory:');
  const verifier = new Verifier(VERIFIER_URL);
  onTestFinished(() => verifier.close());

  const clock = { nowMs: 1e12 };
  const token = addToken(db, 'left', clock.nowMs);
  const pageFolder = import.meta.dirname;
  const service = scoreService({
    db,
    verifier,
    rates,
    pageFolder,
    nowMs: () => clock.nowMs,
    onFailure: vi.fn(),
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

  let scoreCount = 0;
  async function submit(song, hits: number, name: string, event = null) {
    await ask('PUT', `charts/${song.sha256}?format=bms`, song.text);
    return ask('PUT', `scores/${++scoreCount}`, submissionOf(replayOf(song, hits), name, event));
  }

  const read = (path: string) => ask('GET', path, undefined, null);
  return { db, clock, token, request, ask, read, submit };
}
