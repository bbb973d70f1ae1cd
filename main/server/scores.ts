// Writes charts and verified scores.
import { sql } from 'kysely';
import type { Submission } from '../../app/net/scores/api.ts';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import type { Actor } from './players/access.ts';
import { notePlayer } from './players/players.ts';
import { rankScore } from './rank-score.ts';
import type { ChartFile, Description } from './store/chart-description.ts';
import type { Db, Tables } from './store/tables.ts';
import type { Verified } from './verifier-jobs.ts';

export type AcceptedScore = Verified & Omit<Submission, 'replay'> & { readonly id: string };

export async function keepChart(
  db: Db,
  sha256: string,
  file: ChartFile,
  description: Description,
): Promise<void> {
  if (
    await db.selectFrom('charts').select('sha256').where('sha256', '=', sha256).executeTakeFirst()
  )
    return;
  await db
    .insertInto('charts')
    .values({ sha256, ...description })
    .execute();
  await db
    .insertInto('chartFiles')
    .values({ sha256, ...file })
    .execute();
}

export function chartFileOf(db: Db, sha256: string): Promise<ChartFile | undefined> {
  return db
    .selectFrom('chartFiles')
    .select(['format', 'bytes'])
    .where('sha256', '=', sha256)
    .executeTakeFirst();
}

export async function hasScore(db: Db, id: string): Promise<boolean> {
  return (
    (await db.selectFrom('scores').select('id').where('id', '=', id).executeTakeFirst()) !==
    undefined
  );
}

/** Gives false, and does nothing, if the id is there already. */
export async function keepScore(db: Db, actor: Actor, accepted: AcceptedScore): Promise<boolean> {
  const { id, player, sha256, rules, event, playedAtMs, exScore } = accepted;
  if (await hasScore(db, id)) return false;

  const currentName = await notePlayer(db, actor, player);
  const score = await db
    .insertInto('scores')
    .values({
      ...{ id, sha256, rules, event, playedAtMs, exScore },
      number: sql`(SELECT coalesce(max(number), 0) + 1 FROM scores)`,
      cabinet: actor.cabinet ?? '',
      playerId: player.id,
      name: player.name,
      lamp: CLEAR_LAMPS.indexOf(accepted.lamp),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await db
    .insertInto('replays')
    .values({ number: score.number, deflated: accepted.deflatedReplay })
    .execute();
  await keepBest(db, score, accepted);
  await rankScore(db, score, currentName);
  return true;
}

async function keepBest(
  db: Db,
  { playerId, sha256, rules, lamp, exScore, number }: Tables['scores'],
  { maxCombo, missCount }: Verified,
): Promise<void> {
  const key = { playerId, sha256, rules };
  const before = await db
    .selectFrom('bests')
    .selectAll()
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  const missCounts = [missCount, before?.missCount ?? null].filter((count) => count !== null);
  const best = {
    lamp: Math.max(lamp, before?.lamp ?? 0),
    exScore: Math.max(exScore, before?.exScore ?? 0),
    maxCombo: Math.max(maxCombo, before?.maxCombo ?? 0),
    missCount: missCounts.length > 0 ? Math.min(...missCounts) : null,
    playCount: (before?.playCount ?? 0) + 1,
    number: before && before.exScore >= exScore ? before.number : number,
  };
  await db
    .insertInto('bests')
    .values({ ...key, ...best })
    .onConflict((conflict) => conflict.columns(['playerId', 'sha256', 'rules']).doUpdateSet(best))
    .execute();
}
