import { subtle } from 'node:crypto';
import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { toPlayerProfile } from '../../app/model/players/player.ts';
import {
  cardSchema,
  idSchema,
  newCardSchema,
  pinTrySchema,
  profileSchema,
  Refusal,
  submissionSchema,
} from '../../app/net/scores/api.ts';
import { CHART_LIMITS } from '../../app/rules/chart/limits.ts';
import { sha256Schema } from '../../app/rules/play/best.ts';
import { hashPin } from '../records/pins.ts';
import { bodyOf, cabinetsOnly, checked, type Caller } from './guards.ts';
import { checkAllowed, type Actor } from './players/access.ts';
import { checkCard, registerCard, signIn } from './players/cards.ts';
import { savePlayer } from './players/players.ts';
import { chartFileOf, hasScore, keepChart, keepScore } from './scores.ts';
import type { Store } from './store/store.ts';
import type { Verifier } from './verifier.ts';

export const BODY_BYTES = {
  small: 16 * 2 ** 10,
  score: 2 * 2 ** 20,
  chart: CHART_LIMITS.fileBytes,
};

const formatSchema = z.enum(['bms', 'bmson']);

export interface CabinetRoutePorts {
  readonly store: Store;
  readonly verifier: Pick<Verifier, 'describe' | 'verify'>;
  readonly nowMs: () => number;
}

/** Each write may be repeated to no further effect. */
export function cabinetRoutes({ store, verifier, nowMs }: CabinetRoutePorts): Hono<Caller> {
  const routes = new Hono<Caller>();
  const small = cabinetsOnly(BODY_BYTES.small);
  const actorOf = (context: Context<Caller>): Actor => ({
    cabinet: context.var.cabinet ?? '',
    atMs: nowMs(),
  });

  routes.get('/cabinet', small, (context) => context.json({ name: context.var.cabinet }));

  routes.get('/cards/:card', small, async (context) => {
    await checkCard(store.db, checked(cardSchema, context.req.param('card'), 'card'));
    return context.json({});
  });

  routes.post('/cards/:card/sign-in', small, async (context) => {
    const card = checked(cardSchema, context.req.param('card'), 'card');
    const { pin } = await bodyOf(context, pinTrySchema);
    return context.json(await signIn(store, actorOf(context), card, pin));
  });

  routes.put('/players/:id', small, async (context) => {
    const id = checked(idSchema, context.req.param('id'), 'id');
    const player = toPlayerProfile({ id, ...(await bodyOf(context, profileSchema)) });
    await store.write((db) => savePlayer(db, actorOf(context), player));
    return context.json({});
  });

  routes.put('/players/:id/card', small, async (context) => {
    const id = checked(idSchema, context.req.param('id'), 'id');
    const { card, pin, ...profile } = await bodyOf(context, newCardSchema);
    const [player, pinHash] = [toPlayerProfile({ id, ...profile }), await hashPin(pin)];
    await store.write((db) => registerCard(db, actorOf(context), player, { card, pinHash }));
    return context.json({});
  });

  routes.put('/charts/:sha256', cabinetsOnly(BODY_BYTES.chart), async (context) => {
    const sha256 = checked(sha256Schema, context.req.param('sha256'), 'sha256');
    const format = checked(formatSchema, context.req.query('format'), 'format');
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    if (Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex') !== sha256) {
      throw new Refusal('bad-request', 'The body has another SHA-256.');
    }
    const description = await verifier.describe({ format, bytes });
    await store.write((db) => keepChart(db, sha256, { format, bytes }, description));
    return context.json({});
  });

  routes.put('/scores/:id', cabinetsOnly(BODY_BYTES.score), async (context) => {
    const id = checked(idSchema, context.req.param('id'), 'id');
    const { replay, ...submission } = await bodyOf(context, submissionSchema);
    if (await hasScore(store.db, id)) return context.json({ isNew: false });
    // A score that is not allowed comes again and again, and must not cost a verification.
    await checkAllowed(store.db, actorOf(context), submission.player.id);

    const file = await chartFileOf(store.db, replay.setup.chart.sha256);
    if (!file) throw new Refusal('unknown-chart', 'Send the chart first.');

    const score = { ...submission, ...(await verifier.verify(file, replay)), id };
    const isNew = await store.write((db) => keepScore(db, actorOf(context), score));
    return context.json({ isNew }, isNew ? 201 : 200);
  });

  return routes;
}
