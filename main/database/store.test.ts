import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { CHART, coinOf, KIND, playOf } from '../records/records.fixture.ts';
import { smallDisk } from './small-disk.fixture.ts';
import { openStore } from './store.fixture.ts';

/** Leaves a coin, a play and a scanned folder there. */
async function usedFolder(folder = folderOf({})('data')) {
  const store = openStore(folder);
  store.write('book', coinOf('first'));
  store.write('keepPlay', playOf('first'));
  await store.library('scan');
  store.close();
  return folder;
}

function runSql(path, sql) {
  using db = new DatabaseSync(path);
  return db.prepare(sql).get();
}

function damageTable(path, table) {
  const { rootpage } = runSql(path, `SELECT rootpage FROM sqlite_schema WHERE name = '${table}'`);
  writeFileSync(path, readFileSync(path).fill(0xff, (rootpage - 1) * 4096, rootpage * 4096));
}

describe('on a disk that takes no writes', () => {
  const FAULTS = {
    full: { begin: (disk) => disk.fill(), end: (disk) => disk.free() },
    'read-only': { begin: (disk) => disk.remount('ro'), end: (disk) => disk.remount('rw') },
  };

  it.for(Object.keys(FAULTS))('starts while it is %s, and catches up', async (fault, context) => {
    const disk = smallDisk(context);
    await usedFolder(disk.folder);
    FAULTS[fault].begin(disk);

    const store = openStore(disk.folder);
    expect(inEnglish(store.problem())).toContain(fault);
    store.write('book', coinOf('second'));
    store.write('keepPlay', playOf('second'));
    store.retry();
    expect(store.savedCount()).toBe(0);
    expect(await store.read('purse')).toMatchObject({ coins: 2 });
    expect(await store.library('pathsOf')).toEqual(['songs/']);
    await expect(store.library('addTable', 'table.json')).rejects.toThrow(/records\.db: .*disk/);

    FAULTS[fault].end(disk);
    store.retry();
    expect([store.problem(), store.savedCount(), store.notices()]).toEqual([null, 2, []]);
    store.close();
    expect(await openStore(disk.folder).read('bestOf', 'ann', CHART, KIND)).toMatchObject({
      playCount: 2,
    });
  });

  it.for(Object.keys(FAULTS))(
    'starts with no data folder while it is %s',
    async (fault, context) => {
      const disk = smallDisk(context);
      const folder = join(disk.folder, 'data');
      FAULTS[fault].begin(disk);

      const store = openStore(folder);
      store.write('book', coinOf('first'));
      await store.library('scan');
      expect(inEnglish(store.problem())).toContain(fault);

      FAULTS[fault].end(disk);
      store.retry();
      expect([store.problem(), store.savedCount()]).toEqual([null, 1]);
      expect(await store.library('pathsOf')).toEqual(['songs/']);
    },
  );

  it.for(Object.keys(FAULTS))(
    'reads the log of a power cut while it is %s',
    async (fault, context) => {
      const disk = smallDisk(context);
      const running = folderOf({})('');
      openStore(running).write('book', coinOf('first'));
      cpSync(running, disk.folder, { recursive: true });
      FAULTS[fault].begin(disk);

      expect(await openStore(disk.folder).read('purse')).toMatchObject({ coins: 1 });
    },
  );

  it('scans into memory when the index finds no room', async (context) => {
    const disk = smallDisk(context);
    const store = openStore(disk.folder);
    disk.fill();
    await store.library('scan');
    expect(await store.library('pathsOf')).toEqual(['songs/']);
  });

  it('goes on when it fills up, and tries once more at the close', async (context) => {
    const house = { board: 'house', rules: 'iidx' };
    const disk = smallDisk(context);
    const store = openStore(disk.folder);
    store.write('book', coinOf('first'));
    disk.fill();
    store.write('keepPlay', playOf('guest', { name: null }));
    store.write('signPlays', ['guest'], 'BOB');

    expect([store.problem(), store.savedCount()]).toEqual([
      'Records cannot be saved: the disk is full.',
      1,
    ]);
    expect(await store.read('purse')).toMatchObject({ coins: 1 });
    expect(await store.read('ranking', house, 9)).toMatchObject([{ name: 'BOB' }]);

    disk.free();
    store.close();
    expect(await openStore(disk.folder).read('ranking', house, 9)).toMatchObject([{ name: 'BOB' }]);
  });
});

describe('records.db', () => {
  it('is set aside when it is no database, beside an earlier one', async () => {
    const junk = 'junk '.repeat(999);
    const pathOf = folderOf({ 'records.db': junk, 'records.damaged-1.db': 'old' });
    const store = openStore(pathOf(''));
    store.write('book', coinOf('first'));

    expect(inEnglish(store.damage())).toEqual([
      expect.stringContaining('set aside as records.damaged-2.db'),
    ]);
    expect([1, 2].map((n) => readFileSync(pathOf(`records.damaged-${n}.db`), 'utf8'))).toEqual([
      'old',
      junk,
    ]);
    expect([store.problem(), store.savedCount()]).toEqual([null, 1]);
  });

  it('has its purse from the tallies when the ledger is gone', async () => {
    const folder = await usedFolder();
    damageTable(join(folder, 'records.db'), 'ledger');
    const damaged = readFileSync(join(folder, 'records.db'));
    const store = openStore(folder);

    expect(readFileSync(join(folder, 'records.damaged-1.db')).equals(damaged)).toBe(true);
    expect(await store.read('purse')).toMatchObject({ coins: 1 });
    expect(await store.read('bestOf', 'ann', CHART, KIND)).toMatchObject({ exScore: 100 });
  });

  it('is left untouched when it is from a newer release', async () => {
    const folder = await usedFolder();
    const path = join(folder, 'records.db');
    runSql(path, 'PRAGMA user_version = 999');
    const before = readFileSync(path);

    const store = openStore(folder);
    store.write('book', coinOf('second'));
    store.retry();
    expect(await store.read('purse')).toMatchObject({ coins: 1 });
    store.close();
    expect(inEnglish([store.problem(), store.savedCount()])).toEqual([
      expect.stringContaining('newer Vblank'),
      0,
    ]);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it('refuses a faulty write whole, and takes the next', async () => {
    const store = openStore(folderOf({})(''));
    store.write('keepPlay', playOf('faulty', { chart: { ...CHART, title: null } }));
    store.write('keepPlay', playOf('sound'));

    expect(inEnglish(store.notices())).toEqual([
      expect.stringContaining('A record cannot be kept'),
    ]);
    expect([store.problem(), store.savedCount()]).toEqual([null, 2]);
    expect(await store.read('pastPlays', 'ann', CHART.sha256, 9)).toHaveLength(1);
  });

  it('takes a write once another program lets go of it', async () => {
    const folder = folderOf({})('');
    const store = openStore(folder);
    using other = new DatabaseSync(join(folder, 'records.db'));
    other.exec('BEGIN IMMEDIATE');
    store.write('book', coinOf('first'));
    expect(inEnglish([store.problem(), store.savedCount()])).toEqual([
      expect.stringContaining('locked'),
      0,
    ]);

    other.exec('COMMIT');
    store.retry();
    expect([store.problem(), store.savedCount()]).toEqual([null, 1]);
  });
});

it.each([
  ['is no database', (path) => writeFileSync(path, 'junk '.repeat(999))],
  ['is of another version', (path) => runSql(path, 'PRAGMA user_version = 999')],
  ['turns out to be damaged', (path) => damageTable(path, 'folders')],
])('library.db starts afresh when it %s', async (_, spoil) => {
  const folder = await usedFolder();
  spoil(join(folder, 'library.db'));
  const store = openStore(folder);

  expect(await store.library('pathsOf')).toEqual([]);
  await store.library('scan');
  expect(await store.read('purse')).toMatchObject({ coins: 1 });
  store.close();
  expect(readdirSync(folder)).toEqual(['library.db', 'records.db']);
  expect(await openStore(folder).library('pathsOf')).toEqual(['songs/']);
});
