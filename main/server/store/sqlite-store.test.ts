import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { openSqliteStore } from './sqlite-store.ts';

it('names a full disk, on which SQLite has rolled back by itself, and writes on', async () => {
  await using store = openSqliteStore(':memory:');
  await sql`PRAGMA max_page_count = 1`.execute(store.db);
  const keep = (bytes: number) =>
    store.write((db) =>
      db
        .insertInto('replays')
        .values({ number: 1, deflated: Buffer.alloc(bytes) })
        .execute(),
    );
  await expect(keep(2 ** 20)).rejects.toThrow('disk is full');
  await keep(1);
});
