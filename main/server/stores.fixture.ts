import { afterAll, beforeAll, describe, onTestFinished, vi } from 'vitest';
import { PostgresRig } from '../../e2e/rigs/postgres.ts';
import { testService } from './service.fixture.ts';
import { openPostgresStore } from './store/postgres-store.ts';
import { openSqliteStore } from './store/sqlite-store.ts';

/** Starts PostgreSQL for the tests of a file. Gives a function that makes an empty database. */
export function usePostgres() {
  let rig: PostgresRig;
  beforeAll(async () => void (rig = await PostgresRig.start()), 60_000);
  afterAll(() => rig.close(), 60_000);
  return () => rig.newDatabase();
}

/** Runs the same tests on each kind of store. */
export function onEachStore(define: (newService: typeof testService) => void) {
  const newDatabase = usePostgres();
  describe.each([
    ['SQLite', async () => openSqliteStore(':memory:')],
    ['PostgreSQL', async () => openPostgresStore(await newDatabase(), true)],
  ])('on %s', (_, open) =>
    define(async (options) => testService({ ...options, store: await open() })),
  );
}

/** So that a second's requests fall into one second, however slow the machine is. */
export function holdTheClock() {
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  onTestFinished(() => now.mockRestore());
}
