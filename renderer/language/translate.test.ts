import fc from 'fast-check';
import { afterEach, expect, it } from 'vitest';
import { runs } from '../../app/fuzz.fixture.ts';
import { english, joined, t, tAs } from '../../app/ui-text.ts';
import { tr, useCatalogue } from './translate.ts';

const CATALOGUE = {
  '|{0} of {1}': '{1}のうち{0}',
  '|Left': '残り',
  'side|Left': '左',
};
afterEach(() => useCatalogue('en', {}));

it('puts values in the order of the translation, and translates those that are messages', () => {
  useCatalogue('ja', CATALOGUE);
  expect(tr(t`${tAs('side')`Left`} of ${12000}`)).toBe('12000のうち左');
  expect(tr(joined([t`Left`, false, 'Left', t`Not there`]))).toBe('残り, Left, Not there');
});

it("keeps a user's text as it is, in any language", () => {
  const signs = fc.constantFrom('{0}', '{1}', '$&', "'", '\\x41', '<b>', '#', '{', 'Left');
  const names = fc.string({ unit: signs });
  useCatalogue('ja', CATALOGUE);
  const property = fc.property(names, names, (a, b) => {
    expect(tr`${a} of ${b}`).toBe(`${b}のうち${a}`);
    expect(english(t`${a} of ${b}`)).toBe(`${a} of ${b}`);
  });
  fc.assert(property, runs(200));
});
