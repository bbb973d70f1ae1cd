import {
  chmodSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { smallDisk } from '../database/small-disk.fixture.ts';
import { replaceFile } from './replace-file.ts';

test('a disk with room for only a part leaves the old file, and nothing else', async (context) => {
  const { folder } = smallDisk(context);
  const path = join(folder, 'mappings.json');
  writeFileSync(path, 'old');

  await expect(replaceFile(path, 'x'.repeat(5 * 2 ** 20))).rejects.toThrow('ENOSPC');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['mappings.json'], 'old']);
});

test.skipIf(process.platform === 'win32')(
  'a link stays one, and a private file private',
  async () => {
    const pathOf = folderOf({ real: 'old' });
    chmodSync(pathOf('real'), 0o600);
    symlinkSync(pathOf('real'), pathOf('link'));

    await replaceFile(pathOf('link'), 'new');
    expect(readFileSync(pathOf('real'), 'utf8')).toBe('new');
    expect(statSync(pathOf('real')).mode & 0o777).toBe(0o600);
  },
);
