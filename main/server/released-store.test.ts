import { DatabaseSync } from 'node:sqlite';
import { expect, it } from 'vitest';
import { songOf } from '../../app/net/scores/submission.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import {
  CARD,
  KEPT,
  layoutOf,
  PIN,
  PLAYED_AT_MS,
  writeDatabase,
} from '../database/released.fixture.ts';
import { hasScore } from './scores.ts';
import { testService } from './service.fixture.ts';
import { openSqliteStore } from './store/sqlite-store.ts';
import { listTokens } from './tokens.ts';

const LEFT = '2DZR-YQWM-QV5Y-FY67';

function writeVersion1(more = '') {
  const path = folderOf({})('scores.db');
  writeDatabase(path, new URL('fixtures/scores-v1.sql', import.meta.url), (sql) => sql + more);
  return path;
}

const serveVersion1 = (more?: string) =>
  testService({ store: openSqliteStore(writeVersion1(more)), cabinet: 'new' });

it('knows the tokens and cards in a scores.db of version 1', async () => {
  const { db, ask } = await serveVersion1();

  expect(await ask('GET', 'cabinet', undefined, LEFT)).toMatchObject({ name: 'left' });
  expect(await listTokens(db)).toEqual([
    { name: 'left', madeAtMs: 1e12, isRevoked: false },
    { name: 'new', madeAtMs: 1e12, isRevoked: false },
    { name: 'right', madeAtMs: 1e12, isRevoked: true },
  ]);
  expect(await ask('POST', `cards/${CARD}/sign-in`, { pin: PIN })).toMatchObject({
    player: { id: 'ann', name: 'ANN', options: { greenNumber: 280 } },
    bests: [{ sha256: KEPT.sha256, lamp: 'full-combo', exScore: 12, maxCombo: 11, missCount: 0 }],
  });
  expect((await ask('GET', 'cards/E004010000000009')).error).toBe('retired-card');
});

it('leaves its players to the cabinets that have sent their scores, or else to the first that comes', async () => {
  const { ask } = await serveVersion1(`INSERT INTO players VALUES ('cy', 'CY', '{}');`);
  const statusOf = async (id: string, token?: string) =>
    (
      await ask(
        'PUT',
        `players/${id}/card`,
        { name: 'X', card: id === 'ann' ? CARD : 'A'.repeat(16), pin: PIN },
        token,
      )
    ).status;
  expect([await statusOf('ann'), await statusOf('ann', LEFT)]).toEqual([403, 200]);
  expect([await statusOf('cy'), await statusOf('cy', LEFT)]).toEqual([200, 403]);
});

it('ranks its scores, and takes none of them again', async () => {
  const { db, read } = await serveVersion1(
    `UPDATE scores SET event = 'SPRING CUP' WHERE number = 2;`,
  );
  const ann = { name: 'ANN', exScore: 12, lamp: 'full-combo' };
  const bob = { name: 'BOB', exScore: 12, lamp: 'assist-easy' };

  expect(await read('overview')).toMatchObject({
    events: ['Spring Cup'],
    charts: [{ rules: 'lr2' }, { rules: 'beatoraja', artist: 'Vblank', title: 'Kept [CHART 3]' }],
    scores: [bob, ann],
  });
  expect((await read(`charts/${KEPT.sha256}/ranking`, { rules: 'beatoraja' })).rows).toMatchObject([
    ann,
  ]);
  expect(await read('event-ranking', { event: 'Spring Cup', rules: 'lr2' })).toMatchObject({
    ruleSets: ['lr2', 'beatoraja'],
    rows: [{ place: 1, name: 'BOB', exScore: 12, chartCount: 1 }],
  });
  expect((await read('players/guest:BOB/scores', { before: 9 })).scores).toMatchObject([
    { playedAtMs: PLAYED_AT_MS },
  ]);
  expect(await hasScore(db, 'play-1')).toBe(true);
});

it('plays its replays again, on its own copy of the chart', async () => {
  const { read } = await serveVersion1();
  expect([await read('scores/1'), await read('scores/2')]).toMatchObject([
    { analysis: { maxCombo: 11 } },
    { analysis: { maxCombo: 10 } },
  ]);
});

it('mends its titles, and keeps that of a chart that it cannot read', async () => {
  const { sha256, text } = songOf('千年ノ理～幻想～\n#SUBTITLE (Night Mix)');
  const { db } = await serveVersion1(`
    INSERT INTO charts VALUES ('${sha256}', '千年ノ理 [CHART]', 'Us', 'bms', X'${Buffer.from(text).toString('hex')}');
    INSERT INTO charts VALUES ('0', 'Odd [CHART]', 'Us', 'bmson', X'00');`);
  expect(await db.selectFrom('charts').select('title').orderBy('title').execute()).toEqual(
    ['Kept [CHART 3]', 'Odd [CHART]', '千年ノ理～幻想～ (Night Mix) [CHART]'].map((title) => ({
      title,
    })),
  );
});

it('gives it the tables of a new one', async () => {
  const layouts = [];
  for (const path of [writeVersion1(), folderOf({})('scores.db')]) {
    await openSqliteStore(path)[Symbol.asyncDispose]();
    using db = new DatabaseSync(path);
    layouts.push(layoutOf(db));
  }
  expect(layouts[0]).toEqual(layouts[1]);
});
