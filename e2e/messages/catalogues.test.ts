import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { keyOf, TRANSLATED_LANGUAGES } from '../../app/languages.ts';
import { catalogueAt, cataloguePathOf, entriesOf } from '../../main/launcher/catalogues.ts';
import { CHECKOUT } from '../../main/launcher/checkout.ts';
import { messagesIn, sourceMessages } from './source-messages.ts';

const messages = sourceMessages(CHECKOUT);
const placesIn = (text: string) => text.match(/\{\d+\}/g) ?? [];

test('messages are found with their values and context, also inside one another', () => {
  const code = "t`Stage ${at + 1} of ${tr`all`}`; tAs('side')`Left`; t`${a}: ${b}`; sql`no`";
  const found = messagesIn('a.ts', code).map((each) => [each.pattern, each.values, each.context]);
  expect(found).toEqual([
    ['Stage {0} of {1}', ['at + 1', 'tr`all`'], undefined],
    ['all', [], undefined],
    ['Left', [], 'side'],
  ]);
});

describe.each(TRANSLATED_LANGUAGES)('%s (`npm run messages` brings it up to date)', (language) => {
  const path = join(CHECKOUT, cataloguePathOf(language));
  const catalogue = catalogueAt(path);

  test('no message is missing', () => {
    expect([...messages.keys()].filter((key) => !(key in catalogue))).toEqual([]);
  });

  test('no message is unused', () => {
    const keys = entriesOf(path).map((entry) =>
      keyOf({ context: entry.msgctxt, pattern: entry.msgid }),
    );
    expect(keys.filter((key) => !messages.has(key))).toEqual([]);
  });

  test('the faces that come with Vblank have each character', () => {
    const ranges = ['noto-sans-jp/700', 'noto-sans-kr/700']
      .map((face) => readFileSync(join(CHECKOUT, `node_modules/@fontsource/${face}.css`), 'utf8'))
      .flatMap((css) => [...css.matchAll(/U\+(\w+)(?:-(\w+))?/g)])
      .map(([, from, to = from]) => [parseInt(from, 16), parseInt(to, 16)]);
    const lacking = [...new Set(Object.values(catalogue).join(''))].filter((character) => {
      const code = character.codePointAt(0);
      return !ranges.some(([from, to]) => from <= code && code <= to);
    });
    expect(lacking).toEqual([]);
  });

  test('each translation shows every value', () => {
    const faulty = Object.entries(catalogue).filter(([key, translation]) => {
      const places = placesIn(key);
      const format = new IntlMessageFormat(translation, language, undefined, { ignoreTag: true });
      const shown = format.format(Object.fromEntries(places.map((_, at) => [at, `<${at}>`])));
      return places.some((_, at) => !shown.includes(`<${at}>`));
    });
    expect(faulty).toEqual([]);
  });
});
