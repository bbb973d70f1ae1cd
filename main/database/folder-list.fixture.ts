import type { DatabaseSync } from 'node:sqlite';

/** The least of a library that uses the index: a scan enters one folder, and `pathsOf` lists it. */
export function openFolderList(db: DatabaseSync) {
  return {
    scan: async () =>
      db.exec(`INSERT OR IGNORE INTO library.folders (path, sound_count) VALUES ('songs/', 0)`),
    pathsOf: () =>
      db
        .prepare('SELECT * FROM library.folders NOT INDEXED')
        .all()
        .map(({ path }) => path),
    close() {},
  };
}
