import { readFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { expect, it } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { KIND, blankRecords, CHART, NOON_MS, playOf } from '../records/records.fixture.ts';
import { recordsIn } from '../records/records.ts';
import { testService } from '../server/service.fixture.ts';
import { openDatabase } from './open-database.ts';
import { migrate } from '../sqlite/migrate.ts';
import { CARD, KEPT, layoutOf, PIN, PLAYED_AT_MS, writeDatabase } from './released.fixture.ts';
import { versionOf } from '../sqlite/sqlite-files.ts';

function openVersion(version: number) {
  const pathOf = folderOf({});
  writeDatabase(pathOf('records.db'), new URL(`fixtures/records-v${version}.sql`, import.meta.url));

  const { db, ...trouble } = openDatabase(pathOf(''));
  expect(trouble).toEqual({ cause: null, notices: [], damageReports: [] });
  return db;
}

it('opens a records.db of version 1 whole', () => {
  using db = openVersion(1);
  const records = recordsIn(db);
  const { lamp, exScore, maxCombo, missCount, ghost, replay } = playOf('play-1');

  expect(records.purse()).toEqual({ coins: 1, serviceCredits: 1 });
  expect(records.profiles()).toEqual([{ id: 'ann', name: 'アン', options: { lift: 30 } }]);
  expect(records.bestOf('ann', CHART, KIND)).toEqual({
    lamp,
    exScore,
    maxCombo,
    missCount,
    ghost,
    playCount: 1,
  });
  expect(records.pastPlays('ann', CHART.sha256, 9)).toMatchObject([{ lamp, exScore, replay }]);
  expect(records.ranking({ ...KIND, board: 'event' }, 9)).toMatchObject([{ name: 'BOB', exScore }]);
  expect(records.books(NOON_MS)).toMatchObject({
    total: { coins: 2, serviceCredits: 1, credits: 1, plays: 2 },
    bySong: [{ title: CHART.title, plays: 2 }],
  });
  for (const table of ['course_bests', 'favourites', 'added_folders', 'table_charts']) {
    expect(db.prepare(`SELECT * FROM ${table}`).all(), table).toHaveLength(1);
  }
});

it('opens a records.db of version 2 whole, with its card and its count of wrong PINs', async () => {
  using db = openVersion(2);
  const records = recordsIn(db);

  expect(records.purse()).toEqual({ coins: 1, serviceCredits: 0 });
  expect(records.profiles()).toMatchObject([{ name: 'ANN', options: { greenNumber: 280 } }]);
  expect(records.bestOf('ann', KEPT, KIND)).toMatchObject({ lamp: 'full-combo', exScore: 12 });
  expect(records.ranking({ ...KIND, board: 'event' }, 9)).toMatchObject([
    { name: 'ANN', exScore: 12 },
  ]);
  expect(await records.tryPin(CARD, '0000', PLAYED_AT_MS)).toMatchObject({ triesLeft: 3 });
  expect(await records.tryPin(CARD, PIN, PLAYED_AT_MS)).toEqual({
    kind: 'right',
    profileId: 'ann',
  });
});

it('has what waits in a records.db of version 2 taken by a score server', async () => {
  using db = openVersion(2);
  const [score, profile] = [0, 1].map((number) => recordsIn(db).parcelAfter(number));
  expect(score.chart).toEqual({ sha256: KEPT.sha256, path: '/songs/kept/kept.bms' });

  const { ask, read } = await testService();
  await ask('PUT', `charts/${KEPT.sha256}?format=bms`, KEPT.text);
  expect(await ask('PUT', score.path, score.json)).toEqual({ status: 201, isNew: true });
  expect(await ask('PUT', profile.path, profile.json)).toEqual({ status: 200 });
  expect(await read('event-ranking', { event: 'Spring Cup' })).toMatchObject({
    rows: [{ name: 'ANN', exScore: 12 }],
  });
});

it.each([1, 2])('gives version %i the tables of a new one, and flushes each commit', (version) => {
  using db = openVersion(version);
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

it("sorts released bests by their replays' rules, and gives the rest to the cabinet's", () => {
  const pathOf = folderOf({
    'settings.json': JSON.stringify({
      format: 'vblank-settings',
      formatVersion: 1,
      rules: 'beatoraja',
    }),
    'replays/play-1.replay.json': readFileSync(
      new URL('../storage/fixtures/replay-era-v1.json', import.meta.url),
      'utf8',
    ).replace(/"rules":\s*\{\s*"name":\s*"\w+"/, '"rules":{"name":"lr2"'),
  });
  writeDatabase(pathOf('records.db'), new URL('fixtures/records-v1.sql', import.meta.url));
  {
    using old = new DatabaseSync(pathOf('records.db'));
    old.exec(`UPDATE bests SET lamp = 5, play_count = 4;
      INSERT INTO bests VALUES ('ann', '${'c'.repeat(32)}', 3, 77, 7, NULL, 2, NULL, NULL)`);
  }

  for (let opening = 0; opening < 2; opening++) {
    using db = openDatabase(pathOf('')).db;
    const records = recordsIn(db);
    const bestUnder = (rules, chart = CHART) => records.bestOf('ann', chart, { ...KIND, rules });
    expect(bestUnder('iidx')).toBeNull();
    expect(bestUnder('lr2')).toMatchObject({
      lamp: 'normal',
      exScore: 100,
      playCount: 1,
      ghost: [40, 100],
    });
    expect(bestUnder('beatoraja')).toMatchObject({
      lamp: 'hard',
      exScore: 0,
      missCount: null,
      playCount: 3,
    });
    expect(bestUnder('beatoraja', { sha256: '', md5: 'c'.repeat(32) })).toMatchObject({
      lamp: 'easy',
      exScore: 77,
      playCount: 2,
    });
    expect(records.pastPlays('ann', CHART.sha256, 9)).toMatchObject([{ rules: 'lr2' }]);
    expect(db.prepare('SELECT rules FROM course_bests').all()).toEqual([{ rules: 'beatoraja' }]);
  }
});
