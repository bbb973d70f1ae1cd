import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdirSync, statSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { ensureSystemPackages } from '../../main/launcher/system-packages.ts';

/** Shows `folder` at `mount` through a process that can be stopped, as a disk that does not answer. */
export async function stoppableDisk(folder: string, mount: string) {
  ensureSystemPackages(['bindfs'], { trySudo: true });
  for (const each of [folder, mount]) mkdirSync(each, { recursive: true });
  // `npm run soak` is no test, so it may not ask Playwright unless it has to stop.
  if (spawnSync('bindfs', [folder, mount]).status !== 0)
    test.skip(true, 'FUSE is not allowed here');
  execFileSync('fusermount', ['-u', mount]);

  const drive = spawn('bindfs', ['-f', folder, mount]);
  await expect.poll(() => statSync(mount).dev).not.toBe(statSync(folder).dev);
  return {
    stop: () => drive.kill('SIGSTOP'),
    resume: () => drive.kill('SIGCONT'),
    remove() {
      drive.kill('SIGCONT');
      spawnSync('fusermount', ['-uz', mount]);
      drive.kill();
    },
  };
}

/** umockdev has one lock around all look-ups of a path, so one that hangs would hold up the rest. */
export const WITHOUT_UMOCKDEV = { env: { LD_PRELOAD: '' } };
