// What a request has to pass before a route acts on it.
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ZodType } from 'zod';
import { Refusal } from '../../app/net/scores/api.ts';
import type { Store } from './store/store.ts';
import { cabinetOf } from './tokens.ts';

export interface Caller {
  Bindings: { readonly address: string };
  /** The name of the caller's token, if it has a good one. */
  Variables: { cabinet: string | null };
}

/** A venue's phones may all come from one address. */
export const REQUESTS_A_SECOND = { cabinet: 50, address: 200 };

/** Tells cabinets from the public, and holds each to its rate. */
export function identify(store: Store, rates: typeof REQUESTS_A_SECOND): MiddlewareHandler<Caller> {
  const cabinets = store.limiterOf('cabinet', rates.cabinet);
  const addresses = store.limiterOf('address', rates.address);

  return async (context, next) => {
    const token = /^Bearer (.+)$/i.exec(context.req.header('authorization') ?? '')?.[1];
    const cabinet = token === undefined ? null : await cabinetOf(store.db, token);
    context.set('cabinet', cabinet);

    const counted =
      cabinet === null ? addresses.consume(context.env.address) : cabinets.consume(cabinet);
    await counted.catch(() => {
      context.header('retry-after', '1');
      throw new Refusal('too-fast', 'There are too many requests.');
    });
    await next();
  };
}

/** The token is checked before any of the body is read. */
export function cabinetsOnly(maxSize: number): MiddlewareHandler<Caller> {
  const limitBody = bodyLimit({
    maxSize,
    onError: () => {
      throw new Refusal('too-large', `The body is over ${maxSize} bytes.`);
    },
  });
  return (context, next) => {
    if (context.var.cabinet !== null) return limitBody(context, next);
    throw new Refusal('bad-token', 'The score server does not know the token, or it is revoked.');
  };
}

export function checked<Value>(schema: ZodType<Value>, input: unknown, what: string): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  throw new Refusal(
    'bad-request',
    `${[what, ...(issue?.path ?? [])].join('.')}: ${issue?.message ?? ''}`,
  );
}

export async function bodyOf<Value>(context: Context, schema: ZodType<Value>): Promise<Value> {
  const json: unknown = await context.req.json().catch(() => {
    throw new Refusal('bad-request', 'The body is not JSON.');
  });
  return checked(schema, json, 'body');
}
