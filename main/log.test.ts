import { existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf } from './charts/folder.fixture.ts';
import { ENTRIES_A_MINUTE, ENTRY_CHARACTERS, FILE_BYTES, log, startLog } from './log.ts';

function logIn(folder: string) {
  const time = { nowUs: 0 };
  startLog(folder, () => time.nowUs);
  return time;
}

test('the log rotates through two files of limited size, and keeps the newest entry', async () => {
  const pathOf = folderOf({});
  const time = logIn(pathOf(''));
  for (let count = 0; count < (3.5 * FILE_BYTES) / ENTRY_CHARACTERS; count++) {
    time.nowUs += 1e6;
    log.info('x'.repeat(3 * ENTRY_CHARACTERS));
    await log.flush();
  }
  log.info('the end');
  await log.flush();

  const names = readdirSync(pathOf(''));
  expect(names).toEqual(['vblank.log', 'vblank.old.log']);
  for (const name of names) {
    expect(statSync(pathOf(name)).size).toBeLessThan(FILE_BYTES + ENTRY_CHARACTERS + 50);
  }
  expect(readFileSync(pathOf('vblank.log'), 'utf8')).toMatch(/the end\s+$/);
});

test('a flood is cut short until the next minute', async () => {
  const pathOf = folderOf({});
  const time = logIn(pathOf(''));
  for (let count = 0; count < 1000; count++) log.error('again');
  time.nowUs += 60e6;
  log.info('later');
  await log.flush();

  const lines = readFileSync(pathOf('vblank.log'), 'utf8').trim().split('\n');
  expect(lines.slice(ENTRIES_A_MINUTE - 1)).toEqual(
    ['again', 'left out', 'later'].map((text) => expect.stringContaining(text)),
  );
});

test.runIf(existsSync('/dev/full'))(
  'a full disk is borne quietly, until there is room',
  async () => {
    const pathOf = folderOf({});
    symlinkSync('/dev/full', pathOf('vblank.log'));
    logIn(pathOf(''));
    log.error('lost');
    await log.flush();

    rmSync(pathOf('vblank.log'));
    log.error('kept');
    await log.flush();
    expect(readFileSync(pathOf('vblank.log'), 'utf8')).toContain('kept');
  },
);

test('so is a folder that cannot be made', async () => {
  logIn(folderOf({ file: '' })('file/logs'));
  log.error('lost');
  await expect(log.flush()).resolves.toBeUndefined();
});
