import { subtle } from 'node:crypto';
import type { DatabaseSync } from 'node:sqlite';
import { Hono } from 'hono';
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
import { checkCard, registerCard, savePlayer, signIn } from './players.ts';
import { chartFileOf, hasScore, keepChart, keepScore } from './scores.ts';
import type { Verifier } from './verifier.ts';

export const BODY_BYTES = {
  small: 16 * 2 ** 10,
  score: 2 * 2 ** 20,
  chart: CHART_LIMITS.fileBytes,
};

const formatSchema = z.enum(['bms', 'bmson']);

export interface CabinetRoutePorts {
  readonly db: DatabaseSync;
  readonly verifier: Pick<Verifier, 'describe' | 'verify'>;
  readonly nowMs: () => number;
}

/** Each write may be repeated to no further effect. */
export function cabinetRoutes({ db, verifier, nowMs }: CabinetRoutePorts): Hono<Caller> {
  const routes = new Hono<Caller>();
  const small = cabinetsOnly(BODY_BYTES.small);

  routes.get('/cabinet', small, (context) => context.json({ name: context.var.cabinet }));

  routes.get('/cards/:card', small, (context) => {
    checkCard(db, checked(cardSchema, context.req.param('card'), 'card'));
    return context.json({});
  });

  routes.post('/cards/:card/sign-in', small, async (context) => {
    const card = checked(cardSchema, context.req.param('card'), 'card');
    const { pin } = await bodyOf(context, pinTrySchema);
    return context.json(await signIn(db, card, pin, nowMs()));
  });

  routes.put('/players/:id', small, async (context) => {
    const id = checked(idSchema, context.req.param('id'), 'id');
    savePlayer(db, toPlayerProfile({ id, ...(await bodyOf(context, profileSchema)) }));
    return context.json({});
  });

  routes.put('/players/:id/card', small, async (context) => {
    const id = checked(idSchema, context.req.param('id'), 'id');
    const { card, pin, ...profile } = await bodyOf(context, newCardSchema);
    registerCard(db, card, toPlayerProfile({ id, ...profile }), await hashPin(pin));
    return context.json({});
  });

  routes.put('/charts/:sha256', cabinetsOnly(BODY_BYTES.chart), async (context) => {
    const sha256 = checked(sha256Schema, context.req.param('sha256'), 'sha256');
    const format = checked(formatSchema, context.req.query('format'), 'format');
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    if (Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex') !== sha256) {
      throw new Refusal('bad-request', 'The body has another SHA-256.');
    }
    keepChart(db, { sha256, format, bytes, ...(await verifier.describe({ format, bytes })) });
    return context.json({});
  });

  routes.put('/scores/:id', cabinetsOnly(BODY_BYTES.score), async (context) => {
    const id = checked(idSchema, context.req.param('id'), 'id');
    const { replay, ...submission } = await bodyOf(context, submissionSchema);
    if (hasScore(db, id)) return context.json({ isNew: false });

    const file = chartFileOf(db, replay.setup.chart.sha256);
    if (!file) throw new Refusal('unknown-chart', 'Send the chart first.');

    const verified = await verifier.verify(file, replay);
    const isNew = keepScore(db, {
      ...submission,
      ...verified,
      id,
      cabinet: context.var.cabinet ?? '',
    });
    return context.json({ isNew }, isNew ? 201 : 200);
  });

  return routes;
}
