// Brings the rankings up to date with one new score.
import { sql } from 'kysely';
import { keyOf } from './store/key-of.ts';
import type { Db, Tables } from './store/tables.ts';
import { tallyRise } from './store/tallies.ts';

type Score = Tables['scores'];
type Figures = Pick<Tables['standings'], 'exScore' | 'chartCount'>;

/** A chart ranks players. An event ranks names, as a cabinet does, whoever has played under them. */
export async function rankScore(db: Db, score: Score, playerName: string): Promise<void> {
  const { sha256, exScore, event, name } = score;
  const ifBetter = (before?: Figures): Figures | undefined =>
    before && before.exScore >= exScore ? undefined : { exScore, chartCount: 1 };

  const player = { entrant: score.playerId, name: playerName };
  await enter(db, score, { sha256, eventKey: '' }, player, ifBetter);

  const eventKey = keyOf(event ?? '');
  if (event === null || eventKey === '') return;
  await db
    .insertInto('events')
    .values({ key: eventKey, name: event, latest: score.number })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ latest: score.number }))
    .execute();

  const entrant = { entrant: name, name };
  const onChart = await enter(db, score, { sha256, eventKey }, entrant, ifBetter);
  await enter(
    db,
    score,
    { sha256: '', eventKey },
    entrant,
    (total) =>
      ifBetter(onChart) && {
        exScore: (total?.exScore ?? 0) + exScore - (onChart?.exScore ?? 0),
        chartCount: (total?.chartCount ?? 0) + (onChart ? 0 : 1),
      },
  );
}

/** Raises an entrant's figures in one ranking, if `raise` gives any. Gives those from before. */
async function enter(
  db: Db,
  { rules, number, playerId, lamp }: Score,
  subject: Pick<Tables['rankings'], 'sha256' | 'eventKey'>,
  { entrant, name }: Pick<Tables['standings'], 'entrant' | 'name'>,
  raise: (before?: Figures) => Figures | undefined,
): Promise<Figures | undefined> {
  const { id: rankingId } = await db
    .insertInto('rankings')
    .values({
      id: sql`(SELECT coalesce(max(id), 0) + 1 FROM rankings)`,
      ...subject,
      rules,
      latest: number,
    })
    .onConflict((conflict) =>
      conflict.columns(['sha256', 'eventKey', 'rules']).doUpdateSet({ latest: number }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();

  const key = { rankingId, entrant };
  const before = await db
    .selectFrom('standings')
    .select(['exScore', 'chartCount', 'lamp'])
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  if (before && lamp > before.lamp) {
    await db
      .updateTable('standings')
      .set({ lamp })
      .where((eb) => eb.and(key))
      .execute();
  }
  const raised = raise(before);
  if (!raised) return before;

  const standing = { ...raised, playerId, name, nameKey: keyOf(name), number };
  await db
    .insertInto('standings')
    .values({ ...key, ...standing, lamp })
    .onConflict((conflict) => conflict.columns(['rankingId', 'entrant']).doUpdateSet(standing))
    .execute();
  await tallyRise(db, rankingId, before?.exScore, raised.exScore);
  return before;
}
