import { describe, expect, it } from 'vitest';
import { Keyboard } from './keyboard.ts';

const key = (code, isDown) => ({ code, isDown, timeUs: 5 });

describe('Keyboard', () => {
  it('maps a key and keeps its stamp, and ignores auto-repeat and unbound keys', () => {
    const keyboard = new Keyboard();
    const keys = [key('KeyZ', true), key('KeyZ', true), key('KeyQ', true), key('KeyX', false)];

    expect(keys.flatMap((each) => keyboard.change(each) ?? [])).toEqual([
      { timeUs: 5, source: 'keyboard', input: 'p1.key1', value: 1 },
    ]);
  });

  it('turns the turntable the way of the latest key that is still down', () => {
    const keyboard = new Keyboard();
    const values = [
      key('ShiftLeft', true),
      key('ControlLeft', true),
      key('ControlLeft', false),
      key('ShiftLeft', false),
    ].map((each) => keyboard.change(each).value);
    expect(values).toEqual([-1, 1, -1, 0]);
  });

  it.each([
    ['ShiftLeft', 'ControlLeft'],
    ['ControlLeft', 'ShiftLeft'],
  ])('lets go of %s and %s with no scratch on the way', (...codes) => {
    const keyboard = new Keyboard();
    for (const code of [...codes, 'KeyZ']) keyboard.change(key(code, true));

    expect(
      keyboard
        .releaseAll(9)
        .map(({ input, value }) => `${input} ${value}`)
        .sort(),
    ).toEqual(['p1.key1 0', 'p1.turntable 0']);
    expect(keyboard.releaseAll(10)).toEqual([]);
  });
});
