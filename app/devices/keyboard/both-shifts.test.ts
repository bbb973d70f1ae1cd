import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BothShifts } from './both-shifts.ts';

/** A keyboard on Windows, whose window hears of no Shift that comes up beside the other. */
function windowsKeyboard() {
  const down = new Set();
  const heard = [];
  const shifts = new BothShifts(
    (code) => down.has(code),
    ({ code, isDown }) => heard.push([code, isDown]),
  );

  function toggle(code) {
    const isDown = !down.delete(code);
    if (isDown) down.add(code);
    const isLost = !isDown && code !== 'KeyZ' && (down.has('ShiftLeft') || down.has('ShiftRight'));
    if (!isLost) shifts.change({ code, isDown, timeUs: 0 });
    shifts.tick(0);
    return [code, isDown];
  }
  return { toggle, heard, shifts };
}

test('every press and release is heard once, in order', () => {
  const codes = fc.array(fc.constantFrom('ShiftLeft', 'ShiftRight', 'KeyZ'), { maxLength: 40 });
  const property = fc.property(codes, (codes) => {
    const { toggle, heard } = windowsKeyboard();
    const done = codes.map(toggle);
    expect(heard).toEqual(done);
  });
  fc.assert(property, { seed: 12, numRuns: 300 });
});

test('the system is asked only from when both are down until both are up', () => {
  const { toggle, shifts } = windowsKeyboard();
  const isPollingAfter = (code) => toggle(code) && shifts.isPolling;
  const codes = ['ShiftLeft', 'ShiftRight', 'ShiftLeft', 'ShiftRight'];
  expect(codes.map(isPollingAfter)).toEqual([false, true, true, false]);
});
