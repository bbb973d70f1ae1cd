// Opens scores.db.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { CamelCasePlugin, Kysely, SqliteDialect, type SqliteDatabase } from 'kysely';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { english } from '../../../app/ui-text.ts';
import { localMinute } from '../../local-time.ts';
import { newestGoodCopy } from '../../sqlite/copies.ts';
import { causeOf, failureAt, isDamage } from '../../sqlite/failures.ts';
import { checkMigratable, DURABLE_WRITES, migrate } from '../../sqlite/migrate.ts';
import { checkNotLost } from '../../sqlite/rebuild.ts';
import { BUSY_TIMEOUT_MS } from '../../sqlite/sqlite-files.ts';
import { addMigrationFunctions, SQLITE_MIGRATIONS } from './sqlite-migrations.ts';
import type { Store } from './store.ts';
import type { Tables } from './tables.ts';

/** Throws `PATH: cause`, and leaves what it refuses as it was. */
export function openSqliteStore(path: string): Store {
  const file = openFile(path);
  const db = new Kysely<Tables>({
    dialect: new SqliteDialect({ database: forKysely(file) }),
    plugins: [new CamelCasePlugin()],
  });
  return {
    db,
    write: (work) => db.transaction().execute(work),
    limiterOf: (_, points) => new RateLimiterMemory({ points, duration: 1 }),
    async [Symbol.asyncDispose]() {
      // The one connection is free once the write in hand has ended.
      await db.connection().execute(() => {
        file.close();
        return Promise.resolve();
      });
    },
  };
}

function openFile(path: string): DatabaseSync {
  let file: DatabaseSync | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    checkNotLost(path);
    file = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS });
    checkMigratable(file, SQLITE_MIGRATIONS);
    file.exec(DURABLE_WRITES);
    addMigrationFunctions(file);
    migrate(file, SQLITE_MIGRATIONS);
    return file;
  } catch (error) {
    file?.close();
    throw failureAt(path, withRemedy(path, error));
  }
}

/** Names the copy that can take a damaged file's place. */
export function withRemedy(path: string, error: unknown): unknown {
  const copy = isDamage(error) && newestGoodCopy(path);
  if (!copy) return error;
  const remedy = `${copy.path} is a sound copy from ${localMinute(copy.madeAtMs)}`;
  return new Error(`${english(causeOf(error))}. ${remedy}`, { cause: error });
}

/** Kysely expects the interface of better-sqlite3. */
function forKysely(file: DatabaseSync): SqliteDatabase {
  const statements = new Map<string, StatementSync>();
  return {
    close: () => file.close(),
    // On a full disk SQLite has rolled back already, and to fail at it would hide the cause.
    get inTransaction() {
      return file.isTransaction;
    },
    prepare(asked) {
      // Only a transaction that takes its lock at once waits for another process's to end.
      const sql = asked === 'begin' ? 'BEGIN IMMEDIATE' : asked;
      const statement = statements.get(sql) ?? file.prepare(sql);
      statements.set(sql, statement);
      return {
        reader: statement.columns().length > 0,
        all: (values) => statement.all(...(values as SQLInputValue[])),
        run: (values) => statement.run(...(values as SQLInputValue[])),
        iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
      };
    },
  };
}
