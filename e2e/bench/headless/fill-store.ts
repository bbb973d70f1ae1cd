import { RANKINGS_FROM_SCORES } from '../../../main/server/store/sum-up.ts';

export const CHARTS = 5000;
/** These have half of the scores, so their rankings hold nearly every player. */
export const POPULAR_CHARTS = 10;
export const SCORES_A_PLAYER = 50;
export const EVENT = 'league';

/**
 * SQL for either database. More scores are more players on the same charts, so every ranking grows with
 * them. All text is as `key_of` would make it.
 */
export function fillingOf(scoreCount: number) {
  const upTo = (count: number) =>
    `WITH RECURSIVE numbers (n) AS (SELECT CAST(0 AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < ${count})`;
  const below = (limit: number, salt: number) =>
    `(n * n % 1000003 * ${salt} + n * 48271) % 2147483647 % ${limit}`;
  const players = scoreCount / SCORES_A_PLAYER;
  const player = `'p' || (n % ${players})`;
  const chart = `CASE WHEN n / ${players} % 2 = 0 THEN ${below(POPULAR_CHARTS, 7919)} ELSE ${below(CHARTS, 104729)} END`;
  return `
    ${upTo(CHARTS)} INSERT INTO charts
    SELECT 'c' || n, '', 'song ' || n, 'us', n % 12, 'song ' || n, 'song ' || n || ' us' FROM numbers;

    ${upTo(players)} INSERT INTO players SELECT ${player}, ${player}, ${player}, NULL FROM numbers;

    ${upTo(scoreCount)} INSERT INTO scores
    SELECT n + 1, 's' || n, '', ${player}, ${player}, 'c' || (${chart}), 'iidx',
      CASE WHEN n / ${players} % 5 = 0 THEN '${EVENT}' END, n, n % 8, ${below(3000, 15485863)}
    FROM numbers;

    INSERT INTO bests
    SELECT player_id, sha256, rules, max(lamp), max(ex_score), 0, NULL, count(*), min(number)
    FROM scores GROUP BY player_id, sha256, rules;
    ${RANKINGS_FROM_SCORES}`;
}
