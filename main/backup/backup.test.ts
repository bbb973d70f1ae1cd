import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { ZipFile } from 'yazl';
import { folderOf } from '../charts/folder.fixture.ts';
import { smallDisk } from '../database/small-disk.fixture.ts';
import { openStore } from '../database/store.fixture.ts';
import { blankRecords, coinOf, NOON_MS, playOf } from '../records/records.fixture.ts';
import { backUp } from './back-up.ts';
import { checkBackup } from './read-backup.ts';
import { restore } from './restore.ts';
import { INCOMING, settleRestore, swap } from '../storage/restore-swap.ts';

const CARRIED = {
  'settings.json': '{"era": 9}',
  'mappings.json': '{}',
  'lists.json': '{}',
  'mappings/mine.json': '{}',
  'replays/1.replay.json': '[]',
  'songs/冥/a.bme': '#TITLE 冥',
  'songs/冥/kick.ogg': 'the bytes of a kick',
  'songs/冥/empty.wav': '',
};
const LEFT_OUT = {
  'logs/main.log': 'x',
  'chromium/a': 'x',
  'video-cache/a': 'x',
  'exports/a': 'x',
};

/** Every file below a folder, by its name there. */
function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

/** A backup made by hand, whose manifest is true to `files` unless it is changed. */
async function zipOf(files, { manifest = {}, entries = files } = {}) {
  const listed = Object.entries(files).map(([name, contents]) => ({
    name,
    bytes: Buffer.byteLength(contents),
    sha256: createHash('sha256').update(contents).digest('hex'),
  }));
  const heading = { formatVersion: 1, madeAtMs: NOON_MS, release: '0.1.0', files: listed };
  const all = { ...entries, 'vblank-backup.json': JSON.stringify({ ...heading, ...manifest }) };

  const zip = new ZipFile();
  for (const [name, contents] of Object.entries(all)) zip.addBuffer(Buffer.from(contents), name);
  zip.end();
  return buffer(zip.outputStream);
}

function recordsBytes(sql = '') {
  const path = folderOf({})('records.db');
  const { db } = blankRecords();
  db.exec(`${sql}; VACUUM INTO '${path}'`);
  return readFileSync(path);
}

it('carries a running cabinet to another, and keeps what it replaces', async () => {
  const source = folderOf({ ...CARRIED, ...LEFT_OUT })('');
  const running = openStore(source);
  running.write('book', coinOf('1'));
  running.write('keepPlay', playOf('2'));
  const file = folderOf({})('cabinet.zip');
  const counts = { madeAtMs: NOON_MS, profiles: 0, plays: 1, replays: 1, songFiles: 3 };
  expect(await backUp(source, file, NOON_MS)).toMatchObject({ ...counts, skipped: [] });
  expect(await checkBackup(file)).toMatchObject(counts);

  const old = { 'records.db': 'damaged', 'settings.json': 'old', 'songs/old/a.bms': 'old' };
  const target = folderOf({ ...old, 'logs/own.log': 'own' })('');
  const { keptIn } = await restore(target, file, NOON_MS);

  expect(basename(keptIn)).toBe('before-restore-2026-03-30-120000');
  const kept = Object.entries(old).map(([name, text]) => [join(basename(keptIn), name), text]);
  expect(filesIn(target)).toEqual({
    ...CARRIED,
    ...Object.fromEntries(kept),
    'records.db': expect.any(String),
    'logs/own.log': 'own',
  });
  expect(await openStore(target).read('purse')).toMatchObject({ coins: 1 });
});

it.each([null, '/own.so'])('leaves the PortAudio library at %s', async (portAudioLibrary) => {
  const theirs = '{"era": 9, "portAudioLibrary": null, "portAudioLibrary": "/theirs.so"}';
  const file = folderOf({ 'b.zip': await zipOf({ 'settings.json': theirs }) })('b.zip');
  const pathOf = folderOf({ 'settings.json': JSON.stringify({ portAudioLibrary }) });
  await restore(pathOf(''), file, NOON_MS);
  expect(JSON.parse(readFileSync(pathOf('settings.json'), 'utf8'))).toMatchObject({
    era: 9,
    portAudioLibrary,
  });
});

describe('backing up', () => {
  it('clears away what a killed backup left, and not the work of one that runs', async () => {
    const running = `.vblank-backup-${process.ppid}-a`;
    const folder = folderOf({
      '.vblank-backup-x1y2/partial.zip': '',
      [`${running}/partial.zip`]: '',
    })('');
    await backUp(folderOf(CARRIED)(''), join(folder, 'all.zip'), NOON_MS);
    expect(readdirSync(folder)).toEqual([running, 'all.zip']);
  });

  it('names what it cannot carry', async () => {
    const pathOf = folderOf({ 'songs/a.bms': '', 'songs/back\\slash.wav': '' });
    symlinkSync(pathOf('songs'), pathOf('songs/loop'));
    writeFileSync(Buffer.concat([Buffer.from(pathOf('songs/x')), Buffer.of(0x96)]), '');

    expect(await backUp(pathOf(''), pathOf('all.zip'), NOON_MS)).toMatchObject({
      songFiles: 1,
      skipped: ['songs/back\\slash.wav', 'songs/loop', 'songs/x\uFFFD'],
    });
  });

  it.each([
    ['settings.json', 'a backup cannot lie among'],
    ['songs/all.zip', 'a backup cannot lie among'],
    ['songs', 'this is a folder'],
    ['absent/all.zip', 'there is no such'],
  ])('refuses to write to %s', async (name, cause) => {
    const pathOf = folderOf(CARRIED);
    await expect(backUp(pathOf(''), pathOf(name), 0)).rejects.toThrow(`${pathOf(name)}: ${cause}`);
    expect(filesIn(pathOf(''))).toEqual(CARRIED);
  });

  it('replaces no file but a backup', async () => {
    const file = folderOf({ 'a.bms': '#TITLE A' })('a.bms');
    await expect(backUp(folderOf(CARRIED)(''), file, 0)).rejects.toThrow('no backup');
    expect(readFileSync(file, 'utf8')).toBe('#TITLE A');
  });

  it('refuses while the songs are on a drive that is unplugged', async () => {
    const pathOf = folderOf({ 'data/lists.json': '{}' });
    symlinkSync(pathOf('drive/songs'), pathOf('data/songs'));
    await expect(backUp(pathOf('data'), pathOf('all.zip'), 0)).rejects.toThrow('link to nothing');
  });

  it.each([{ 'records.db': '' }, {}])('refuses records that are lost: %j', async (files) => {
    const pathOf = folderOf({ ...files, 'copies/records-1.db': recordsBytes() });
    await expect(backUp(pathOf(''), pathOf('all.zip'), 0)).rejects.toThrow('records.db: it is');
  });

  it('carries damaged settings as their copy repairs them', async () => {
    const copy = JSON.stringify({ formatVersion: 2, operatorPin: '1357' });
    const pathOf = folderOf({ 'a/settings.json': '', 'a/copies/settings.json': copy });
    await backUp(pathOf('a'), pathOf('all.zip'), NOON_MS);
    await restore(pathOf('b'), pathOf('all.zip'), NOON_MS);
    expect(JSON.parse(readFileSync(pathOf('b/settings.json'), 'utf8')).operatorPin).toBe('1357');
  });

  it('leaves the last backup whole when the disk fills up', async (context) => {
    const { folder } = smallDisk(context);
    const file = join(folder, 'cabinet.zip');
    writeFileSync(file, 'the last one');
    const source = folderOf({ 'songs/a/long.ogg': Buffer.alloc(5 * 2 ** 20) })('');

    await expect(backUp(source, file, NOON_MS)).rejects.toThrow(`${file}: the disk is full`);
    expect(filesIn(folder)).toEqual({ 'cabinet.zip': 'the last one' });
  });

  it.for(['full', 'read-only'])('works from a disk that is %s', async (fault, context) => {
    const disk = smallDisk(context);
    const store = openStore(disk.folder);
    store.write('keepPlay', playOf('1'));
    store.close();
    if (fault === 'full') disk.fill();
    else disk.remount('ro');

    expect(await backUp(disk.folder, folderOf({})('all.zip'), 0)).toMatchObject({ plays: 1 });
  });
});

describe('restoring', () => {
  const LISTS = { 'lists.json': '{}' };

  it.each([
    ['not a backup', async () => 'some text'],
    ['cut short', async () => (await zipOf(CARRIED)).subarray(0, -30)],
    ['lists.json is damaged', () => zipOf(LISTS, { entries: { 'lists.json': '[]' } })],
    ['lists.json is missing', () => zipOf(LISTS, { entries: {} })],
    ['has been added', () => zipOf({}, { entries: LISTS })],
    ['no place in a backup', () => zipOf({ 'logs/main.log': '' })],
    ['no place in a backup', () => zipOf({ 'songs/../../out': '' }, { entries: {} })],
    [
      'at most 256 GiB',
      () => zipOf({}, { manifest: { files: [{ name: 'songs/a', bytes: 2 ** 40, sha256: '' }] } }),
    ],
    [
      'times its size',
      () => zipOf({}, { manifest: { files: [{ name: 'songs/a', bytes: 2 ** 30, sha256: '' }] } }),
    ],
    ['newer Vblank', () => zipOf(LISTS, { manifest: { formatVersion: 2 } })],
    ['newer Vblank', () => zipOf({ 'records.db': recordsBytes('PRAGMA user_version = 999') })],
    [
      'records.db cannot be used',
      () => zipOf({ 'records.db': recordsBytes().fill(0xff, 4096, 8192) }),
    ],
  ])('changes nothing when the answer is "%s"', async (cause, bytesOf) => {
    const file = folderOf({ 'bad.zip': await bytesOf() })('bad.zip');
    const target = folderOf(CARRIED)('');

    await expect(restore(target, file, NOON_MS)).rejects.toThrow(
      new RegExp(`bad\\.zip: .*${cause}`),
    );
    expect(filesIn(target)).toEqual(CARRIED);
  });

  it('waits until the cabinet has quit', async () => {
    const file = folderOf({ 'all.zip': await zipOf(LISTS) })('all.zip');
    const target = folderOf({})('');
    const running = openStore(target);
    await expect(restore(target, file, NOON_MS)).rejects.toThrow('Vblank is running');

    running.close();
    const first = await restore(target, file, NOON_MS);
    const second = await restore(target, file, NOON_MS);
    expect(readdirSync(first.keptIn)).toEqual(['records.db']);
    expect(filesIn(second.keptIn)).toEqual(LISTS);
  });

  it('leaves the old cabinet or the new, whole, after whichever step it is cut off', () => {
    const old = { 'records.db': 'old', 'records.db-wal': 'old', 'songs/old.bms': 'old' };
    const fresh = { 'records.db': 'new', 'lists.json': 'new', 'songs/new.bms': 'new' };
    const source = folderOf(old)('');
    cpSync(folderOf(fresh)(''), join(source, INCOMING), { recursive: true });
    const steps = swap(source, NOON_MS);
    const outcomes = [];

    while (!steps.next().done) {
      const cutOff = folderOf({})('');
      cpSync(source, cutOff, { recursive: true });
      settleRestore(cutOff);

      const files = Object.entries(filesIn(cutOff));
      const inPlace = files.filter(([name]) => !/^(before-)?restore-/.test(name));
      const kept = readdirSync(cutOff).filter((name) => name.startsWith('before-restore-'));
      const isNew = kept.length > 0;
      expect(Object.fromEntries(inPlace)).toEqual(isNew ? fresh : old);
      expect(kept.map((name) => filesIn(join(cutOff, name)))).toEqual(isNew ? [old] : []);
      outcomes.push(isNew);
    }
    expect(new Set(outcomes)).toEqual(new Set([false, true]));
  });
});
