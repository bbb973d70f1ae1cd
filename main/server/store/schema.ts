// The tables of `tables.ts`. What has been released never changes: add a migration.

/** The words in which SQLite and PostgreSQL differ. */
export interface Dialect {
  readonly text: string;
  readonly integer: string;
  readonly bytes: string;
  /** End a table, and one whose rows are small enough to lie in its primary key. */
  readonly table: string;
  readonly slimTable: string;
}

/** What version 2 of scores.db has anew. */
export function secondSchema({ text, integer, bytes, table, slimTable }: Dialect): string {
  const [someText, someInteger] = [`${text} NOT NULL`, `${integer} NOT NULL`];
  return `
    CREATE TABLE identity (cert ${someText}, key ${someText}) ${table};

    CREATE TABLE players (
      id ${text} PRIMARY KEY,
      name ${someText},
      name_key ${someText},
      options ${text}
    ) ${slimTable};
    CREATE INDEX players_by_name ON players (name_key, id);

    CREATE TABLE player_cabinets (
      player_id ${someText},
      cabinet ${someText},
      is_home ${someInteger},
      PRIMARY KEY (player_id, cabinet)
    ) ${slimTable};

    CREATE TABLE player_changes (
      serial ${integer} PRIMARY KEY,
      at_ms ${someInteger},
      player_id ${someText},
      cabinet ${text},
      change ${someText}
    ) ${table};

    CREATE TABLE charts (
      sha256 ${text} PRIMARY KEY,
      md5 ${someText},
      title ${someText},
      artist ${someText},
      level ${someInteger},
      title_key ${someText},
      search_text ${someText}
    ) ${table};

    CREATE TABLE chart_files (
      sha256 ${text} PRIMARY KEY,
      format ${someText},
      bytes ${bytes} NOT NULL
    ) ${table};

    CREATE TABLE table_charts (
      table_name ${someText},
      level_index ${someInteger},
      level ${someText},
      hash ${someText},
      PRIMARY KEY (hash, table_name, level_index)
    ) ${slimTable};

    CREATE TABLE scores (
      number ${integer} PRIMARY KEY,
      id ${someText} UNIQUE,
      cabinet ${someText},
      player_id ${someText},
      name ${someText},
      sha256 ${someText},
      rules ${someText},
      event ${text},
      played_at_ms ${someInteger},
      lamp ${someInteger},
      ex_score ${someInteger}
    ) ${table};
    CREATE INDEX scores_by_time ON scores (player_id, played_at_ms, number);

    CREATE TABLE events (key ${text} PRIMARY KEY, name ${someText}, latest ${someInteger}) ${table};
    CREATE INDEX events_by_latest ON events (latest);

    CREATE TABLE rankings (
      id ${integer} PRIMARY KEY,
      sha256 ${someText},
      event_key ${someText},
      rules ${someText},
      latest ${someInteger},
      UNIQUE (sha256, event_key, rules)
    ) ${table};
    CREATE INDEX rankings_by_latest ON rankings (event_key, latest);

    CREATE TABLE standings (
      ranking_id ${someInteger},
      entrant ${someText},
      player_id ${someText},
      name ${someText},
      name_key ${someText},
      ex_score ${someInteger},
      chart_count ${someInteger},
      number ${someInteger},
      lamp ${someInteger},
      PRIMARY KEY (ranking_id, entrant)
    ) ${slimTable};
    -- It has all that a page shows, since to look each row up costs more as the table grows.
    CREATE INDEX standings_by_score
      ON standings (ranking_id, ex_score DESC, number, player_id, name, chart_count, lamp);
    CREATE INDEX standings_by_name ON standings (ranking_id, name_key, entrant);
    CREATE INDEX standings_by_player ON standings (player_id);

    CREATE TABLE tallies (
      ranking_id ${someInteger},
      shift ${someInteger},
      bucket ${someInteger},
      count ${someInteger},
      PRIMARY KEY (ranking_id, shift, bucket)
    ) ${slimTable};
  `;
}
