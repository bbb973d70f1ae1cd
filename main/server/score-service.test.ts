import { describe, expect, it, onTestFinished } from 'vitest';
import { replayOf, songOf, submissionOf } from '../../app/net/scores/submission.fixture.ts';
import { BODY_BYTES } from './cabinet-routes.ts';
import { testService, VERIFIER_URL } from './service.fixture.ts';
import { addToken, revokeToken } from './tokens.ts';
import { Verifier, VERIFIER_LIMITS } from './verifier.ts';

const [song, other] = [songOf(), songOf('Other')];
const score = submissionOf(replayOf(song, 6));
const CHART_PATH = `charts/${song.sha256}?format=bms`;

describe('a score', () => {
  it('needs its chart, and counts once however often it comes', async () => {
    const { ask, read } = testService();
    expect(await ask('PUT', 'scores/a', score)).toMatchObject({
      status: 409,
      error: 'unknown-chart',
    });
    await ask('PUT', CHART_PATH, song.text);

    const answers = await Promise.all([1, 2, 3].map(() => ask('PUT', 'scores/a', score)));
    answers.push(await ask('PUT', 'scores/a', score));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
    expect((await read('players/id-ANN/scores')).scores).toMatchObject([
      { exScore: 12, title: 'Song [CHART]' },
    ]);
  });

  it.each([
    ['not-ranked', { outcome: { ...score.replay.outcome, exScore: 16 } }],
    ['bad-request', { log: 'none' }],
    ['newer-engine', { setup: { ...score.replay.setup, engineVersion: 999 } }],
  ])('is refused as %s, and leaves no trace', async (error, changes) => {
    const { ask, read } = testService();
    await ask('PUT', CHART_PATH, song.text);
    const replay = { ...score.replay, ...changes };
    expect(await ask('PUT', 'scores/a', { ...score, replay })).toMatchObject({ error });
    expect(await read('overview')).toEqual({ status: 200, events: [], charts: [], scores: [] });
  });

  it('cannot be judged by another chart under the same hash', async () => {
    const { ask } = testService();
    expect((await ask('PUT', CHART_PATH, other.text)).message).toBe(
      'The body has another SHA-256.',
    );
  });
});

describe('rankings', () => {
  it("hold each player's best, and equal scores share a place", async () => {
    const { read, submit } = testService();
    for (const [hits, name] of [
      [4, 'CY'],
      [6, 'BO'],
      [2, 'ANN'],
      [6, 'ANN'],
      [1, 'BO'],
    ])
      await submit(song, hits, name);
    const { rows } = await read(`charts/${song.sha256}/ranking`);
    expect(rows.map(({ place, name, exScore }) => `${place} ${name} ${exScore}`)).toEqual([
      '1 BO 12',
      '1 ANN 12',
      '3 CY 8',
    ]);
    expect((await read(`charts/${song.sha256}/ranking?rules=lr2`)).rows).toEqual([]);
  });

  it('of an event sum the bests that were played for it', async () => {
    const { read, submit } = testService();
    const event = '../決勝 & 100%';
    await submit(song, 8, 'ANN');
    await submit(song, 2, 'ANN', event);
    await submit(song, 3, 'ANN', event);
    await submit(other, 1, 'ANN', event);
    await submit(other, 5, 'BO', event);
    expect((await read(`event-ranking?${new URLSearchParams({ event })}`)).rows).toMatchObject([
      { name: 'BO', exScore: 10, chartCount: 1 },
      { name: 'ANN', exScore: 8, chartCount: 2 },
    ]);
    expect((await read('overview')).events).toEqual([event]);
    expect((await read('charts?search=OTH')).charts).toMatchObject([{ sha256: other.sha256 }]);
    expect((await read('charts?search=%25')).charts).toEqual([]);
  });

  it('give a history in pages', async () => {
    const { read, submit } = testService();
    for (let count = 0; count < 52; count++) await submit(song, 1, 'ANN');
    const first = await read('players/id-ANN/scores');
    const second = await read(`players/id-ANN/scores?before=${first.next}`);
    expect([first.scores.length, second.scores.length, second.next]).toEqual([50, 2, null]);
  });
});

describe('the guards', () => {
  it.each([
    'GET cabinet',
    'GET cards/1',
    'POST cards/1/sign-in',
    'PUT players/1',
    'PUT players/1/card',
    'PUT charts/1',
    'PUT scores/1',
  ])('want a token for %s', async (route) => {
    const [method, path] = route.split(' ');
    expect(await testService().ask(method, path, undefined, 'WRONG')).toMatchObject({
      status: 401,
    });
  });

  it('take a token however it is typed, until it is revoked', async () => {
    const { db, token, ask } = testService();
    const typed = token.toLowerCase().replaceAll('-', ' ');
    expect(await ask('GET', 'cabinet', undefined, typed)).toEqual({ status: 200, name: 'left' });
    expect(() => addToken(db, 'left', 0)).toThrow('has a token already');

    revokeToken(db, 'left');
    const next = addToken(db, 'left', 0);
    expect((await ask('GET', 'cabinet')).status).toBe(401);
    expect((await ask('GET', 'cabinet', undefined, next)).status).toBe(200);
  });

  it('refuse a body that is too large, or not what the route takes', async () => {
    const { ask } = testService();
    expect((await ask('PUT', 'scores/a', ' '.repeat(BODY_BYTES.score + 1))).status).toBe(413);
    expect((await ask('PUT', 'scores/a', '{')).message).toBe('The body is not JSON.');
    expect((await ask('PUT', 'scores/a', { ...score, event: 7 })).message).toMatch(
      /^body\.event: /,
    );
  });

  it('hold the public to its rate, which costs a cabinet nothing', async () => {
    const { ask, read } = testService({ cabinet: 5, address: 2 });
    const answers = await Promise.all([
      read('overview'),
      read('overview'),
      read('overview'),
      ask('GET', 'cabinet'),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 429, 200]);
  });

  it('end a job that takes too long, and turn jobs away once the queue is full', async () => {
    const limits = { ...VERIFIER_LIMITS, waitingJobs: 1, jobMs: 1 };
    const verifier = new Verifier(VERIFIER_URL, limits);
    onTestFinished(() => verifier.close());
    const describeSong = () => verifier.describe({ format: 'bms', bytes: Buffer.from(song.text) });

    expect(await Promise.allSettled([describeSong(), describeSong()])).toMatchObject([
      { reason: { code: 'too-large' } },
      { reason: { code: 'busy' } },
    ]);
    await expect(describeSong()).rejects.toMatchObject({ code: 'too-large' });
  });
});
