import { inflateRawSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import {
  CARD,
  KEPT,
  layoutOf,
  PIN,
  PLAYED_AT_MS,
  writeDatabase,
} from '../database/released.fixture.ts';
import { checkCard, signIn } from './players.ts';
import { chartRankingOf, eventRankingOf, historyOf, overviewOf } from './rankings.ts';
import { openScores } from './scores-file.ts';
import { chartFileOf, hasScore } from './scores.ts';
import { cabinetOf, listTokens } from './tokens.ts';
import { VERIFIER_CALLS } from './verifier-jobs.ts';

function openVersion1() {
  const path = folderOf({})('scores.db');
  writeDatabase(path, new URL('fixtures/scores-v1.sql', import.meta.url));
  return openScores(path);
}

it('knows the tokens and cards in a scores.db of version 1', async () => {
  using db = openVersion1();

  expect(cabinetOf(db, '2DZR-YQWM-QV5Y-FY67')).toBe('left');
  expect(listTokens(db)).toEqual([
    { name: 'left', madeAtMs: 1e12, isRevoked: false },
    { name: 'right', madeAtMs: 1e12, isRevoked: true },
  ]);
  expect(await signIn(db, CARD, PIN, PLAYED_AT_MS)).toMatchObject({
    player: { id: 'ann', name: 'ANN', options: { greenNumber: 280 } },
    bests: [{ sha256: KEPT.sha256, lamp: 'full-combo', exScore: 12, maxCombo: 11, missCount: 0 }],
  });
  expect(() => checkCard(db, 'E004010000000009')).toThrow('moved to another card');
});

it('ranks its scores, and takes none of them again', () => {
  using db = openVersion1();
  const ann = { name: 'ANN', exScore: 12, lamp: 'full-combo' };
  const bob = { name: 'BOB', exScore: 12, lamp: 'assist-easy' };

  expect(overviewOf(db)).toMatchObject({
    events: ['Spring Cup'],
    charts: [{ rules: 'lr2' }, { rules: 'beatoraja', artist: 'Vblank' }],
    scores: [bob, ann],
  });
  expect(chartRankingOf(db, KEPT.sha256, 'beatoraja').rows).toMatchObject([ann]);
  expect(eventRankingOf(db, 'Spring Cup').rows).toMatchObject(
    Array(2).fill({ place: 1, exScore: 12, chartCount: 1 }),
  );
  expect(historyOf(db, 'guest:BOB', 9).scores).toMatchObject([{ playedAtMs: PLAYED_AT_MS }]);
  expect(hasScore(db, 'play-1')).toBe(true);
});

it('verifies its replays again, on its own copy of the chart', () => {
  using db = openVersion1();
  const file = chartFileOf(db, KEPT.sha256);
  const outcomes = db
    .prepare('SELECT deflated FROM replays ORDER BY number')
    .all()
    .map(({ deflated }) => JSON.parse(inflateRawSync(deflated).toString()))
    .map((replay) => VERIFIER_CALLS.verify(file, replay));
  expect(outcomes).toMatchObject([{ value: { maxCombo: 11 } }, { value: { maxCombo: 10 } }]);
});

it('gives it the tables of a new one', () => {
  using db = openVersion1();
  using blank = openScores(':memory:');
  expect(layoutOf(db)).toEqual(layoutOf(blank));
});
