import { Hono, type Context } from 'hono';
import { z, type ZodType } from 'zod';
import { Refusal } from '../../app/net/scores/api.ts';
import type { StudiedScore } from '../../app/net/scores/rankings.ts';
import { RULE_SET_NAMES } from '../../app/rules/rule-sets/play-rules.ts';
import { summaryOf } from './reading/player-summary.ts';
import { chartRankingOf, eventRankingOf } from './reading/rankings.ts';
import { rivalryOf } from './reading/rivalry.ts';
import { historyOf, overviewOf, scoreOf } from './reading/score-lists.ts';
import { findCharts, findEvents, findPlayers } from './reading/search.ts';
import type { Store } from './store/store.ts';
import type { Verifier } from './verifier.ts';

const LONGEST_TEXT = 200;

// A visitor reads these messages on the page.
const NO_PAGE = 'There is no such page.';
const text = z
  .string('The address lacks a name or a search.')
  .max(LONGEST_TEXT, `That is longer than ${LONGEST_TEXT} characters.`);
const rules = z.enum(RULE_SET_NAMES, `The rule sets are ${RULE_SET_NAMES.join(', ')}.`);
const count = z
  .string()
  .regex(/^\d{1,16}$/, NO_PAGE)
  .transform(Number);
const lastRow = z
  .string()
  .regex(/^\d{1,9}-\d{1,15}$/, NO_PAGE)
  .transform((pair) => {
    const [exScore = 0, number = 0] = pair.split('-').map(Number);
    return { exScore, number };
  });

const rankingQuery = z.object({ rules, after: lastRow, search: text, entrant: text }).partial();
const QUERIES = {
  search: z.object({ search: text.default(''), after: count.default(0) }),
  chart: rankingQuery.extend({ rules: rules.default('iidx') }),
  event: rankingQuery.extend({ event: text, chart: text.optional() }),
  summary: z.object({ rules: rules.optional() }),
  history: z.object({ before: count.optional() }),
  rivalry: z.object({ rules: rules.default('iidx'), after: count.default(0) }),
};

export interface PublicRoutePorts {
  readonly store: Store;
  /** Not the one that verifies, so that no visitor holds up a cabinet. */
  readonly student: Pick<Verifier, 'study'>;
}

/** These need no token, and give no card, PIN or option. */
export function publicRoutes({ store: { db }, student }: PublicRoutePorts): Hono {
  const routes = new Hono();

  routes.get('/overview', async (context) => context.json(await overviewOf(db)));

  const searches = { charts: findCharts, players: findPlayers, events: findEvents };
  for (const [name, find] of Object.entries(searches)) {
    routes.get(`/${name}`, async (context) => {
      const { search, after } = queryOf(context, QUERIES.search);
      return context.json(await find(db, search, after));
    });
  }

  routes.get('/charts/:sha256/ranking', async (context) => {
    const query = queryOf(context, QUERIES.chart);
    return context.json(await chartRankingOf(db, context.req.param('sha256'), query));
  });

  // In a path, an event that is named ".." would be a step up.
  routes.get('/event-ranking', async (context) => {
    const { event, ...query } = queryOf(context, QUERIES.event);
    return context.json(await eventRankingOf(db, event, query));
  });

  routes.get('/players/:id', async (context) => {
    const query = queryOf(context, QUERIES.summary);
    return context.json(await summaryOf(db, context.req.param('id'), query.rules));
  });

  routes.get('/players/:id/scores', async (context) => {
    const { before } = queryOf(context, QUERIES.history);
    return context.json(await historyOf(db, context.req.param('id'), before));
  });

  routes.get('/players/:id/rivals/:rivalId', async (context) => {
    const { id, rivalId } = context.req.param();
    const query = queryOf(context, QUERIES.rivalry);
    return context.json(await rivalryOf(db, [id, rivalId], query.rules, query.after));
  });

  routes.get('/scores/:number', async (context) => {
    const score = await scoreOf(db, count.catch(0).parse(context.req.param('number')));
    const { deflated, ...file } = await db
      .selectFrom(['replays', 'chartFiles'])
      .select(['deflated', 'format', 'bytes'])
      .where((eb) => eb.and({ number: score.number, sha256: score.sha256 }))
      .executeTakeFirstOrThrow();
    const studied: StudiedScore = { ...score, analysis: await student.study(file, deflated) };
    return context.json(studied);
  });

  return routes;
}

function queryOf<Query>(context: Context, schema: ZodType<Query>): Query {
  const parsed = schema.safeParse(context.req.query());
  if (parsed.success) return parsed.data;
  throw new Refusal('bad-request', parsed.error.issues[0]?.message ?? NO_PAGE);
}
