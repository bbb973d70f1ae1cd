import { existsSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../app/model/settings/settings.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { GuardedFile } from '../storage/guarded-file.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import { openStoredModel } from './stored-model.ts';

vi.mock('../paths.ts', async (original) => ({
  ...(await original()),
  PROFILE_FOLDER: new URL('../../assets/profiles', import.meta.url).pathname,
}));

async function open(pathOf, launch = {}) {
  const settings = await GuardedFile.open(pathOf('settings.json'), SETTINGS_FORMAT, expect.fail);
  return openStoredModel({ dataFolder: pathOf(''), ...launch }, settings, expect.fail);
}

it("keeps the wheel's place, but not at each turn", async () => {
  const pathOf = folderOf({});
  const stored = await open(pathOf);
  const model = { ...stored.parts, game: { mode: 'home' } };
  const turned = { ...model, wheel: { ...model.wheel, index: 7, id: 'song:7' } };

  stored.follow({ model: turned, traits: {} }, { model });
  await stored.close(model);
  expect(existsSync(pathOf('wheel.json'))).toBe(false);

  await stored.close(turned);
  expect((await open(pathOf)).parts.wheel).toEqual(turned.wheel);
});

it('saves a setting, but not the era that a single play was given', async () => {
  const pathOf = folderOf({});
  const era = 9;
  const stored = await open(pathOf, { era });
  const model = { ...stored.parts, singlePlay: {} };
  expect(model.settings.era).toBe(era);

  const changed = { ...model, settings: { ...model.settings, audioOffsetMs: 5 } };
  stored.follow({ model: changed, traits: {} }, { model });
  await stored.close(changed);
  expect((await open(pathOf)).parts.settings).toEqual({ ...DEFAULT_SETTINGS, audioOffsetMs: 5 });
});
