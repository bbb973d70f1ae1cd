import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedText, runs } from './fuzz.fixture.ts';
import { toStrictJson } from './json-text.ts';

const awkward = fc.string({ unit: fc.constantFrom(...'/*",]}\\ \u3000\ufeff\x1a\u2028a') });
const values = fc.array(fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 })));
const extra = fc.constantFrom('', '\t', '\u3000', '\u00a0', ' // "a,', '/* " ] */', '/*\r\n*/');

it('gives the same value however the lines are dressed', () => {
  const property = fc.property(values, extra, fc.boolean(), (value, added, hasTrailingCommas) => {
    const plain = JSON.stringify(value, null, 1);
    const withCommas = hasTrailingCommas ? plain.replace(/(?=\n *[\]}])/g, ',') : plain;
    const typed = `\ufeff${withCommas.replaceAll('\n', `${added}\n`)}\x1a`;
    expect(JSON.parse(toStrictJson(typed))).toEqual(JSON.parse(plain));
  });
  fc.assert(property, runs(300));
});

it('keeps the number of lines of any text', () => {
  const texts = damagedText(values.map((value) => JSON.stringify(value, null, 1)));
  const property = fc.property(texts, (text) => {
    expect(toStrictJson(text).split('\n')).toHaveLength(text.split('\n').length);
  });
  fc.assert(property, runs(300));
});
