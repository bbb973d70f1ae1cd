import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { TestCabinet } from '../../app/cabinet/cabinet.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { pngOf } from '../charts/images.fixture.ts';
import { unpackArchive } from '../library/archives/unpack-archive.ts';
import { CENTRAL, zipOf } from '../library/archives/zip.fixture.ts';
import { scratchFolder } from '../storage/scratch-folder.ts';
import { SkinEffects } from './skin-effects.ts';
import { SKIN_READS } from './skin-files.ts';
import { SkinShelf } from './skin-shelf.ts';

const { signal } = new AbortController();
const NEON = { 'Neon/play/play7.luaskin': 'return {}', 'Neon/parts/notes.png': 'x' };

function shelfBeside(files) {
  const at = folderOf(files);
  const shelf = new SkinShelf({
    ...{ folder: at('data/skins'), ownFolder: at('own'), givenFile: null },
    read: async (name, path) => SKIN_READS[name](path),
    async unpack(path, folder, _, holding) {
      await using scratch = await scratchFolder(folder, '.');
      return await unpackArchive(path, folder, scratch.path, holding);
    },
  });
  const add = async (name) => (await shelf.add(at(name), signal)).map((each) => each.name);
  return { at, shelf, add };
}

it.each(['Neon', 'Neon/play', 'Neon/play/play7.luaskin', 'Neon.zip', 'wrapped.zip'])(
  'adds the whole of a package, once, from %s',
  async (dropped) => {
    const inFolder = Object.entries(NEON);
    const { at, shelf } = shelfBeside({
      ...NEON,
      'Neon.zip': await zipOf(inFolder.map(([name, text]) => [name.slice('Neon/'.length), text])),
      'wrapped.zip': await zipOf([...inFolder, ['__MACOSX/Neon/._play', 'x']]),
    });
    const twice = [shelf.add(at(dropped), signal), shelf.add(at(dropped), signal)];
    expect(await Promise.all(twice)).toEqual([
      [{ name: 'Neon', isNew: true }],
      [{ name: 'Neon', isNew: false }],
    ]);
    expect(readdirSync(at('data/skins'))).toEqual(['Neon']);
    expect((await shelf.list('Neon')).files).toEqual(['parts/notes.png', 'play/play7.luaskin']);
  },
);

it("adds each skin of beatoraja's folder, and nothing else of it", async () => {
  const { shelf, add } = shelfBeside({
    'game/skin/A/a.luaskin': 'x',
    'game/skin/B/play/b.luaskin': 'x',
    'game/config.json': '{}',
  });
  expect(await add('game')).toEqual(['A', 'B']);
  expect(await shelf.entriesOf('B')).toEqual(['B/play/b.luaskin']);
});

it.each(['song', 'song.zip', 'table.json', 'absent', 'BMS'])(
  'takes %s for no skin',
  async (dropped) => {
    const { at, shelf } = shelfBeside({
      ...{ 'song/a.bms': '#BPM 1', 'table.json': '{"name":"x"}' },
      ...{ 'BMS/Neon/a.luaskin': 'x', 'BMS/beatoraja/bms/BOF/Team/Tide/a.bms': '#BPM 1' },
      'song.zip': await zipOf([['a.bms', '#BPM 1']]),
    });
    expect(await shelf.add(at(dropped), signal)).toEqual([]);
    expect(await shelf.packageNames()).toEqual([]);
  },
);

it('never takes the rest of a folder such as Downloads along', async () => {
  const { add } = shelfBeside({
    ...{
      'Downloads/PlayNeon/a.luaskin': 'x',
      'Downloads/play/a.luaskin': 'x',
      'Downloads/tax.pdf': 'x',
    },
    ...{ 'Desktop/loose.luaskin': 'x' },
  });
  expect(await add('Downloads/play/a.luaskin')).toEqual(['play']);
  expect(await add('Downloads')).toEqual(['PlayNeon', 'play']);
  await expect(add('Desktop/loose.luaskin')).rejects.toThrow('a folder of its own');
});

it('names the fault of a damaged archive', async () => {
  const zip = await zipOf(Object.entries(NEON), 'utf8', (at) => at.writeUInt32LE(1, CENTRAL.crc32));
  await expect(shelfBeside({ 'a.zip': zip }).add('a.zip')).rejects.toThrow('cannot be unpacked');
});

it.each([
  ['data/skins/Neon', ['Neon']],
  ['Neon', []],
])('of a skin at %s that does not load, a drop leaves %j', async (folder, left) => {
  const { at, shelf } = shelfBeside({ [`${folder}/a.luaskin`]: 'x' });
  const { cabinet } = new TestCabinet();
  const effects = new SkinEffects({
    cabinet: { model: () => cabinet.model, change: (change) => cabinet.change(change), warn() {} },
    shelf,
    jobs: { ask: () => Promise.reject(new Error('a fault in its script')) },
  });
  await effects.add(at(folder), signal);
  expect(await shelf.packageNames()).toEqual(left);
});

it('keeps a changed skin beside the one of its name', async () => {
  const { at, shelf } = shelfBeside(NEON);
  await shelf.add(at('Neon'), signal);
  writeFileSync(at('Neon/play/play7.luaskin'), 'return 12');
  await shelf.add(at('Neon'), signal);
  expect(await shelf.packageNames()).toHaveLength(2);
});

it('gives no file but those of a package, and follows no link out of it', async () => {
  const { at, shelf } = shelfBeside({ 'data/skins/Neon/a.lua': 'x', 'data/secret.txt': 'x' });
  symlinkSync(at('data/secret.txt'), at('data/skins/Neon/link.txt'));
  symlinkSync(at('data'), at('data/skins/Neon/up'));

  expect((await shelf.list('Neon')).files).toEqual(['a.lua']);
  for (const file of ['link.txt', 'up/secret.txt', '../../secret.txt', at('data/secret.txt')])
    expect(() => shelf.read('Neon', file)).toThrow('no such file');
  for (const name of ['..', 'Neon/..', '', '.given'])
    await expect(shelf.list(name)).rejects.toThrow('no skin named');
});

it.each([
  ['utf-8', {}],
  ['utf-8', { addBOM: true }],
  ['utf-16le', { addBOM: true }],
  ['cp932', {}],
])('reads a script that is saved as %s %j', async (encoding, options) => {
  const text = '-- レーンの表示を設定します\r\nreturn { name = "ソフラン予告" }\r\n';
  const { shelf } = shelfBeside({ 'data/skins/Neon/a.lua': iconv.encode(text, encoding, options) });
  await shelf.list('Neon');
  expect(Buffer.from(await shelf.read('Neon', 'a.lua')).toString()).toBe(text);
});

it('refuses a picture that would not fit in memory, before it is decoded', async () => {
  const { shelf } = shelfBeside({ 'data/skins/Neon/a.png': pngOf(60_000, 60_000) });
  await shelf.list('Neon');
  await expect(shelf.read('Neon', 'a.png')).rejects.toThrow(/60000/);
});
