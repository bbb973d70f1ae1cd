import { hash, randomUUID } from 'node:crypto';
import {
  cpSync,
  readdirSync,
  readFileSync,
  readSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { seededRandom } from '../../app/random.ts';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { coinOf, NOON_MS, playOf } from '../records/records.fixture.ts';
import { recordsIn } from '../records/records.ts';
import { takeCopy } from '../sqlite/copies.ts';
import { transaction } from '../sqlite/transaction.ts';
import { readDamageReports } from '../storage/damage-reports.ts';
import { openRecords } from './records-file.ts';
import { openStore } from './store.fixture.ts';

vi.mock('node:fs', { spy: true });

const PAGE = 4096;
const PLAYS = 600;
const NAMES = ['ann', 'bob', 'cy'];

/** Games numbered from `first`, each a coin, a credit and a play. */
function playGames(folder: string, first: number, count: number) {
  using db = openRecords(join(folder, 'records.db'), null);
  const records = recordsIn(db);
  transaction(db, () => {
    for (let game = first; game < first + count; game++) {
      const [atMs, id] = [NOON_MS + game * 600_000, hash('md5', String(game))];
      const profileId = NAMES[game % 3];
      const chart = {
        sha256: hash('sha256', String(game % 40)),
        md5: id,
        title: `Song ${game % 40}`,
      };
      records.saveProfile({ id: profileId, name: profileId, options: { long: 'x'.repeat(6000) } });
      records.book(coinOf(`coin ${id}`, atMs));
      if (game >= 3) records.book({ id, atMs, kind: 'credit', coins: -1, serviceCredits: 0 });
      records.keepPlay(playOf(id, { atMs, profileId, name: profileId, chart, exScore: game }));
    }
  });
}

function rowsIn(folder: string) {
  using db = new DatabaseSync(join(folder, 'records.db'));
  const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).all();
  const rowsOf = (table) =>
    db
      .prepare(`SELECT * FROM ${table}`)
      .all()
      .map((row) => JSON.stringify(row));
  return Object.fromEntries(tables.map(({ name }) => [name, rowsOf(name).sort()]));
}

function pagesOf(folder: string, table: string, type: string): number[] {
  using db = new DatabaseSync(join(folder, 'records.db'));
  const select = db.prepare('SELECT pageno FROM dbstat WHERE name = ? AND pagetype = ?');
  return select.all(table, type).map(({ pageno }) => pageno);
}

/** Records whose last `uncopied` games are in no copy. With null, there is no copy. */
async function usedFolder(uncopied: number | null) {
  const folder = folderOf({})('');
  playGames(folder, 0, PLAYS - (uncopied ?? 0));
  if (uncopied !== null) await takeCopy(join(folder, 'records.db'));
  if (uncopied) playGames(folder, PLAYS - uncopied, uncopied);
  return { folder, path: join(folder, 'records.db'), stored: rowsIn(folder) };
}

function zeroPage(path: string, number: number) {
  writeFileSync(path, readFileSync(path).fill(0, (number - 1) * PAGE, number * PAGE));
}

async function reopened(folder: string) {
  const store = openStore(folder);
  const [purse, [report]] = [await store.read('purse'), store.damage()];
  store.close();
  return { purse, report, rows: rowsIn(folder) };
}

describe('with no copy', () => {
  it('loses only the plays of a zeroed page, and counts them', async () => {
    const { folder, path, stored } = await usedFolder(null);
    zeroPage(path, pagesOf(folder, 'plays', 'leaf')[3]);
    const { rows, report } = await reopened(folder);

    const lost = PLAYS - rows.plays.length;
    expect(lost).toBeGreaterThan(0);
    expect(lost).toBeLessThan(PAGE / 150);
    expect({ ...rows, plays: [], play_kinds: [] }).toEqual({
      ...stored,
      plays: [],
      play_kinds: [],
    });
    expect(inEnglish(report)).toContain(`Lost: ${lost} plays.`);
    expect(await readDamageReports(folder)).toEqual([report]);
  });

  it.each([
    ["the header and the tables' names", () => 1],
    ['the root of the plays', (folder) => pagesOf(folder, 'plays', 'internal')[0]],
  ])('loses no play with %s', async (_, pageOf) => {
    const { folder, path, stored } = await usedFolder(null);
    zeroPage(path, pageOf(folder));
    const { rows, purse } = await reopened(folder);
    expect([rows.plays, rows.bests, purse.coins]).toEqual([stored.plays, stored.bests, 3]);
  });

  it('keeps the credits, though a page of the ledger is lost and then another', async () => {
    const { folder, path } = await usedFolder(null);
    for (const index of [2, 5]) {
      zeroPage(path, pagesOf(folder, 'ledger', 'leaf')[index]);
      expect((await reopened(folder)).purse).toEqual({ coins: 3, serviceCredits: 0 });
    }
  });

  it('says so when the file has been emptied', async () => {
    const { folder, path } = await usedFolder(null);
    truncateSync(path);
    expect(inEnglish((await reopened(folder)).report)).toMatch(
      /is empty.*no earlier copy.*May be lost: any/,
    );
  });

  it('reads what a power cut left in the log', async () => {
    const { folder } = await usedFolder(null);
    openStore(folder).write('book', coinOf('last'));
    const cut = folderOf({})('');
    cpSync(folder, cut, { recursive: true });
    truncateSync(join(cut, 'records.db'), 20 * PAGE);
    expect((await reopened(cut)).rows.ledger.join()).toContain('"last"');
  });
});

describe('with a copy', () => {
  it('passes over a page that the disk cannot read', async () => {
    const { folder, path, stored } = await usedFolder(0);
    const [number] = pagesOf(folder, 'plays', 'leaf');
    zeroPage(path, number);
    const real = await vi.importActual('node:fs');
    vi.mocked(readSync).mockImplementation((...args) => {
      if (args[2]?.position !== (number - 1) * PAGE) return real.readSync(...args);
      throw Object.assign(new Error('i/o error'), { code: 'EIO' });
    });
    onTestFinished(() => vi.mocked(readSync).mockReset());
    expect((await reopened(folder)).rows).toEqual(stored);
  });

  it("keeps what is newer than the copy, though the tables' names are lost", async () => {
    const { folder, path } = await usedFolder(20);
    const store = openStore(folder);
    store.write('saveProfile', { id: 'ann', name: 'ANNE', options: {} });
    store.write('setFavourite', 'ann', 'a'.repeat(64), true);
    store.close();
    const stored = rowsIn(folder);
    zeroPage(path, 1);
    expect((await reopened(folder)).rows).toEqual(stored);
  });

  it('notices damage at the end of a long value', async () => {
    const { folder, path, stored } = await usedFolder(0);
    zeroPage(path, pagesOf(folder, 'profiles', 'overflow').at(-1));
    expect((await reopened(folder)).rows).toEqual(stored);
  });

  it('takes no copy that it would not use', async () => {
    const { folder, path } = await usedFolder(0);
    const bytes = readFileSync(path);
    const id = hash('md5', '300');
    const pages = pagesOf(folder, 'plays', 'leaf').map((n) =>
      bytes.subarray((n - 1) * PAGE, n * PAGE),
    );
    for (const page of pages.filter((each) => each.includes(id))) page.write('-', page.indexOf(id));
    writeFileSync(path, bytes);
    await expect(takeCopy(path)).rejects.toThrow('damaged');
  });

  it('leaves the file to a cabinet that has it open', async () => {
    const { folder, path } = await usedFolder(0);
    const cabinet = openStore(folder);
    zeroPage(path, pagesOf(folder, 'plays', 'leaf')[3]);
    expect(openStore(folder).damage()).toEqual([]);
    cabinet.write('book', coinOf('later'));
    cabinet.close();
    expect((await reopened(folder)).purse.coins).toBe(4);
  });

  it.each([
    ['emptied', (path) => truncateSync(path)],
    ['gone', (path) => rmSync(path)],
    ['cut short', (path) => truncateSync(path, readFileSync(path).length - PAGE)],
  ])('has all of a file that is %s', async (_, spoil) => {
    const { folder, path, stored } = await usedFolder(0);
    spoil(path);
    const { rows, report } = await reopened(folder);
    expect(rows).toEqual(stored);
    expect(inEnglish(report)).toMatch(/since .*\d|Nothing was lost/);
  });

  it('passes over a damaged copy, and brings back nothing that was deleted from a sound table', async () => {
    const { folder, path } = await usedFolder(0);
    const store = openStore(folder);
    store.write('deleteProfile', 'bob');
    store.close();
    await store.copy();
    const stored = rowsIn(folder);

    zeroPage(join(folder, 'copies/records-2.db'), 9);
    zeroPage(path, pagesOf(folder, 'ledger', 'leaf')[0]);
    expect((await reopened(folder)).rows).toEqual(stored);
  });

  it('keeps three, and takes none after a run that changed nothing', async () => {
    const { folder } = await usedFolder(null);
    for (const coins of [0, 1, 1, 1, 0]) {
      const store = openStore(folder);
      if (coins) store.write('book', coinOf(randomUUID()));
      store.close();
      await store.copy();
    }
    expect(readdirSync(join(folder, 'copies'))).toEqual([2, 3, 4].map((n) => `records-${n}.db`));
  });

  it('loses to damage at random places only what lay there and was not yet copied', async () => {
    const original = await usedFolder(50);
    const bytes = readFileSync(original.path);
    const random = seededRandom(14);
    const below = (limit: number) => Math.floor(random() * limit);

    for (let round = 0; round < 40; round++) {
      const folder = folderOf({})('');
      cpSync(original.folder, folder, { recursive: true });
      const damaged = Buffer.from(bytes);
      // Disks lose whole sectors.
      const [start, length] = [512 * below(bytes.length / 512), 512 * (1 + below(16))];
      for (let at = start; at < Math.min(start + length, bytes.length); at++)
        damaged[at] = round % 2 ? below(256) : 0;
      writeFileSync(join(folder, 'records.db'), damaged);

      const { rows, purse } = await reopened(folder);
      const at = `round ${round}: ${length} bytes at ${start}`;
      const kept = new Set(rows.plays);
      const lost = original.stored.plays
        .filter((row) => !kept.has(row))
        .map((row) => JSON.parse(row));
      expect(
        lost.filter(({ number }) => number <= PLAYS - 50),
        at,
      ).toEqual([]);
      expect(lost.length, at).toBeLessThanOrEqual((length + 2 * PAGE) / 150);
      expect(rows.plays.length, at).toBeLessThanOrEqual(PLAYS);
      expect([purse.coins, rows.profiles.length], at).toEqual([3, 3]);
    }
  });
});
