// The versions of scores.db. One that has been released never changes.
import type { DatabaseSync } from 'node:sqlite';
import type { ChartFormat } from '../../../app/rules/parsing/parse-chart.ts';
import { CARDS_SCHEMA } from '../../records/records-schema.ts';
import { describeChart, type Description } from './chart-description.ts';
import { keyOf } from './key-of.ts';
import { secondSchema } from './schema.ts';
import { RANKINGS_FROM_SCORES } from './sum-up.ts';

const FIRST_SCHEMA = `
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

const SECOND_SCHEMA = secondSchema({
  text: 'TEXT',
  integer: 'INTEGER',
  bytes: 'BLOB',
  table: 'STRICT',
  slimTable: 'STRICT, WITHOUT ROWID',
});

const TO_SECOND = `
  DROP INDEX bests_by_chart;
  DROP TABLE event_bests;
  DROP TABLE event_totals;
  DROP TABLE played_charts;
  DROP TABLE events;
  ALTER TABLE players RENAME TO old_players;
  ALTER TABLE charts RENAME TO old_charts;
  ALTER TABLE scores RENAME TO old_scores;
  ${SECOND_SCHEMA}

  INSERT INTO players SELECT id, name, key_of(name), options FROM old_players;
  INSERT INTO chart_files SELECT sha256, format, bytes FROM old_charts;
  WITH described AS MATERIALIZED (
    SELECT sha256, description_of(format, bytes, title, artist) AS json FROM old_charts
  )
  INSERT INTO charts
  SELECT sha256, json ->> 'md5', json ->> 'title', json ->> 'artist', json ->> 'level',
    json ->> 'titleKey', json ->> 'searchText'
  FROM described;
  INSERT INTO scores
  SELECT number, s.id, cabinet, player_id, coalesce(name, '?'), sha256, rules, event, played_at_ms,
    lamp, ex_score
  FROM old_scores s LEFT JOIN old_players p ON p.id = player_id;

  -- Sign-ins were not stored, so a player's cabinets are those that have sent scores.
  INSERT INTO player_cabinets
  SELECT player_id, cabinet, min(number) = min(min(number)) OVER (PARTITION BY player_id)
  FROM scores WHERE player_id NOT GLOB 'guest:*' GROUP BY player_id, cabinet;

  DROP TABLE old_players;
  DROP TABLE old_charts;
  DROP TABLE old_scores;
  ${RANKINGS_FROM_SCORES}
`;

export const SQLITE_MIGRATIONS = [FIRST_SCHEMA + CARDS_SCHEMA, TO_SECOND];

/** Gives a connection the functions that the migrations call. */
export function addMigrationFunctions(db: DatabaseSync): void {
  db.function('key_of', { deterministic: true }, (text) => keyOf(String(text ?? '')));
  db.function('description_of', (format, bytes, title, artist) => {
    const file = { format: format as ChartFormat, bytes: bytes as Uint8Array };
    try {
      return JSON.stringify(describeChart(file));
    } catch {
      return JSON.stringify(asStored(String(title), String(artist)));
    }
  });
}

/** For a chart that an earlier parser took, and this one refuses. */
function asStored(title: string, artist: string): Description {
  const [titleKey, searchText] = [keyOf(title), keyOf(`${title} ${artist}`)];
  return { md5: '', title, artist, level: 0, titleKey, searchText };
}
