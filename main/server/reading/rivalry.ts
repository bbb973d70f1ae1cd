import type { Rivalry } from '../../../app/net/scores/rankings.ts';
import { lampAt } from '../../../app/rules/play/best.ts';
import type { RuleSetName } from '../../../app/rules/rule-sets/play-rules.ts';
import type { Db } from '../store/tables.ts';
import { namedOf } from './score-lists.ts';
import { FOUND_ROWS, pagedAfter } from './search.ts';

/** Compares two players' bests on the charts that both have played. */
export async function rivalryOf(
  db: Db,
  [playerId, rivalId]: readonly [string, string],
  rules: RuleSetName,
  skipped: number,
): Promise<Rivalry> {
  const [player, rival] = [await namedOf(db, playerId), await namedOf(db, rivalId)];
  const shared = await db
    .selectFrom('bests as own')
    .innerJoin('bests as other', 'other.sha256', 'own.sha256')
    .innerJoin('charts', 'charts.sha256', 'own.sha256')
    .select(['charts.sha256', 'title', 'artist', 'own.number', 'own.exScore', 'own.lamp'])
    .select([
      'other.number as rivalNumber',
      'other.exScore as rivalScore',
      'other.lamp as rivalLamp',
    ])
    .where((eb) => eb.and({ 'own.playerId': playerId, 'own.rules': rules }))
    .where((eb) => eb.and({ 'other.playerId': rivalId, 'other.rules': rules }))
    .orderBy((eb) => eb('own.exScore', '-', eb.ref('other.exScore')))
    .orderBy('own.number')
    .execute();

  const countOf = (sign: number): number =>
    shared.filter(({ exScore, rivalScore }) => Math.sign(exScore - rivalScore) === sign).length;
  const rest = shared.slice(skipped);
  const charts = rest.slice(0, FOUND_ROWS).map(({ sha256, title, artist, ...row }) => ({
    ...{ sha256, title, artist },
    own: { number: row.number, exScore: row.exScore, lamp: lampAt(row.lamp) },
    rival: { number: row.rivalNumber, exScore: row.rivalScore, lamp: lampAt(row.rivalLamp) },
  }));
  const tally = { wins: countOf(1), draws: countOf(0), losses: countOf(-1) };
  return { player, rival, rules, ...tally, charts, ...pagedAfter(skipped, rest) };
}
