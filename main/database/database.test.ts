import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { CHART, coinOf, KIND, playOf } from '../records/records.fixture.ts';
import { CLOSE_DEADLINE_MS } from './database-thread.ts';
import { Database } from './database.ts';
import { smallDisk } from './small-disk.fixture.ts';
import { WRITE_DEADLINE_MS } from './unsaved-writes.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const THREAD = new URL('./faulty-thread.fixture.ts', import.meta.url);

const withFault = (fault: string) => folderOf({ [fault]: '' })('');

function open(dataFolder: string) {
  const problems = [];
  const recovered = Promise.withResolvers<void>();
  const database = new Database(THREAD, { dataFolder, songFolders: [] }, (news) => {
    if (news.kind !== 'storage') return;
    problems.push(news.problem);
    if (news.problem === null) recovered.resolve();
  });
  onTestFinished(() => database.close());
  return {
    database,
    records: database.records,
    dataFolder,
    problems,
    recovered: recovered.promise,
  };
}

it('sends a dead thread its writes again, and counts them once', async () => {
  const { records, problems } = open(withFault('dies-once-saved'));
  const writes = [records.keepPlay(playOf('1')), records.book(coinOf('2'))];
  await expect(records.purse()).rejects.toThrow(/records\.db: the database thread has stopped/);

  expect(await records.bestOf('ann', CHART, KIND)).toMatchObject({ playCount: 1 });
  expect(await records.purse()).toMatchObject({ coins: 1 });
  await Promise.all(writes);
  expect(problems).toEqual([]);
});

it('stops waiting for a late write, and tells when it has landed', async () => {
  const { records, dataFolder, problems, recovered } = open(withFault('stalls'));
  const written = records.book(coinOf('1'));
  vi.advanceTimersByTime(WRITE_DEADLINE_MS);
  await written;
  expect(inEnglish(problems)).toEqual([expect.stringContaining('does not answer')]);

  rmSync(join(dataFolder, 'stalls'));
  await recovered;
  expect(await records.purse()).toMatchObject({ coins: 1 });
});

it('closes although the thread does not answer', async () => {
  const { database, records } = open(withFault('stalls'));
  const refused = expect(records.purse()).rejects.toThrow('closed');
  const closed = database.close();
  vi.advanceTimersByTime(CLOSE_DEADLINE_MS);

  await Promise.all([closed, refused, records.book(coinOf('1'))]);
  await expect(database.library.summary()).rejects.toThrow(/library\.db: the database is closed/);
});

it('warns of a full disk before a write resolves, and saves it unasked', async (context) => {
  const disk = smallDisk(context);
  const { records, problems, recovered } = open(disk.folder);
  await records.book(coinOf('1'));
  disk.fill();
  await records.book(coinOf('2'));
  expect(inEnglish(problems)).toEqual([expect.stringContaining('full')]);

  disk.free();
  await recovered;
  expect(await records.purse()).toMatchObject({ coins: 2 });
});
