import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type TestContext } from 'vitest';

const SIZE_BYTES = 4 * 2 ** 20;

/** A real file system that lasts for one test. It skips the test where it cannot be mounted. */
export function smallDisk({ skip, onTestFinished }: TestContext) {
  const folder = mkdtempSync(join(tmpdir(), 'vblank-disk-'));
  const ballast = join(folder, 'ballast');
  onTestFinished(() => rmdirSync(folder));

  const { status } = spawnSync('mount', [
    '-t',
    'tmpfs',
    '-o',
    `size=${SIZE_BYTES}`,
    'tmpfs',
    folder,
  ]);
  if (status !== 0) skip('mounting a tmpfs is not allowed here');
  onTestFinished(() => void execFileSync('umount', ['--lazy', folder]));

  return {
    folder,
    fill: () =>
      expect(() => writeFileSync(ballast, Buffer.alloc(SIZE_BYTES + 1), { flag: 'a' })).toThrow(
        'ENOSPC',
      ),
    free: () => rmSync(ballast),
    remount: (mode: 'ro' | 'rw') => void execFileSync('mount', ['-o', `remount,${mode}`, folder]),
  };
}
