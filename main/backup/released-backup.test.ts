import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { openDatabase } from '../database/open-database.ts';
import { CARD, KEPT, PIN, PLAYED_AT_MS } from '../database/released.fixture.ts';
import { recordsIn } from '../records/records.ts';
import { salvage } from '../storage/guarded-file.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import { readProfile } from '../storage/profile-files.ts';
import { readReplay } from '../storage/replay-file.ts';
import { restore } from './restore.ts';

/** A whole data folder. Every later release must restore it, so it never changes. */
const BACKUP = join(import.meta.dirname, 'fixtures/backup-v1.zip');

it('restores a backup of version 1 whole', async () => {
  const pathOf = folderOf({});
  expect(await restore(pathOf(''), BACKUP, PLAYED_AT_MS)).toMatchObject({
    ...{ madeAtMs: PLAYED_AT_MS, release: '0.1.0' },
    ...{ profiles: 1, plays: 1, replays: 1, songFiles: 1 },
  });

  for (const name of ['mappings', 'lists']) {
    const released = new URL(`../storage/fixtures/${name}-v1.json`, import.meta.url);
    expect(readFileSync(pathOf(`${name}.json`)), name).toEqual(readFileSync(released));
  }
  const settingsIn = async (path) => (await salvage(path, SETTINGS_FORMAT)).value;
  expect(await settingsIn(pathOf('settings.json'))).toEqual({
    ...(await settingsIn(join(import.meta.dirname, '../storage/fixtures/settings-v1.json'))),
    portAudioLibrary: null,
  });
  expect(readFileSync(pathOf('songs/kept/kept.bms'), 'utf8')).toBe(KEPT.text);
  expect(await readProfile(pathOf('mappings'), 'My-pad-layout.json')).toMatchObject({
    name: 'My pad',
  });

  using db = openDatabase(pathOf('')).db;
  const records = recordsIn(db);
  const [{ replay }] = records.pastPlays('ann', KEPT.sha256, 9);
  expect(await readReplay(pathOf(`replays/${replay}`))).toMatchObject({ outcome: { exScore: 12 } });
  expect(await records.tryPin(CARD, PIN, PLAYED_AT_MS)).toEqual({
    kind: 'right',
    profileId: 'ann',
  });
  expect(records.parcelCount()).toBe(2);
});
