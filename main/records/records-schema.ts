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
`;
