// Counts a ranking's EX scores in buckets of 1, 32, 1024 and 32768. A place is then the sum of some
// hundred counts, however many players lie above it.
import { sql } from 'kysely';
import type { Db } from './tables.ts';

const BITS = 5;
export const SHIFTS = [0, BITS, 2 * BITS, 3 * BITS];
const LAST_SIBLING = 2 ** BITS - 1;
const LAST_BUCKET = 2 ** 31 - 1;

/** An entrant has risen to an EX score, from another or from none. */
export async function tallyRise(
  db: Db,
  rankingId: number,
  from: number | undefined,
  to: number,
): Promise<void> {
  const changes = SHIFTS.flatMap((shift) => {
    const arrival = { rankingId, shift, bucket: to >> shift, count: 1 };
    if (from === undefined) return [arrival];
    const departure = { ...arrival, bucket: from >> shift, count: -1 };
    return departure.bucket === arrival.bucket ? [] : [arrival, departure];
  });
  if (changes.length === 0) return;

  await db
    .insertInto('tallies')
    .values(changes)
    .onConflict((conflict) =>
      conflict
        .columns(['rankingId', 'shift', 'bucket'])
        .doUpdateSet({ count: sql`tallies.count + excluded.count` }),
    )
    .execute();
}

/** Equal scores share a place. */
export async function placeOf(db: Db, rankingId: number, exScore: number): Promise<number> {
  // What lies beyond a bucket's siblings is counted by the wider ones.
  const counts = SHIFTS.map((shift) => {
    const bucket = exScore >> shift;
    const last = shift === SHIFTS.at(-1) ? LAST_BUCKET : bucket | LAST_SIBLING;
    return sql`
      SELECT count FROM tallies
      WHERE ranking_id = ${rankingId} AND shift = ${shift} AND bucket > ${bucket} AND bucket <= ${last}`;
  });
  const { rows } = await sql<{ above: number | null }>`
    SELECT sum(count) AS above FROM (${sql.join(counts, sql` UNION ALL `)}) AS counts`.execute(db);
  return 1 + (rows[0]?.above ?? 0);
}

export async function entrantCountOf(db: Db, rankingId: number): Promise<number> {
  return (await placeOf(db, rankingId, -1)) - 1;
}
