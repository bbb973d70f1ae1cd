import { describe, expect, it, onTestFinished } from 'vitest';
import { replayOf, songOf, submissionOf } from '../../app/net/scores/submission.fixture.ts';
import { BODY_BYTES } from './cabinet-routes.ts';
import { doOwnerTask } from './owner-tasks.ts';
import { VERIFIER_URL } from './service.fixture.ts';
import { holdTheClock, onEachStore } from './stores.fixture.ts';
import { addToken, revokeToken } from './tokens.ts';
import { Verifier, VERIFIER_LIMITS } from './verifier.ts';

const [song, other] = [songOf(), songOf('Other')];
const score = submissionOf(replayOf(song, 6));
const CHART_PATH = `charts/${song.sha256}?format=bms`;

onEachStore((newService) => {
  describe('a score', () => {
    it('needs its chart, and counts once however often it comes', async () => {
      const { ask, read } = await newService();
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
      const { ask, read } = await newService();
      await ask('PUT', CHART_PATH, song.text);
      const replay = { ...score.replay, ...changes };
      expect(await ask('PUT', 'scores/a', { ...score, replay })).toMatchObject({ error });
      expect(await read('overview')).toEqual({ status: 200, events: [], charts: [], scores: [] });
    });

    it('cannot be judged by another chart under the same hash', async () => {
      const { ask } = await newService();
      expect((await ask('PUT', CHART_PATH, other.text)).message).toBe(
        'The body has another SHA-256.',
      );
    });
  });

  describe('the guards', () => {
    it('want a token for each route of a cabinet', async () => {
      const { ask } = await newService();
      const routes = [
        'GET cabinet',
        'GET cards/1',
        'POST cards/1/sign-in',
        'PUT players/1',
        'PUT players/1/card',
        'PUT charts/1',
        'PUT scores/1',
      ];
      for (const [method, path] of routes.map((route) => route.split(' ')))
        expect((await ask(method, path, undefined, 'WRONG')).status, path).toBe(401);
    });

    it('take a token however it is typed, until it is revoked', async () => {
      const { db, token, ask } = await newService();
      const typed = token.toLowerCase().replaceAll('-', ' ');
      expect(await ask('GET', 'cabinet', undefined, typed)).toEqual({ status: 200, name: 'left' });
      await expect(addToken(db, 'left', 0)).rejects.toThrow('has a token already');

      await revokeToken(db, 'left');
      const next = await addToken(db, 'left', 0);
      expect((await ask('GET', 'cabinet')).status).toBe(401);
      expect((await ask('GET', 'cabinet', undefined, next)).status).toBe(200);
    });

    it('refuse a body that is too large, or not what the route takes', async () => {
      const { ask } = await newService();
      expect((await ask('PUT', 'scores/a', ' '.repeat(BODY_BYTES.score + 1))).status).toBe(413);
      expect((await ask('PUT', 'scores/a', '{')).message).toBe('The body is not JSON.');
      expect((await ask('PUT', 'scores/a', { ...score, event: 7 })).message).toMatch(
        /^body\.event: /,
      );
    });

    it('tell a visitor what is wrong in plain words', async () => {
      const { read } = await newService();
      const answers = await Promise.all([
        read('charts/1/ranking', { rules: 'mine' }),
        read('charts/1/ranking', { after: '1;2' }),
        read('charts', { search: 'x'.repeat(201) }),
        read('event-ranking'),
        read('scores/none'),
        read('players/%00'),
      ]);
      expect(answers.map(({ message }) => message)).toEqual([
        'The rule sets are iidx, lr2, beatoraja.',
        'There is no such page.',
        'That is longer than 200 characters.',
        'The address lacks a name or a search.',
        'There is no such score.',
        'There is no such player.',
      ]);
    });

    it('hold the public to its rate, which costs a cabinet nothing', async () => {
      holdTheClock();
      const { ask, read } = await newService({ rates: { cabinet: 5, address: 2 } });
      const answers = await Promise.all([
        read('overview'),
        read('overview'),
        read('overview'),
        ask('GET', 'cabinet'),
      ]);
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429]);
      expect(answers[3].status).toBe(200);
    });
  });

  describe('a profile', () => {
    const [CARD, NEW_CARD] = ['E004010000000001', 'E004010000000002'];
    const ann = { name: 'ANN', options: { greenNumber: 280 } };
    const owner = (store, task) => doOwnerTask(store, task, new AbortController().signal);

    async function withAnn() {
      const service = await newService();
      await service.ask('PUT', 'players/id-ANN/card', { ...ann, card: CARD, pin: '8090' });
      const right = await service.newToken('right');
      const signIn = (card = CARD, pin = '8090') =>
        service.ask('POST', `cards/${card}/sign-in`, { pin }, right);
      return { ...service, right, signIn };
    }

    it('is out of reach of a cabinet where she has not signed in', async () => {
      const { ask, submit, right, signIn } = await withAnn();
      const attempts = async () => [
        await ask('PUT', 'players/id-ANN', { name: 'EVE' }, right),
        await submit(song, 1, 'ANN', { as: right }),
        await ask('PUT', 'players/id-ANN/card', { name: 'MAL', card: CARD, pin: '0000' }, right),
      ];
      await signIn(CARD, '1111');
      expect(await attempts()).toMatchObject(Array(3).fill({ status: 403, error: 'failure' }));
      expect((await signIn()).player).toMatchObject(ann);

      expect((await attempts()).map(({ status }) => status)).toEqual([200, 201, 403]);
      expect((await signIn()).player.name).toBe('EVE');
    });

    it('with no card is renamed by the scores of its own cabinet alone', async () => {
      const { read, submit, newToken } = await newService();
      await submit(song, 1, 'BO');
      const player = { id: 'id-BO', name: 'BOB' };
      expect((await submit(song, 1, 'BO', { player, as: await newToken('right') })).status).toBe(
        403,
      );
      await submit(song, 1, 'BO', { player });
      expect((await read(`charts/${song.sha256}/ranking`, { search: 'bob' })).rows).toMatchObject([
        { name: 'BOB' },
      ]);
    });

    it("is not a guest's, who plays anywhere under the one name", async () => {
      const { ask, submit, newToken } = await newService();
      const player = { id: 'guest:CY', name: 'CY' };
      const answers = [
        await submit(song, 1, 'CY', { player }),
        await submit(song, 1, 'CY', { player, as: await newToken('right') }),
        await submit(song, 1, 'CY', { player: { ...player, name: 'EVE' } }),
        await ask('PUT', 'players/guest:CY', { name: 'EVE' }),
      ];
      expect(answers.map(({ status }) => status)).toEqual([201, 201, 400, 400]);
    });

    it('gets a new card from its own cabinet or the owner, and each change is logged', async () => {
      const { store, ask, right, signIn } = await withAnn();
      const [{ pin }] = await owner(store, {
        kind: 'give-card',
        playerId: 'id-ANN',
        card: NEW_CARD.toLowerCase(),
      });
      expect([(await signIn()).error, (await signIn(NEW_CARD, pin)).status]).toEqual([
        'retired-card',
        200,
      ]);

      await owner(store, { kind: 'allow', playerId: 'id-ANN', cabinet: 'right' });
      await ask('PUT', 'players/id-ANN/card', { name: 'ANNA', card: NEW_CARD, pin: '1234' }, right);
      const log = await owner(store, { kind: 'list-changes', playerId: 'id-ANN' });
      expect(log.map(({ cabinet, change }) => `${cabinet}: ${change}`)).toEqual([
        'left: made',
        'left: card given',
        'null: card replaced',
        'right: first sign-in',
        'null: at home on "right"',
        'right: renamed from "ANN" to "ANNA"',
        'right: options changed',
        'right: PIN replaced',
      ]);
      await expect(
        owner(store, { kind: 'allow', playerId: 'ANN', cabinet: 'right' }),
      ).rejects.toThrow('No profile');
    });

    it("keeps its card if the new one is another's", async () => {
      const { ask, signIn } = await withAnn();
      await ask('PUT', 'players/bo/card', { name: 'BO', card: NEW_CARD, pin: '1234' });
      const taking = await ask('PUT', 'players/id-ANN/card', {
        ...ann,
        card: NEW_CARD,
        pin: '1234',
      });
      expect([taking.error, (await signIn()).status]).toEqual(['card-taken', 200]);
    });
  });
});

it('ends a job that takes too long, and turns jobs away once the queue is full', async () => {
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
