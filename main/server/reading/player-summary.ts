// A player's page. Its cost grows with that player's scores, and with nobody else's.
import { sql } from 'kysely';
import type { LevelLamps, PlayerSummary, ProgressDay } from '../../../app/net/scores/rankings.ts';
import { CLEAR_LAMPS, type ClearLamp } from '../../../app/rules/play/best.ts';
import { RULE_SET_NAMES, type RuleSetName } from '../../../app/rules/rule-sets/play-rules.ts';
import { keyOf } from '../store/key-of.ts';
import type { Db } from '../store/tables.ts';
import { placeOf } from '../store/tallies.ts';
import { namedOf } from './score-lists.ts';

const DAY_MS = 86_400_000;
const MOST_EVENTS = 20;

interface Subject {
  readonly playerId: string;
  readonly rules: RuleSetName;
}

/** Without rules, under those that the player has played most charts in. */
export async function summaryOf(
  db: Db,
  playerId: string,
  asked?: RuleSetName,
): Promise<PlayerSummary> {
  const player = await namedOf(db, playerId);
  const played = await db
    .selectFrom('bests')
    .select('rules')
    .where('playerId', '=', playerId)
    .groupBy('rules')
    .orderBy(sql`count(*)`, 'desc')
    .orderBy('rules')
    .execute();
  const subject = { playerId, rules: asked ?? played[0]?.rules ?? 'iidx' };
  return {
    ...player,
    rules: subject.rules,
    ruleSets: RULE_SET_NAMES.filter((name) => played.some(({ rules }) => rules === name)),
    tables: await lampsOf(db, subject),
    progress: await progressOf(db, subject),
    events: await eventsOf(db, subject),
  };
}

async function lampsOf(db: Db, subject: Subject): Promise<PlayerSummary['tables']> {
  const bests = await db
    .selectFrom('bests')
    .innerJoin('charts', 'charts.sha256', 'bests.sha256')
    .select(['charts.sha256', 'md5', 'level', 'lamp'])
    .where((eb) => eb.and(subject))
    .orderBy('level')
    .execute();
  const listed = await db
    .selectFrom('tableCharts')
    .selectAll()
    .orderBy('tableName')
    .orderBy('levelIndex')
    .execute();

  const lampByHash = new Map(
    bests.flatMap(({ sha256, md5, lamp }) => [
      [sha256, lamp],
      [md5, lamp],
    ]),
  );
  const tables = [...Map.groupBy(listed, ({ tableName }) => tableName)]
    .filter(([, charts]) => charts.some(({ hash }) => lampByHash.has(hash)))
    .map(([name, charts]) => ({
      name,
      levels: byLevel(
        charts.map(({ level, hash }) => ({ level, lamp: lampByHash.get(hash) ?? 0 })),
      ),
    }));
  const own = bests.map(({ level, lamp }) => ({ level: String(level || '?'), lamp }));
  return [...tables, { name: null, levels: byLevel(own) }];
}

function byLevel(charts: readonly { level: string; lamp: number }[]): LevelLamps[] {
  return [...Map.groupBy(charts, ({ level }) => level)].map(([level, group]) => ({
    level,
    counts: CLEAR_LAMPS.map((_, place) => group.filter(({ lamp }) => lamp === place).length),
  }));
}

async function progressOf(db: Db, subject: Subject): Promise<ProgressDay[]> {
  const firstDayOf = (least: ClearLamp): ReturnType<typeof sql<number | null>> =>
    sql`min(CASE WHEN lamp >= ${sql.lit(CLEAR_LAMPS.indexOf(least))} THEN played_at_ms END) / ${sql.lit(DAY_MS)}`;
  const charts = await db
    .selectFrom('scores')
    .select([
      firstDayOf('no-play').as('played'),
      firstDayOf('easy').as('cleared'),
      firstDayOf('hard').as('hardCleared'),
    ])
    .where((eb) => eb.and(subject))
    .groupBy('sha256')
    .execute();

  const counts = { played: 0, cleared: 0, hardCleared: 0 };
  const firsts = (['played', 'cleared', 'hardCleared'] as const).flatMap((step) =>
    charts.flatMap(({ [step]: day }) => (day === null ? [] : [{ step, dayMs: day * DAY_MS }])),
  );
  const days = new Map<number, ProgressDay>();
  for (const { step, dayMs } of firsts.sort((a, b) => a.dayMs - b.dayMs)) {
    counts[step]++;
    days.set(dayMs, { dayMs, ...counts });
  }
  return [...days.values()];
}

async function eventsOf(db: Db, { playerId, rules }: Subject): Promise<PlayerSummary['events']> {
  // An event ranks names, so the player's standing there may be in the hands of a namesake.
  const entries = await db
    .selectFrom('scores')
    .select(['event', 'name'])
    .where((eb) => eb.and({ playerId, rules }))
    .where('event', 'is not', null)
    .groupBy(['event', 'name'])
    .orderBy(sql`max(played_at_ms)`, 'desc')
    .limit(MOST_EVENTS)
    .execute();

  const places = new Map<string, number>();
  for (const { event, name } of entries) {
    const standing = await db
      .selectFrom('events')
      .innerJoin('rankings', 'eventKey', 'key')
      .innerJoin('standings', 'rankingId', 'rankings.id')
      .select(['events.name', 'rankingId', 'exScore'])
      .where((eb) => eb.and({ key: keyOf(event ?? ''), sha256: '', rules, entrant: name }))
      .executeTakeFirst();
    if (standing)
      places.set(standing.name, await placeOf(db, standing.rankingId, standing.exScore));
  }
  return Array.from(places, ([event, place]) => ({ event, place }));
}
