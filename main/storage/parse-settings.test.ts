import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../../app/model/settings/settings.ts';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { english } from '../../app/ui-text.ts';
import { parseSettings } from './parse-settings.ts';
import { SETTINGS, SETTINGS_TEXT } from './settings.fixture.ts';
import { decodeText } from './text-file.ts';

const EXPECTED = { ...DEFAULT_SETTINGS, ...SETTINGS };

const parseBytes = (contents) => parseSettings(decodeText(Buffer.from(contents)));
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const withValue = (name, value) =>
  SETTINGS_TEXT.replace(new RegExp(`(?<="${name}": )[^,\\n]+`), value);

describe('a settings file', () => {
  it.each([
    ['as version 1 wrote it', SETTINGS_TEXT],
    ['with a byte order mark', `\uFEFF${SETTINGS_TEXT}`],
    ['in UTF-16', utf16(SETTINGS_TEXT)],
    ['in big-endian UTF-16', utf16(SETTINGS_TEXT).swap16()],
    ['with CRLF', SETTINGS_TEXT.replaceAll('\n', '\r\n')],
    ['with CR', SETTINGS_TEXT.replaceAll('\n', '\r')],
    ['on one line', SETTINGS_TEXT.replaceAll('\n', '')],
    ['with a trailing comma', withValue('slider5', '"master-volume",')],
    ['with comments', `// Mine\n${withValue('selectSeconds', '/* was 30 */ 120')}`],
    ['with full-width spaces', SETTINGS_TEXT.replaceAll('": ', '":\u3000')],
    ['with no-break spaces', SETTINGS_TEXT.replaceAll('\n  ', '\u00a0\n\u00a0')],
    ['with a DOS end-of-file byte', `${SETTINGS_TEXT}\x1a`],
    ['with a list for a version', withValue('formatVersion', '[{}]')],
    ['with no version', SETTINGS_TEXT.replace('"formatVersion": 1,', '')],
  ])('is read whole %s', (_, contents) => {
    const whole = { value: EXPECTED, problems: [], isFromNewerRelease: false };
    expect(parseBytes(contents)).toEqual(whole);
  });

  it.each(['Kopfhörer', 'Écouteurs', '扬声器', '스피커', 'Динамики', '®'])(
    'keeps the name %s',
    (name) => {
      expect(parseBytes(withValue('audioDevice', `"${name}"`)).value.audioDevice).toBe(name);
    },
  );

  it.each([
    ['era', '32'],
    ['era', '"16"'],
    ['masterVolume', '101'],
    ['masterVolume', '1e999'],
    ['outputType', '"svideo"'],
    ['bufferFrames', '100'],
    ['emulatedHz', '0'],
    ['driftOverlay', 'True'],
    ['rules', 'lr2'],
    ['rules', "'lr2'"],
    ['keyVolume', ''],
    ['keyVolume', '050'],
    ['keyVolume', '5O'],
    ['audioOffsetMs', '12,5'],
    ['audioOffsetMs', '1 2'],
    ['hostApi', '"ASIO'],
    ['audioDevice', '"Line "2" out"'],
  ])('loses only %s, and names it, when that is %s', (name, value) => {
    const { value: settings, problems } = parseSettings(withValue(name, value));
    expect(settings).toEqual({ ...EXPECTED, [name]: DEFAULT_SETTINGS[name] });
    expect(english(problems[0])).toContain(`"${name}"`);
  });

  it.each(['999', '"late"'])("keeps the other devices' offsets when one is %s", (value) => {
    const { value: settings, problems } = parseSettings(withValue('keyboard', value));
    expect(settings).toEqual({ ...EXPECTED, inputOffsetsMs: { '1234:0001': -23 } });
    expect(problems).toEqual([expect.stringContaining('"inputOffsetsMs.keyboard"')]);
  });

  it('loses nothing to a missing comma, and names its line', () => {
    const { value: settings, problems } = parseSettings(SETTINGS_TEXT.replace('"lr2",', '"lr2"'));
    expect(settings).toEqual(EXPECTED);
    expect(inEnglish(problems)).toEqual([expect.stringContaining('line 5')]);
  });

  it.each(['mastervolume', '__proto__', 'constructor'])('names the unknown field %s', (name) => {
    const { value: settings, problems } = parseSettings(`{"${name}": {"era": 3}}`);
    expect([settings, problems]).toEqual([DEFAULT_SETTINGS, [`"${name}" is not a setting`]]);
  });

  it.each([
    ['a list', '[1]'],
    ['blanks', ' \n'],
    ['zeros, as after a power cut', '\0'.repeat(600)],
    ['endless nesting', `{"era":${'['.repeat(100_000)}`],
  ])('of %s holds no settings', (_, text) => {
    expect(parseBytes(text)).toMatchObject({
      value: DEFAULT_SETTINGS,
      problems: ['it holds no settings'],
    });
  });

  it.each([
    ['as written', SETTINGS_TEXT.trimEnd()],
    ['on one line', JSON.stringify(SETTINGS)],
  ])('%s and cut at any byte gives no wrong value, and never fewer good ones', (_, text) => {
    const bytes = Buffer.from(text);
    let keptBefore = 0;

    for (let length = 1; length < bytes.length; length++) {
      const { value: settings, problems } = parseBytes(bytes.subarray(0, length));
      const kept = Object.entries(settings).filter(
        ([name, value]) => value !== DEFAULT_SETTINGS[name],
      );

      expect(SETTINGS, `${length} bytes`).toMatchObject(Object.fromEntries(kept));
      expect(english(problems[0]), `${length} bytes`).toContain('cut short');
      expect(kept.length, `${length} bytes`).toBeGreaterThanOrEqual(keptBefore);
      keptBefore = kept.length;
    }
    expect(keptBefore).toBeGreaterThanOrEqual(Object.keys(SETTINGS).length - 1);
  });
});

describe('the output of a file', () => {
  const outputOf = (fields) => {
    const { audioDriver, bufferFrames } = parseSettings(JSON.stringify(fields)).value;
    return [audioDriver, bufferFrames];
  };
  const OLD_DEFAULT = { formatVersion: 1, audioDriver: 'naudiodon', bufferFrames: 128 };

  it.each([
    [OLD_DEFAULT, 'automatic', 128],
    [{ ...OLD_DEFAULT, audioDevice: 'DAC' }, 'automatic', 128],
    [{ era: 16 }, 'automatic', 128],
    [{ ...OLD_DEFAULT, bufferFrames: 192 }, 'naudiodon', 192],
    [{ ...OLD_DEFAULT, audioDriver: 'direct' }, 'direct', 128],
    [{ ...OLD_DEFAULT, hostApi: 'Windows WDM-KS' }, 'naudiodon', 128],
    [{ ...OLD_DEFAULT, hostApi: 'MME' }, 'naudiodon', 128],
    [{ bufferFrames: 256 }, 'naudiodon', 256],
    [{ ...OLD_DEFAULT, formatVersion: 2 }, 'naudiodon', 128],
  ])('with %j is %s', (fields, ...output) => {
    expect(outputOf(fields)).toEqual(output);
  });
});

it.each([
  '{"operatorPin", "7351", "era": 9}',
  '{"operatorPin": "" "7351"}',
  '{"operatorPin", "7351"',
])('does not repeat the PIN in what it says of %s', (text) =>
  expect(parseSettings(text).problems.map(english).join()).toMatch(/^(?!.*7351).+/),
);
