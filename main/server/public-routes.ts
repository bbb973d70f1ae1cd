import type { DatabaseSync } from 'node:sqlite';
import { Hono } from 'hono';
import { z } from 'zod';
import { RULE_SET_NAMES } from '../../app/rules/rule-sets/play-rules.ts';
import { checked } from './guards.ts';
import { chartRankingOf, eventRankingOf, findCharts, historyOf, overviewOf } from './rankings.ts';

const rulesSchema = z.enum(RULE_SET_NAMES).default('iidx');
const beforeSchema = z.coerce.number().int().default(Number.MAX_SAFE_INTEGER);
const textSchema = z.string().max(200);

/** These need no token, and give no card, PIN or option. */
export function publicRoutes(db: DatabaseSync): Hono {
  const routes = new Hono();

  routes.get('/overview', (context) => context.json(overviewOf(db)));

  routes.get('/charts', (context) => {
    const text = checked(textSchema, context.req.query('search'), 'search');
    return context.json({ charts: findCharts(db, text) });
  });

  routes.get('/charts/:sha256/ranking', (context) => {
    const rules = checked(rulesSchema, context.req.query('rules'), 'rules');
    return context.json(chartRankingOf(db, context.req.param('sha256'), rules));
  });

  // In a path, an event that is named ".." would be a step up.
  routes.get('/event-ranking', (context) => {
    const event = checked(textSchema, context.req.query('event'), 'event');
    return context.json(eventRankingOf(db, event));
  });

  routes.get('/players/:id/scores', (context) => {
    const before = checked(beforeSchema, context.req.query('before'), 'before');
    return context.json(historyOf(db, context.req.param('id'), before));
  });

  return routes;
}
