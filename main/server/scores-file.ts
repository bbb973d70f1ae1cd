// Opens scores.db, which holds all that a score server knows.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { checkMigratable, DURABLE_WRITES, migrate } from '../sqlite/migrate.ts';
import { BUSY_TIMEOUT_MS } from '../sqlite/sqlite-files.ts';
import { CARDS_SCHEMA } from '../records/records-schema.ts';
import { fileError } from '../storage/text-file.ts';

const SCORES_SCHEMA = `
  CREATE TABLE tokens (
    name TEXT PRIMARY KEY,
    hash TEXT UNIQUE, -- null once it is revoked
    made_at_ms INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    options TEXT -- null for one who is known only by scores
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE retired_cards (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  CREATE TABLE charts (
    sha256 TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    artist TEXT NOT NULL,
    format TEXT NOT NULL,
    bytes BLOB NOT NULL
  ) STRICT;

  CREATE TABLE scores (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    cabinet TEXT NOT NULL,
    player_id TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    rules TEXT NOT NULL,
    event TEXT,
    played_at_ms INTEGER NOT NULL,
    lamp INTEGER NOT NULL,
    ex_score INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX scores_by_player ON scores (player_id, number);

  CREATE TABLE replays (number INTEGER PRIMARY KEY, deflated BLOB NOT NULL) STRICT;

  -- The rest sum up the scores as they are written, so that a ranking is the start of an index.
  CREATE TABLE bests (
    player_id TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    rules TEXT NOT NULL,
    lamp INTEGER NOT NULL,
    ex_score INTEGER NOT NULL,
    max_combo INTEGER NOT NULL,
    miss_count INTEGER,
    play_count INTEGER NOT NULL,
    number INTEGER NOT NULL, -- of the first score to reach ex_score
    PRIMARY KEY (player_id, sha256, rules)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX bests_by_chart ON bests (sha256, rules, ex_score DESC, number, lamp);

  CREATE TABLE event_bests (
    event TEXT NOT NULL,
    player_id TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    ex_score INTEGER NOT NULL,
    PRIMARY KEY (event, player_id, sha256)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE event_totals (
    event TEXT NOT NULL,
    player_id TEXT NOT NULL,
    ex_score INTEGER NOT NULL,
    chart_count INTEGER NOT NULL,
    PRIMARY KEY (event, player_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX totals_by_event ON event_totals (event, ex_score DESC);

  -- In these two, number is that of the latest score.
  CREATE TABLE played_charts (
    number INTEGER PRIMARY KEY,
    sha256 TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (sha256, rules)
  ) STRICT;
  CREATE TABLE events (number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;
`;

const MIGRATIONS = [SCORES_SCHEMA + CARDS_SCHEMA];

/** Throws `PATH: cause`, and leaves what it refuses as it was. */
export function openScores(path: string): DatabaseSync {
  let db: DatabaseSync | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    db = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS });
    checkMigratable(db, MIGRATIONS);
    db.exec(DURABLE_WRITES);
    migrate(db, MIGRATIONS);
    return db;
  } catch (error) {
    db?.close();
    throw fileError(path, error);
  }
}
