// Each query reads one stretch of an index, so its cost does not grow with the scores.
import { Refusal } from '../../../app/net/scores/api.ts';
import type {
  ChartRanking,
  EventRanking,
  RankedRow,
  Ranking,
} from '../../../app/net/scores/rankings.ts';
import { lampAt } from '../../../app/rules/play/best.ts';
import { RULE_SET_NAMES, type RuleSetName } from '../../../app/rules/rule-sets/play-rules.ts';
import { keyOf } from '../store/key-of.ts';
import type { Db, Tables } from '../store/tables.ts';
import { entrantCountOf, placeOf } from '../store/tallies.ts';
import { startsWith } from './search.ts';

const PAGE_ROWS = 100;
const FOUND_ROWS = 20;

export interface RankingQuery {
  /** Without it, the rule set that has the most players. */
  readonly rules?: RuleSetName;
  /** The last row of the page before. */
  readonly after?: Pick<RankedRow, 'exScore' | 'number'>;
  /** In place of a page, the rows whose name begins so. */
  readonly search?: string;
  /** In place of a page, the row of this player's id or, at an event, this name. */
  readonly entrant?: string;
}

type PlacedRow = RankedRow & Pick<Tables['standings'], 'lamp'>;
type Row = Omit<PlacedRow, 'place'>;

export async function chartRankingOf(
  db: Db,
  sha256: string,
  query: RankingQuery,
): Promise<ChartRanking> {
  const chart = await db
    .selectFrom('charts')
    .select(['sha256', 'title', 'artist'])
    .where('sha256', '=', sha256)
    .executeTakeFirst();
  if (!chart) throw new Refusal('not-found', 'Nobody has played this chart.');

  const ranking = await rankingOf(db, { sha256, eventKey: '' }, query);
  const rows = ranking.rows.map((row) => ({ ...row, lamp: lampAt(row.lamp) }));
  return { ...chart, ...ranking, rows };
}

/**
 * Of its totals, or of one chart as it was played there. An event that has no score yet has an empty
 * ranking, so that its screen can be put up early.
 */
export async function eventRankingOf(
  db: Db,
  event: string,
  { chart = '', ...query }: RankingQuery & { readonly chart?: string },
): Promise<EventRanking> {
  const eventKey = keyOf(event);
  const known = await db
    .selectFrom('events')
    .select('name')
    .where('key', '=', eventKey)
    .executeTakeFirst();
  const ranking = await rankingOf(db, { sha256: known ? chart : '', eventKey }, query);
  const rows = ranking.rows.map(({ place, playerId, name, exScore, chartCount, number }) => ({
    place,
    playerId,
    name,
    exScore,
    chartCount,
    number,
  }));
  return { event: known?.name ?? event, ...ranking, rows };
}

async function rankingOf(
  db: Db,
  subject: Pick<Tables['rankings'], 'sha256' | 'eventKey'>,
  query: RankingQuery,
): Promise<Ranking<PlacedRow>> {
  const stored = await db
    .selectFrom('rankings')
    .select(['id', 'rules'])
    .where((eb) => eb.and(subject))
    .orderBy('id')
    .execute();
  const ruleSets = RULE_SET_NAMES.filter((name) => stored.some(({ rules }) => rules === name));
  const candidates = await Promise.all(
    stored
      .filter(({ rules }) => rules === (query.rules ?? rules))
      .map(async (each) => ({ ...each, playerCount: await entrantCountOf(db, each.id) })),
  );
  const [chosen] = candidates.sort((a, b) => b.playerCount - a.playerCount);
  if (!chosen)
    return { rules: query.rules ?? 'iidx', ruleSets, playerCount: 0, rows: [], next: null };

  const { id, rules, playerCount } = chosen;
  const isPage = query.search === undefined && query.entrant === undefined;
  const part = isPage
    ? await pageOf(db, id, query)
    : { rows: await find(db, id, query), next: null };
  return { rules, ruleSets, playerCount, ...part };
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Kysely works it out.
function standingsOf(db: Db, rankingId: number) {
  return db
    .selectFrom('standings')
    .select(['playerId', 'name', 'exScore', 'chartCount', 'number', 'lamp'])
    .where('rankingId', '=', rankingId);
}

/** Of equal scores, the earlier comes first. */
async function pageOf(
  db: Db,
  rankingId: number,
  { after }: RankingQuery,
): Promise<Pick<Ranking<PlacedRow>, 'rows' | 'next'>> {
  const ordered = standingsOf(db, rankingId)
    .orderBy('exScore', 'desc')
    .orderBy('number')
    .limit(PAGE_ROWS + 1);
  const tied = after
    ? await ordered
        .where('exScore', '=', after.exScore)
        .where('number', '>', after.number)
        .execute()
    : [];
  const lower =
    tied.length > PAGE_ROWS
      ? []
      : await (after ? ordered.where('exScore', '<', after.exScore) : ordered).execute();

  // A tie that began on an earlier page says nothing of the place that follows it.
  const placed = async (rows: readonly Row[]): Promise<PlacedRow[]> =>
    rows[0] ? placedFrom(await placeOf(db, rankingId, rows[0].exScore), rows) : [];
  const found = [...(await placed(tied)), ...(await placed(lower))];
  const last = found.length > PAGE_ROWS ? found[PAGE_ROWS - 1] : undefined;
  return { rows: found.slice(0, PAGE_ROWS), next: last ? `${last.exScore}-${last.number}` : null };
}

/** Equal scores share a place. */
function placedFrom(first: number, rows: readonly Row[]): PlacedRow[] {
  let place = first;
  return rows.map((row, index) => {
    if (row.exScore !== rows[index - 1]?.exScore) place = first + index;
    return { ...row, place };
  });
}

async function find(
  db: Db,
  rankingId: number,
  { search = '', entrant }: RankingQuery,
): Promise<PlacedRow[]> {
  const all = standingsOf(db, rankingId);
  const matching =
    entrant === undefined
      ? all.where(startsWith('nameKey', search)).orderBy('nameKey').orderBy('entrant')
      : all.where('entrant', '=', entrant);
  const rows = await matching.limit(FOUND_ROWS).execute();
  return Promise.all(
    rows.map(async (row) => ({ ...row, place: await placeOf(db, rankingId, row.exScore) })),
  );
}
