import { sep } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { openLibrary } from '../library/library.fixture.ts';
import { openDatabase } from './open-database.ts';
import { KEPT, layoutOf, writeDatabase } from './released.fixture.ts';

function openVersion1() {
  const pathOf = folderOf({ 'songs/kept/kept.bms': KEPT.text, 'data/logs/vblank.log': '' });
  writeDatabase(
    pathOf('data/library.db'),
    new URL('fixtures/library-v1.sql', import.meta.url),
    (sql) => sql.replace('/songs/kept/', pathOf('songs/kept') + sep),
  );

  const { db, ...trouble } = openDatabase(pathOf('data'));
  onTestFinished(() => db.close());
  expect(trouble).toEqual({ cause: null, notices: [], damageReports: [] });
  return openLibrary(pathOf, ['songs'], db);
}

it('has the songs of a library.db of version 1 again after a scan', async () => {
  const { library, pathOf, charts } = openVersion1();
  await library.scan();
  expect(charts()).toMatchObject([
    {
      path: pathOf('songs/kept/kept.bms'),
      sha256: KEPT.sha256,
      md5: KEPT.md5,
      info: { title: 'Kept', artist: 'Vblank', mode: 'beat-7k', level: 3, mainBpm: 150 },
    },
  ]);
});

it('gives it the tables of a new one, and brings it up to date by a scan', async () => {
  const { library, db } = openVersion1();
  using blank = openDatabase(folderOf({})('')).db;
  expect(layoutOf(db, 'library')).toEqual(layoutOf(blank, 'library'));

  await library.scan();
  expect(library.summary()).toMatchObject({ chartCount: 1, failureCount: 0 });
});
