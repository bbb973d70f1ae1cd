import { expect, it, onTestFinished, vi } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { Database } from '../database/database.ts';
import { chart, openLibrary } from '../library/library.fixture.ts';
import { runScan } from './scan.ts';

vi.mock('../database/database.ts');

async function scan(meanwhile = () => {}) {
  const pathOf = folderOf({ 'songs/a.bms': chart('A'), 'songs/b.bms': '' });
  const { library } = openLibrary(pathOf, []);
  const database = {
    library: {
      addSongs: (path) => library.addSongs(path),
      stopScan: async () => library.stopScan(),
    },
    close: async () => library.close(),
  };
  const stdout = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());

  vi.mocked(Database).mockImplementation(function () {
    return database;
  });
  const running = runScan(pathOf('songs'), { dataDir: pathOf('data'), json: true });
  meanwhile();
  return { pathOf, code: await running, printed: JSON.parse(stdout.mock.calls.join('')) };
}

it('succeeds though a chart fails, and ends with the counts', async () => {
  const { pathOf, code, printed } = await scan();
  const failures = [{ file: pathOf('songs/b.bms'), error: 'the file is empty' }];
  expect([code, printed]).toEqual([0, { charts: 1, failed: 1, failures, interrupted: false }]);
});

it('stops on Ctrl+C, and says so', async () => {
  const { code, printed } = await scan(() => process.listeners('SIGINT').at(-1)?.('SIGINT'));
  expect([code, printed]).toMatchObject([130, { charts: 0, interrupted: true }]);
});
