import { readFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { expect, it } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { blankRecords, CHART, NOON_MS, playOf } from '../records/records.fixture.ts';
import { recordsIn } from '../records/records.ts';
import { openDatabase } from './open-database.ts';
import { migrate } from './migrate.ts';
import { versionOf } from './sqlite-files.ts';

function openVersion1() {
  const pathOf = folderOf({});
  const sql = readFileSync(new URL('fixtures/records-v1.sql', import.meta.url), 'utf8');
  const file = new DatabaseSync(pathOf('records.db'));
  file.exec(`BEGIN; ${sql} COMMIT`);
  file.close();

  const { db, ...trouble } = openDatabase(pathOf(''));
  expect(trouble).toEqual({ cause: null, notices: [] });
  return db;
}

const layoutOf = (db) =>
  db
    .prepare(
      `SELECT t.name AS owner, c.* FROM main.sqlite_schema t
       LEFT JOIN pragma_table_info(t.name, 'main') c ORDER BY 1, 2`,
    )
    .all();

it('opens a records.db of version 1 whole', () => {
  using db = openVersion1();
  const records = recordsIn(db);
  const { lamp, exScore, maxCombo, missCount, ghost, replay } = playOf('play-1');

  expect(records.purse()).toEqual({ coins: 1, serviceCredits: 1 });
  expect(records.profiles()).toEqual([{ id: 'ann', name: 'アン', options: { lift: 30 } }]);
  expect(records.bestOf('ann', CHART)).toEqual({
    lamp,
    exScore,
    maxCombo,
    missCount,
    ghost,
    playCount: 1,
  });
  expect(records.pastPlays('ann', CHART.sha256, 9)).toMatchObject([{ lamp, exScore, replay }]);
  expect(records.ranking('event', 9)).toMatchObject([{ name: 'BOB', exScore }]);
  expect(records.books(NOON_MS)).toMatchObject({
    total: { coins: 2, serviceCredits: 1, credits: 1, plays: 2 },
    bySong: [{ title: CHART.title, plays: 2 }],
  });
  for (const table of ['course_bests', 'favourites', 'added_folders', 'table_charts']) {
    expect(db.prepare(`SELECT * FROM ${table}`).all(), table).toHaveLength(1);
  }
});

it('gives it the tables of a new one, and flushes each commit', () => {
  using db = openVersion1();
  expect(layoutOf(db)).toEqual(layoutOf(blankRecords().db));

  // No kill can show this: only a power cut loses what is not flushed.
  const FULL = 2;
  const modes = ['synchronous', 'journal_mode'].map((name) => db.prepare(`PRAGMA ${name}`).get());
  expect(modes).toEqual([{ synchronous: FULL }, { journal_mode: 'wal' }]);
});

it('runs the migrations that are due, all or none', () => {
  using db = new DatabaseSync(':memory:');
  const migrations = ['CREATE TABLE t (a)', 'INSERT INTO t VALUES (1)'];
  migrate(db, migrations.slice(0, 1));

  expect(() => migrate(db, [...migrations, 'nonsense'])).toThrow('syntax');
  expect(versionOf(db)).toBe(1);
  migrate(db, migrations);
  expect([versionOf(db), db.prepare('SELECT a FROM t').all()]).toEqual([2, [{ a: 1 }]]);
});
