import { sql, type SqlBool } from 'kysely';
import { Refusal } from '../../../app/net/scores/api.ts';
import type { History, Named, Overview, PublicScore } from '../../../app/net/scores/rankings.ts';
import { lampAt, type ClearLamp } from '../../../app/rules/play/best.ts';
import type { Db } from '../store/tables.ts';
import { findEvents } from './search.ts';

const HISTORY_ROWS = 50;
const OVERVIEW_ROWS = 20;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Kysely works it out.
function scoresOf(db: Db) {
  // Left joins keep the scores first in the plan, so that their index gives the order.
  return db
    .selectFrom('scores')
    .leftJoin('players', 'players.id', 'playerId')
    .leftJoin('charts', 'charts.sha256', 'scores.sha256')
    .select(['number', 'playerId', 'players.name', 'scores.sha256', 'title', 'artist', 'rules'])
    .select(['event', 'playedAtMs', 'lamp', 'exScore'])
    .$narrowType<{ name: string; title: string; artist: string }>();
}

function withLamp<Row extends { lamp: number }>(row: Row): Omit<Row, 'lamp'> & { lamp: ClearLamp } {
  return { ...row, lamp: lampAt(row.lamp) };
}

export async function overviewOf(db: Db): Promise<Overview> {
  const charts = await db
    .selectFrom('rankings')
    .innerJoin('charts', 'charts.sha256', 'rankings.sha256')
    .select(['charts.sha256', 'title', 'artist', 'rules'])
    .where('eventKey', '=', '')
    .orderBy('latest', 'desc')
    .limit(OVERVIEW_ROWS)
    .execute();
  const scores = await scoresOf(db).orderBy('number', 'desc').limit(OVERVIEW_ROWS).execute();
  const { events } = await findEvents(db, '', 0);
  return { events: events.slice(0, OVERVIEW_ROWS), charts, scores: scores.map(withLamp) };
}

export async function namedOf(db: Db, playerId: string): Promise<Named> {
  const player = await db
    .selectFrom('players')
    .select('name')
    .where('id', '=', playerId)
    .executeTakeFirst();
  if (!player) throw new Refusal('not-found', 'There is no such player.');
  return { playerId, name: player.name };
}

/** By time of play, since a score may arrive days late. `before` is the number of one. */
export async function historyOf(db: Db, playerId: string, before = 0): Promise<History> {
  const player = await namedOf(db, playerId);
  const last = await db
    .selectFrom('scores')
    .select('playedAtMs')
    .where('number', '=', before)
    .executeTakeFirst();
  const all = scoresOf(db).where('playerId', '=', playerId);
  const older = last
    ? all.where(sql<SqlBool>`(played_at_ms, number) < (${last.playedAtMs}, ${before})`)
    : all;
  const found = await older
    .orderBy('playedAtMs', 'desc')
    .orderBy('number', 'desc')
    .limit(HISTORY_ROWS + 1)
    .execute();

  const scores = found.slice(0, HISTORY_ROWS).map(withLamp);
  const next = found.length > HISTORY_ROWS ? (scores.at(-1)?.number ?? null) : null;
  return { ...player, scores, next };
}

export async function scoreOf(db: Db, number: number): Promise<PublicScore> {
  const score = await scoresOf(db).where('number', '=', number).executeTakeFirst();
  if (!score) throw new Refusal('not-found', 'There is no such score.');
  return withLamp(score);
}
