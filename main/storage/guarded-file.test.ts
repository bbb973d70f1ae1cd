import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../../app/model/settings/settings.ts';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { dismissDamageReports, readDamageReports } from './damage-reports.ts';
import { GuardedFile, salvage } from './guarded-file.ts';
import { SETTINGS_FORMAT } from './parse-settings.ts';
import { SETTINGS } from './settings.fixture.ts';

const NAME = 'settings.json';

async function open(files, name = NAME) {
  const pathOf = folderOf(files);
  const warnings = [];
  const store = await GuardedFile.open(pathOf(name), SETTINGS_FORMAT, (text) =>
    warnings.push(text),
  );
  await store.flush();

  return {
    store,
    pathOf,
    warnings: Object.assign(warnings, await readDamageReports(pathOf(''))),
    names: () => readdirSync(pathOf('')).sort(),
    textOf: (file) => readFileSync(pathOf(file), 'utf8'),
    reread: () => salvage(pathOf(name), SETTINGS_FORMAT),
    async save(settings) {
      store.save(settings);
      await store.flush();
    },
  };
}

describe('GuardedFile', () => {
  it('says so when the file is gone, and keeps its last good version aside', async () => {
    const lastGood = JSON.stringify(SETTINGS_FORMAT.toJson(SETTINGS));
    const { store, warnings, textOf } = await open({ [`copies/${NAME}`]: lastGood });
    expect(store.initial).toEqual(DEFAULT_SETTINGS);
    expect(inEnglish(warnings)).toEqual([
      expect.stringContaining('rename settings.damaged-1.json'),
    ]);
    expect(textOf('settings.damaged-1.json')).toBe(lastGood);
  });

  it.each([
    ['zeroed', (bytes) => bytes.fill(0)],
    ['emptied', () => ''],
    ['cut short', (bytes) => bytes.subarray(0, 60)],
    ['zeroed in the middle', (bytes) => bytes.fill(0, 200, 700)],
  ])('has the last good version of a file that is %s, if it only read that', async (_, spoil) => {
    const paying = {
      ...DEFAULT_SETTINGS,
      coinMode: 'pay',
      operatorPin: '1357',
      audioDriver: 'direct',
    };
    const { pathOf } = await open({
      [NAME]: JSON.stringify(SETTINGS_FORMAT.toJson(paying), null, 2),
    });
    writeFileSync(pathOf(NAME), spoil(readFileSync(pathOf(NAME))));

    const again = await GuardedFile.open(pathOf(NAME), SETTINGS_FORMAT, expect.fail);
    await again.flush();
    expect(again.initial).toEqual(paying);
    expect(inEnglish(await readDamageReports(pathOf('')))).toEqual([
      expect.stringContaining('as it was on'),
    ]);
    await dismissDamageReports(pathOf(''));
    expect(await readDamageReports(pathOf(''))).toEqual([]);
  });

  it('starts from the defaults, and writes nothing until asked', async () => {
    const { store, warnings, names } = await open({});
    expect([store.initial, warnings, names()]).toEqual([DEFAULT_SETTINGS, [], []]);
  });

  it("writes the format's version, with the latest of many changes", async () => {
    const { store, save, textOf, names } = await open({});
    for (let era = 1; era <= 31; era++) store.save({ ...SETTINGS, era });
    await save(SETTINGS);
    expect([JSON.parse(textOf(NAME)), names()]).toEqual([
      { formatVersion: 2, ...SETTINGS },
      ['copies', NAME],
    ]);
  });

  it('sets a damaged file aside, beside an earlier one, and keeps its good values', async () => {
    const damaged = '{"era": 99, "masterVolume": 40}';
    const { warnings, textOf, reread } = await open({
      [NAME]: damaged,
      'settings.damaged-1.json': 'old',
    });

    expect(inEnglish(warnings)).toEqual([
      expect.stringMatching(/"era".*31.*settings.damaged-2.json/),
    ]);
    expect([1, 2].map((n) => textOf(`settings.damaged-${n}.json`))).toEqual(['old', damaged]);
    expect(await reread()).toMatchObject({
      value: { era: 'modern', masterVolume: 40 },
      problems: [],
    });
  });

  it.each([
    ['', 'the file is empty'],
    [' '.repeat(2 ** 20 + 1), 'too large'],
  ])('says why it cannot read a file: %#', async (text, cause) => {
    const { store, warnings } = await open({ [NAME]: text });
    expect(inEnglish([store.initial, warnings])).toEqual([
      DEFAULT_SETTINGS,
      [expect.stringContaining(cause)],
    ]);
  });

  it.each([
    '{"formatVersion": 3, "era": 40, "rules": "lr2", "novelty": true}',
    '{"formatVersion": 3, "rules": "lr2", "nov',
  ])('leaves the newer file %s untouched', async (text) => {
    const { store, warnings, save, names, textOf } = await open({ [NAME]: text });
    await save(SETTINGS);

    expect(store.initial.rules).toBe('lr2');
    expect(inEnglish(warnings)).toEqual([expect.stringContaining('newer Vblank')]);
    expect([names(), textOf(NAME)]).toEqual([[NAME], text]);
  });

  it('saves nothing over what it cannot set aside', async () => {
    const { warnings, save, textOf } = await open({ [`${NAME}/inside`]: 'kept' });
    await save(SETTINGS);

    expect(inEnglish(warnings)).toEqual([expect.stringMatching(/a folder.*will not be saved/)]);
    expect(textOf(`${NAME}/inside`)).toBe('kept');
  });

  it('warns of each write that fails, and goes on', async () => {
    const { warnings, save, pathOf } = await open({}, `gone/${NAME}`);
    writeFileSync(pathOf('gone'), 'a file where the folder should be');
    await save(SETTINGS);
    await save(SETTINGS);
    expect(inEnglish(warnings)).toEqual(Array(2).fill(expect.stringContaining('cannot be saved')));
  });
});
