import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { MAPPINGS_FORMAT } from './mappings-file.ts';
import { exportProfile, listProfileFiles, readProfile } from './profile-files.ts';

/** A file of format version 1, which every later release has to read. */
const TEXT = readFileSync(new URL('./fixtures/mappings-v1.json', import.meta.url), 'utf8');
const { devices } = JSON.parse(TEXT);
const { layout, name } = devices['1209:0001'];

describe('the mappings file', () => {
  it('is read whole, and written back the same', () => {
    const { value, problems } = MAPPINGS_FORMAT.parse(TEXT);
    expect([MAPPINGS_FORMAT.toJson(value), problems]).toEqual([JSON.parse(TEXT), []]);
  });

  it('loses one device alone to a fault in it, and names the field', () => {
    const { value, problems } = MAPPINGS_FORMAT.parse(TEXT.replace('hat left', 'hat sideways'));
    expect(Object.keys(value)).toEqual(['1209:0002#2']);
    expect(problems).toEqual([expect.stringContaining('1209:0001.layout.buttons.p1.key1.1')]);
  });

  it('is never taken for whole when it is cut short', () => {
    for (let length = 0; length < TEXT.trimEnd().length; length += 7) {
      expect(MAPPINGS_FORMAT.parse(TEXT.slice(0, length)).problems).not.toEqual([]);
    }
  });

  it('names a version that is no number, and keeps the devices', () => {
    const { value, problems } = MAPPINGS_FORMAT.parse(
      JSON.stringify({ formatVersion: '1', devices }),
    );
    expect([value, problems]).toEqual([devices, [expect.stringContaining('formatVersion')]]);
  });

  it('names a misspelt field, which would lose every device', () => {
    expect(MAPPINGS_FORMAT.parse(TEXT.replace('"devices"', '"Devices"')).problems).toEqual([
      expect.stringContaining('"Devices"'),
    ]);
  });

  it('is known to be newer', () => {
    expect(MAPPINGS_FORMAT.parse('{"formatVersion": 2}').isFromNewerRelease).toBe(true);
  });
});

describe('an exported layout', () => {
  const EXPORTED = JSON.stringify({ formatVersion: 1, name, layout }, null, 2);
  const read = (contents) => readProfile(folderOf({ 'a.json': contents })(''), 'a.json');

  it('stays in its folder whatever the device is called, and overwrites nothing', async () => {
    const folder = folderOf({ '._junk.json': '' })('');
    const paths = [];
    for (const each of ['../../x', '../../x'])
      paths.push(await exportProfile(folder, each, layout));

    expect(await listProfileFiles(folder)).toEqual(['x-layout-2.json', 'x-layout.json']);
    expect((await readProfile(folder, basename(paths[1]))).layout).toEqual(layout);
  });

  it.each([
    ['a byte order mark and CRLF', `\uFEFF${EXPORTED.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${EXPORTED}`, 'utf16le')],
    ['a comment and a trailing comma', `// Mine\n${EXPORTED.replace(/\n}$/, ',\n}')}`],
    ['full-width spaces and a DOS end', `${EXPORTED.replaceAll('  ', '\u3000')}\x1a`],
    ['a name in capitals', EXPORTED.replace('button:21', 'Button:21')],
    ['a word in capitals, set apart', EXPORTED.replace('hat left', 'HAT \u3000Left')],
    ['blanks around a binding', EXPORTED.replace('"button:21"', '" button:21 "')],
  ])('is read the same with %s', async (_, contents) => {
    expect(await read(contents)).toMatchObject({ name, layout });
  });

  it.each([
    ['', 'empty'],
    [EXPORTED.slice(0, 200), /cut short|line \d+/],
    [EXPORTED.replace('p1.key1', 'p1.key8'), 'p1.key8'],
    [EXPORTED.replace('"debounceMs": 4', '"debounceMs": 400'), 'debounceMs'],
    [EXPORTED.replace('"formatVersion": 1', '"formatVersion": 2'), 'newer Vblank'],
    ['['.repeat(200_000), 'nested too deeply'],
    [' '.repeat(2 ** 20 + 1), 'too large'],
  ])('is refused with its cause: %#', async (contents, cause) => {
    await expect(read(contents)).rejects.toThrow(cause);
  });
});
