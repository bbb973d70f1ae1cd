import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TurntableAxis } from './turntable-axis.ts';

const BYTE = { minimum: 0, maximum: 255 };

/** The changes, as `[ms, value]`, while the platter follows `positionAt(ms)`. */
function play(positionAt, { endMs = 1000, everyMs = 1, range = BYTE, mayBeStick = false } = {}) {
  const counts = range.maximum - range.minimum + 1;
  const axis = new TurntableAxis(range, { countsPerTurn: counts, thresholdSteps: 2 }, mayBeStick);
  const changes = [];

  for (let ms = 0; ms <= endMs; ms++) {
    const offset = Math.floor(positionAt(ms)) - range.minimum;
    const wrapped = range.minimum + (((offset % counts) + counts) % counts);
    if (ms % everyMs === 0) axis.read(wrapped, ms * 1000);

    const value = axis.valueAt(ms * 1000);
    if (value !== (changes.at(-1)?.[1] ?? 0)) changes.push([ms, value]);
  }
  return changes;
}

const values = (changes) => changes.map(([, value]) => value);

/** Each position in turn, for `holdMs`, and then the last for good. */
const inTurn =
  (positions, holdMs = 10) =>
  (ms) =>
    positions[Math.min(Math.floor(ms / holdMs), positions.length - 1)];

describe('an analog turntable', () => {
  test('scratches in the report of its second step, and stops 100 ms after the last', () => {
    expect(play(inTurn([50, 51, 52, 53]))).toEqual([
      [20, 1],
      [130, 0],
    ]);
  });

  test('reverses in the report of its second step back', () => {
    expect(play(inTurn([50, 55, 54, 53])).slice(0, 2)).toEqual([
      [10, 1],
      [30, -1],
    ]);
  });

  test('makes one scratch of a turn as slow as four steps a second', () => {
    const changes = play((ms) => 250 + Math.min(ms, 5000) / 250, { endMs: 6000 });
    expect(changes).toEqual([
      [500, 1],
      [5300, 0],
    ]);
  });

  test('makes two scratches of two flicks the same way', () => {
    expect(values(play(inTurn([0, 10, 20], 150)))).toEqual([1, 0, 1, 0]);
  });

  test.each([
    ['flicker', (ms) => 100 + (ms % 2)],
    ['flicker across zero', (ms) => -(ms % 2)],
    ['flicker to both sides', (ms) => [100, 101, 100, 99][ms % 4]],
    ['creep', (ms) => ms / 400],
  ])('ignores %s', (_, positionAt) => {
    expect(play(positionAt, { endMs: 3000 })).toEqual([]);
  });

  test('is not kept scratching by flicker after it stops', () => {
    expect(play((ms) => (ms <= 100 ? ms : 100 - (ms % 2)))).toEqual([
      [2, 1],
      [200, 0],
    ]);
  });

  test('scales a fine axis down, and leaves a coarse one as it is', () => {
    const fine = { range: { minimum: -32768, maximum: 32767 } };
    expect(play((ms) => (ms % 2) * 300, fine)).toEqual([]);
    expect(values(play(inTurn([32500, 32800, 33100]), fine))).toEqual([1, 0]);

    const coarse = { range: { minimum: 0, maximum: 95 } };
    expect(play((ms) => -(ms % 2), coarse)).toEqual([]);
    expect(values(play(inTurn([1, 0, -1]), coarse))).toEqual([-1, 0]);
  });

  describe.each([24, 50, 96, 144])('with %i ticks stretched over 16 bits', (ticks) => {
    const range = { minimum: 0, maximum: 65535 };
    const onTick = (tickAt) => (ms) => Math.round((Math.floor(tickAt(ms)) * 65536) / ticks);

    test.each([0.5, 3, 8, 15])('makes one scratch of one turn in %f s', (seconds) => {
      const turn = onTick((ms) => 5 + ticks * Math.min(1, ms / (1000 * seconds)));
      expect(values(play(turn, { range, endMs: 1000 * seconds + 1000 }))).toEqual([1, 0]);
    });

    test('makes one scratch of two turns when its last tick is at the very end', () => {
      const turns = (ms) =>
        Math.round(
          ((Math.floor((Math.min(ms, 16_000) * ticks) / 8000) % ticks) * 65535) / (ticks - 1),
        );
      expect(values(play(turns, { range, endMs: 17_000 }))).toEqual([1, 0]);
    });

    test('ignores a tooth that flickers in the sensor', () => {
      expect(
        play(
          onTick((ms) => 5 + (ms % 2)),
          { range },
        ),
      ).toEqual([]);
    });

    test('makes two scratches of two flicks', () => {
      const flicks = onTick(
        (ms) => (Math.min(ms, 100) + Math.min(Math.max(ms - 300, 0), 100)) / 20,
      );
      expect(values(play(flicks, { range }))).toEqual([1, 0, 1, 0]);
    });
  });

  test('makes one scratch a stroke, from any position and at any report rate', () => {
    const stroke = fc.record({
      stepsPerMs: fc.integer({ min: 5, max: 300 }).map((hundredths) => hundredths / 100),
      durationMs: fc.integer({ min: 100, max: 400 }),
    });
    const strokes = fc.array(stroke, { minLength: 1, maxLength: 6 });
    const everyMs = fc.constantFrom(1, 4, 8, 16);

    const property = fc.property(strokes, fc.nat(255), everyMs, (strokes, start, everyMs) => {
      const path = [start];
      const directions = strokes.map((_, index) => (index % 2 === 0 ? 1 : -1));
      strokes.forEach(({ stepsPerMs, durationMs }, index) => {
        for (let ms = 0; ms < durationMs; ms++)
          path.push(path.at(-1) + directions[index] * stepsPerMs);
      });

      const changes = play(inTurn(path, 1), { everyMs, endMs: path.length + 150 });
      expect(values(changes)).toEqual([...directions, 0]);
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

describe('a digital turntable', () => {
  test.each([
    ['unsigned', BYTE, [128, 255, 0, 128]],
    ['signed', { minimum: -128, maximum: 127 }, [0, 127, -128, 0]],
  ])('on an %s axis holds each state for as long as it is reported', (_, range, positions) => {
    expect(play(inTurn(positions, 500), { range, endMs: 2000 })).toEqual([
      [500, 1],
      [1000, -1],
      [1500, 0],
    ]);
  });

  test('can be switched to analog while plugged in', () => {
    expect(values(play(inTurn([128, 0, 128, 40, 45])))).toEqual([-1, 0, 1, 0]);
  });
});

describe('an axis that may be a stick', () => {
  const tremble = [128, 133, 121, 140, 126];

  test('does not scratch at rest, before or after a push', () => {
    const positions = [...tremble, 170, 220, ...tremble, ...tremble, ...tremble];
    expect(play(inTurn(positions), { mayBeStick: true })).toEqual([
      [50, 1],
      [160, 0],
    ]);
  });

  test('scratches through its centre once it has wrapped', () => {
    const changes = play((ms) => 200 + Math.min(ms, 1500) / 4, { mayBeStick: true, endMs: 2000 });
    expect(values(changes)).toEqual([1, 0]);
  });
});
