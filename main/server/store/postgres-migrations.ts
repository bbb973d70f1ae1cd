// The versions of a PostgreSQL database. One that has been released never changes.
import { sql } from 'kysely';
import { secondSchema } from './schema.ts';
import type { Db } from './tables.ts';

/** It sorts by bytes, as SQLite does, whatever the database's language. */
const TEXT = 'text COLLATE "C"';

/** The tables that scores.db has at version 2, and two that SQLite has no need of. */
const FIRST_SCHEMA = `
  CREATE TABLE vblank_version (version integer NOT NULL);
  INSERT INTO vblank_version VALUES (0);
  CREATE UNLOGGED TABLE rates (key text PRIMARY KEY, points integer NOT NULL, expire bigint);

  CREATE TABLE tokens (name ${TEXT} PRIMARY KEY, hash ${TEXT} UNIQUE, made_at_ms bigint NOT NULL);
  CREATE TABLE cards (
    id ${TEXT} PRIMARY KEY,
    profile_id ${TEXT} NOT NULL UNIQUE,
    pin_hash text NOT NULL,
    wrong_pins bigint NOT NULL,
    tried_at_ms bigint NOT NULL
  );
  CREATE TABLE retired_cards (id ${TEXT} PRIMARY KEY);
  CREATE TABLE replays (number bigint PRIMARY KEY, deflated bytea NOT NULL);
  CREATE TABLE bests (
    player_id ${TEXT} NOT NULL,
    sha256 ${TEXT} NOT NULL,
    rules ${TEXT} NOT NULL,
    lamp bigint NOT NULL,
    ex_score bigint NOT NULL,
    max_combo bigint NOT NULL,
    miss_count bigint,
    play_count bigint NOT NULL,
    number bigint NOT NULL,
    PRIMARY KEY (player_id, sha256, rules)
  );
  ${secondSchema({ text: TEXT, integer: 'bigint', bytes: 'bytea', table: '', slimTable: '' })}
`;

const MIGRATIONS = [FIRST_SCHEMA];

/** 0 for a database that has none of our tables. */
export async function postgresVersionOf(db: Db): Promise<number> {
  const found = await sql`
    SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'vblank_version'
  `.execute(db);
  if (found.rows.length === 0) return 0;

  const { rows } = await sql<{ version: number }>`SELECT version FROM vblank_version`.execute(db);
  return rows[0]?.version ?? 0;
}

export async function migratePostgres(db: Db): Promise<void> {
  const version = await postgresVersionOf(db);
  if (version > MIGRATIONS.length) throw new Error('it is from a newer Vblank');
  if (version === MIGRATIONS.length) return;

  for (const migration of MIGRATIONS.slice(version)) await sql.raw(migration).execute(db);
  await sql`UPDATE vblank_version SET version = ${MIGRATIONS.length}`.execute(db);
}
