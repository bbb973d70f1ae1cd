import { existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderOf } from './charts/folder.fixture.ts';
import { ENTRIES_A_MINUTE, ENTRY_CHARACTERS, FILE_BYTES, log, startLog } from './log.ts';

// Before the library is loaded, since it keeps the console's methods.
const printError = vi.hoisted(() => vi.spyOn(console, 'error'));

function logIn(folder: string) {
  const time = { nowUs: 0 };
  startLog(folder, () => time.nowUs);
  onTestFinished(() => void log.hooks.pop());
  return time;
}

test('the log rotates through two files of limited size, and keeps the newest entry', () => {
  const pathOf = folderOf({});
  const time = logIn(pathOf(''));
  for (let count = 0; count < (3.5 * FILE_BYTES) / ENTRY_CHARACTERS; count++) {
    time.nowUs += 1e6;
    log.info('x'.repeat(3 * ENTRY_CHARACTERS));
  }
  log.info('the end');

  const names = readdirSync(pathOf(''));
  expect(names).toEqual(['vblank.log', 'vblank.old.log']);
  for (const name of names) {
    expect(statSync(pathOf(name)).size).toBeLessThan(FILE_BYTES + ENTRY_CHARACTERS + 10);
  }
  expect(readFileSync(pathOf('vblank.log'), 'utf8')).toMatch(/the end\s+$/);
});

test('a flood is cut short until the next minute', () => {
  const pathOf = folderOf({});
  const time = logIn(pathOf(''));
  for (let count = 0; count < 1000; count++) log.error('again');
  time.nowUs += 60e6;
  log.info('later');

  const lines = readFileSync(pathOf('vblank.log'), 'utf8').trim().split('\n');
  expect(lines.slice(ENTRIES_A_MINUTE - 1)).toEqual(
    ['again', 'left out', 'later'].map((text) => expect.stringContaining(text)),
  );
});

test.runIf(existsSync('/dev/full'))('a full disk is borne quietly, until there is room', () => {
  const pathOf = folderOf({});
  symlinkSync('/dev/full', pathOf('vblank.log'));
  logIn(pathOf(''));
  log.error('lost');
  expect(printError).not.toHaveBeenCalled();

  rmSync(pathOf('vblank.log'));
  log.error('kept');
  expect(readFileSync(pathOf('vblank.log'), 'utf8')).toContain('kept');
});

test('so is a folder that cannot be made', () => {
  logIn(folderOf({ file: '' })('file/logs'));
  log.error('lost');
  expect(printError).not.toHaveBeenCalled();
});
