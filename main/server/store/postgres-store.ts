import { CamelCasePlugin, Kysely, PostgresDialect, sql, type KyselyPlugin } from 'kysely';
import pg from 'pg';
import { RateLimiterMemory, RateLimiterPostgres } from 'rate-limiter-flexible';
import { messageOf } from '../../../app/errors.ts';
import { migratePostgres, postgresVersionOf } from './postgres-migrations.ts';
import type { Store } from './store.ts';
import type { Db, Tables } from './tables.ts';
import { WITHOUT_NULS } from './without-nuls.ts';

/** "vblank" in ASCII. */
const WRITE_LOCK = 0x76_62_6c_61_6e_6b;

const POOL: pg.PoolConfig = {
  application_name: 'vblank',
  max: 10,
  keepAlive: true,
  connectionTimeoutMillis: 10_000,
  // A server that hangs in the middle of a write must not keep the others from theirs.
  idle_in_transaction_session_timeout: 10_000,
  // Under a database's stricter default, a write would not see what was written while it waited for the lock.
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, whatever its types say.
  onConnect: (client) => client.query("SET default_transaction_isolation = 'read committed'"),
};

/** Every count and time of ours fits a double. */
const TYPES = new pg.TypeOverrides();
TYPES.setTypeParser(pg.types.builtins.INT8, Number);
TYPES.setTypeParser(pg.types.builtins.NUMERIC, Number);

const PLUGINS: KyselyPlugin[] = [new CamelCasePlugin(), WITHOUT_NULS];

/** Throws `ADDRESS: cause`. Only if it `mayBeNew` does it make its tables in a database that has none. */
export async function openPostgresStore(url: string, mayBeNew: boolean): Promise<Store> {
  const pool = new pg.Pool({ ...POOL, connectionString: url, types: TYPES });
  // A lost connection fails the query that has it, and the pool makes another.
  const ignore = (): undefined => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), plugins: PLUGINS });
  const write = <Result>(work: (db: Db) => Promise<Result>): Promise<Result> =>
    db.transaction().execute(async (locked) => {
      await sql`SELECT pg_advisory_xact_lock(${WRITE_LOCK})`.execute(locked);
      return work(locked);
    });

  try {
    if (!mayBeNew && (await postgresVersionOf(db)) === 0) {
      throw new Error('no score server has run on this database. Start "vblank serve" first');
    }
    await write(migratePostgres);
  } catch (error) {
    await db.destroy();
    throw new Error(`${withoutSecrets(url)}: ${causeOf(error)}`, { cause: error });
  }

  return {
    db,
    write,
    limiterOf: (keyPrefix, points) =>
      new RateLimiterPostgres({
        ...{ keyPrefix, points, duration: 1, inMemoryBlockOnConsumed: points + 1 },
        ...{ storeClient: pool, storeType: 'pool', tableName: 'rates', tableCreated: true },
        insuranceLimiter: new RateLimiterMemory({ points, duration: 1 }),
      }),
    [Symbol.asyncDispose]: () => db.destroy(),
  };
}

function causeOf(error: unknown): string {
  const message = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  return message.includes('password must be a string')
    ? 'it asks for a password. Give that in PGPASSWORD'
    : message;
}

function withoutSecrets(url: string): string {
  const parts = URL.parse(url);
  return parts ? `${parts.protocol}//${parts.host}${parts.pathname}` : 'The database';
}
