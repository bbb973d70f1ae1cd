/** Of records.db, as first released. A hash is a chart's SHA-256 or, from LR2, its MD5. */
export const RECORDS_SCHEMA = `
  CREATE TABLE bests (
    profile_id TEXT NOT NULL,
    hash TEXT NOT NULL,
    lamp INTEGER NOT NULL,
    ex_score INTEGER NOT NULL,
    max_combo INTEGER NOT NULL,
    miss_count INTEGER,
    play_count INTEGER NOT NULL,
    last_played_ms INTEGER,
    ghost TEXT,
    PRIMARY KEY (profile_id, hash)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE course_bests (
    profile_id TEXT NOT NULL,
    hash TEXT NOT NULL,
    is_passed INTEGER NOT NULL,
    ex_score INTEGER NOT NULL,
    PRIMARY KEY (profile_id, hash)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE favourites (
    profile_id TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    PRIMARY KEY (profile_id, sha256)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE profiles (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    options TEXT NOT NULL
  ) STRICT;

  CREATE TABLE ledger (
    id TEXT PRIMARY KEY,
    at_ms INTEGER NOT NULL,
    kind TEXT NOT NULL,
    coins INTEGER NOT NULL,
    service_credits INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE plays (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    at_ms INTEGER NOT NULL,
    profile_id TEXT,
    name TEXT,
    board TEXT, -- null also once its ranking has been reset
    sha256 TEXT NOT NULL,
    lamp INTEGER NOT NULL,
    ex_score INTEGER NOT NULL,
    note_count INTEGER NOT NULL,
    max_combo INTEGER NOT NULL,
    miss_count INTEGER,
    replay TEXT
  ) STRICT;
  CREATE INDEX plays_by_profile ON plays (profile_id, sha256, at_ms) WHERE profile_id IS NOT NULL;

  -- The rest sum up the ledger and the plays as they are written, so that reading stays quick.
  CREATE TABLE played_charts (
    sha256 TEXT PRIMARY KEY,
    md5 TEXT NOT NULL,
    title TEXT NOT NULL,
    plays INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE hourly_tallies (
    date TEXT NOT NULL,
    hour INTEGER NOT NULL,
    coins INTEGER NOT NULL,
    service_credits INTEGER NOT NULL,
    credits INTEGER NOT NULL,
    plays INTEGER NOT NULL,
    PRIMARY KEY (date, hour)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE ranked_scores (
    board TEXT NOT NULL,
    name TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    ex_score INTEGER NOT NULL,
    PRIMARY KEY (board, name, sha256)
  ) STRICT, WITHOUT ROWID;
`;

/** Of records.db from version 2 on. A score server has the same table of cards. */
export const CARDS_SCHEMA = `
  CREATE TABLE cards (
    id TEXT PRIMARY KEY,
    profile_id TEXT NOT NULL UNIQUE,
    pin_hash TEXT NOT NULL,
    wrong_pins INTEGER NOT NULL,
    tried_at_ms INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
`;

export const OUTBOX_SCHEMA = `
  CREATE TABLE outbox (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL UNIQUE,
    json TEXT NOT NULL,
    sha256 TEXT,
    chart_path TEXT
  ) STRICT;
`;

/** Of records.db from version 4 on. `sortByRules` empties the two tables that are renamed here. */
export const SCORE_KINDS_SCHEMA = `
  ALTER TABLE bests RENAME TO unsorted_bests;
  ALTER TABLE course_bests RENAME TO unsorted_course_bests;

  CREATE TABLE bests (
    profile_id TEXT NOT NULL,
    rules TEXT NOT NULL,
    long_notes TEXT NOT NULL,
    hash TEXT NOT NULL,
    lamp INTEGER NOT NULL,
    ex_score INTEGER NOT NULL,
    max_combo INTEGER NOT NULL,
    miss_count INTEGER,
    play_count INTEGER NOT NULL,
    last_played_ms INTEGER,
    ghost TEXT,
    PRIMARY KEY (profile_id, rules, long_notes, hash)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE course_bests (
    profile_id TEXT NOT NULL,
    hash TEXT NOT NULL,
    rules TEXT NOT NULL,
    long_notes TEXT NOT NULL,
    terms TEXT NOT NULL, -- * where they are not known
    lane_order TEXT NOT NULL,
    lamp INTEGER NOT NULL,
    ex_score INTEGER NOT NULL,
    miss_count INTEGER,
    PRIMARY KEY (profile_id, hash, rules, long_notes, terms, lane_order)
  ) STRICT, WITHOUT ROWID;

  -- In these two, number is that of the play.
  CREATE TABLE play_kinds (
    number INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    long_notes TEXT NOT NULL,
    rate_percent INTEGER NOT NULL,
    is_assisted INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE play_timings (
    number INTEGER PRIMARY KEY,
    profile_id TEXT NOT NULL,
    tallies TEXT NOT NULL -- JSON
  ) STRICT;
`;

/** Of records.db from version 5 on. An event ranks each rule set apart, and shows a guest their bests. */
export const RANKED_RULES_SCHEMA = `
  DROP TABLE ranked_scores;
  CREATE TABLE ranked_scores (
    board TEXT NOT NULL,
    name TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    rules TEXT NOT NULL,
    ex_score INTEGER NOT NULL,
    PRIMARY KEY (board, name, sha256, rules)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO ranked_scores
  SELECT board, name, sha256, rules, max(ex_score) FROM plays JOIN play_kinds USING (number)
  WHERE board IS NOT NULL AND name IS NOT NULL GROUP BY 1, 2, 3, 4;

  CREATE INDEX plays_at_event ON plays (name, sha256) WHERE board = 'event';
`;
