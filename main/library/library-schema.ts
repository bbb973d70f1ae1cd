/** The part of records.db that says what the library is made of. No scan could bring it back. */
export const KEPT_LIBRARY_SCHEMA = `
  CREATE TABLE added_folders (path TEXT PRIMARY KEY) STRICT;

  CREATE TABLE difficulty_tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    symbol TEXT NOT NULL,
    levels TEXT NOT NULL, -- JSON: their names, in order
    courses TEXT NOT NULL -- JSON
  ) STRICT;

  CREATE TABLE table_charts (
    table_id INTEGER NOT NULL REFERENCES difficulty_tables ON DELETE CASCADE,
    level TEXT NOT NULL,
    position INTEGER NOT NULL,
    md5 TEXT,
    sha256 TEXT,
    title TEXT NOT NULL,
    artist TEXT NOT NULL,
    PRIMARY KEY (table_id, level, position)
  ) STRICT, WITHOUT ROWID;
`;

/** Of records.db from version 3 on. */
export const TABLE_LINKS_SCHEMA = `
  CREATE TABLE table_links (
    table_id INTEGER NOT NULL REFERENCES difficulty_tables ON DELETE CASCADE,
    hash TEXT NOT NULL, -- the MD5, if the table gives one
    song_url TEXT,
    chart_url TEXT,
    parent_md5s TEXT NOT NULL, -- JSON
    may_be_local INTEGER NOT NULL,
    PRIMARY KEY (table_id, hash)
  ) STRICT, WITHOUT ROWID;
`;

/** Raise it with any change to INDEX_SCHEMA, or to what a scan makes of a chart. */
export const INDEX_VERSION = 5;

/** Of library.db, a cache of the song folders. Each copy of a chart has its own rows. */
export const INDEX_SCHEMA = `
  CREATE TABLE library.folders (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE, -- ends in a separator, so that a tree is one range of paths
    sound_count INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE library.files (
    id INTEGER PRIMARY KEY,
    folder_id INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    name TEXT NOT NULL,
    stamp TEXT, -- size and time; null if it must be tried again
    error TEXT,
    UNIQUE (folder_id, name)
  ) STRICT;
  CREATE INDEX library.failed_files ON files (folder_id) WHERE error IS NOT NULL;

  -- What shelves filter and sort by. The bulky rest is in details.
  CREATE TABLE library.charts (
    id INTEGER PRIMARY KEY REFERENCES files ON DELETE CASCADE,
    folder_id INTEGER NOT NULL,
    song_id INTEGER NOT NULL,
    sha256 TEXT NOT NULL,
    md5 TEXT NOT NULL,
    has_copies INTEGER NOT NULL DEFAULT 0,
    sides INTEGER NOT NULL,
    level REAL NOT NULL,
    bpm REAL NOT NULL,
    note_count INTEGER NOT NULL,
    untyped_count INTEGER NOT NULL, -- of long notes, which count twice as CN or HCN
    key_count INTEGER NOT NULL,
    title_key TEXT NOT NULL,
    artist_key TEXT NOT NULL,
    search_text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX library.charts_by_title ON charts (title_key, song_id, sides);
  CREATE INDEX library.charts_to_search
    ON charts (title_key, song_id, sides, level, bpm, artist_key, search_text);
  CREATE INDEX library.charts_by_song ON charts (song_id);
  CREATE INDEX library.charts_by_folder ON charts (folder_id, sides);
  CREATE INDEX library.charts_by_level ON charts (level, sides);
  CREATE INDEX library.charts_by_sha256 ON charts (sha256);
  CREATE INDEX library.charts_by_md5 ON charts (md5);
  CREATE INDEX library.copied_charts ON charts (sha256, folder_id) WHERE has_copies;

  CREATE TABLE library.details (
    id INTEGER PRIMARY KEY REFERENCES files ON DELETE CASCADE,
    json TEXT NOT NULL
  ) STRICT;

  CREATE TABLE library.loudness (sha256 TEXT PRIMARY KEY, lufs REAL NOT NULL) STRICT, WITHOUT ROWID;
`;
