import { describe, expect, it } from 'vitest';
import { layoutSchema } from '../mapping/layout.ts';
import { Keyboard, KEYBOARD_MAPPING } from './keyboard.ts';

function keyboardWith(layout = KEYBOARD_MAPPING.layout, isWatched = false) {
  const changes = [];
  const keyboard = new Keyboard({ onInput: (change) => changes.push(change), onWatched() {} });
  keyboard.configure(layout, isWatched, 0);

  const set = (isDown, codes) => {
    for (const code of codes) keyboard.change({ code, isDown, timeUs: 5 });
  };
  return {
    keyboard,
    changes,
    press: (...codes) => set(true, codes),
    release: (...codes) => set(false, codes),
    seen: () => changes.splice(0).map(({ input, value }) => `${input} ${value}`),
  };
}

describe('Keyboard', () => {
  it('maps a key and keeps its stamp, and ignores auto-repeat and unbound keys', () => {
    const { press, release, changes } = keyboardWith();
    press('KeyZ', 'KeyZ', 'KeyQ');
    release('KeyX');
    expect(changes).toEqual([{ timeUs: 5, source: 'keyboard', input: 'p1.key1', value: 1 }]);
  });

  it('turns the turntable the way of the latest key that is still down', () => {
    const { press, release, changes } = keyboardWith();
    press('ShiftLeft', 'ControlLeft');
    release('ControlLeft', 'ShiftLeft');
    expect(changes.map(({ value }) => value)).toEqual([-1, 1, -1, 0]);
  });

  it.each([
    ['ShiftLeft', 'ControlLeft'],
    ['ControlLeft', 'ShiftLeft'],
  ])('lets go of %s and %s with no scratch on the way', (...codes) => {
    const { keyboard, press, seen } = keyboardWith();
    press(...codes, 'KeyZ', 'Enter');
    seen();

    keyboard.releaseAll(9);
    keyboard.releaseAll(10);
    expect(seen().sort()).toEqual(['confirm 0', 'p1.key1 0', 'p1.turntable 0']);
  });

  it('keeps the menu keys that a layout does not use', () => {
    const { press, seen } = keyboardWith(layoutSchema.parse({ buttons: { vefx: ['ArrowUp'] } }));
    press('ArrowUp', 'ArrowDown', 'F1');
    expect(seen()).toEqual(['vefx 1', 'down 1', 'test 1']);
  });

  it('finds a key however its name was typed', () => {
    const buttons = { 'p1.key1': ['keyz'], 'p1.key2': ['S'], coin: ['5'], vefx: ['ARROWUP'] };
    const { press, seen } = keyboardWith(layoutSchema.parse({ buttons }));
    press('KeyZ', 'KeyS', 'Numpad5', 'Digit5', 'ArrowUp');
    expect(seen()).toEqual(['p1.key1 1', 'p1.key2 1', 'coin 1', 'vefx 1']);
  });

  it('works the cabinet with nothing but Escape while it is being mapped', () => {
    const { press, seen } = keyboardWith(KEYBOARD_MAPPING.layout, true);
    press('KeyZ', 'Enter', 'Escape');
    expect(seen()).toEqual(['back 1']);
  });
});
