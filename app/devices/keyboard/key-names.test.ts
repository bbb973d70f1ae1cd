import { expect, test } from 'vitest';
import { inEnglish } from '../../ui-text.fixture.ts';
import { coinKeysOf, isKeyMapped, withKeyNames } from './key-names.ts';
import { KEYBOARD_MAPPING, plainNameOf } from './keyboard.ts';

const { layout } = KEYBOARD_MAPPING;
const buttons = { 'p1.key1': ['KeyA'], 'p1.start': ['ControlRight'], coin: ['5'] };
const REMAPPED = { keyboard: { ...KEYBOARD_MAPPING, layout: { ...layout, buttons } } };

test('a hint names the keys as they are mapped now', () => {
  const hint = '{p1.key1} {p1.start} {p2.start}; {p1.turntable}';
  expect(inEnglish(withKeyNames(hint, {}))).toBe('Z Space \\; Left Shift, Left Ctrl');
  expect(inEnglish(withKeyNames(hint, REMAPPED))).toBe(
    'A Right Ctrl (no key); Left Shift, Left Ctrl',
  );
});

test('the coin key is known however its layout spells it', () => {
  const among = (mappings) =>
    ['F3', 'Digit5'].filter((code) => coinKeysOf(mappings).includes(plainNameOf(code)));
  expect([{}, REMAPPED].map(among)).toEqual([['F3'], ['Digit5']]);
});

test("knows that Dvorak's Q is a key to play with, and that QWERTY's is none", () => {
  expect(['KeyX', 'KeyQ'].map((code) => isKeyMapped({}, code))).toEqual([true, false]);
});
