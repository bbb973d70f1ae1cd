import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { layoutSchema } from './layout.ts';
import { TestDevice } from './test-device.fixture.ts';

describe('buttons', () => {
  it('are down while any of their bindings is', () => {
    const device = new TestDevice({ buttons: { 'p1.key1': ['button:21', 'button:22'] } });
    for (const buttons of [[21], [21, 22], [22]]) device.move({ buttons });
    expect(device.seen()).toEqual(['p1.key1 1']);
    expect(device.move({ buttons: [] }).seen()).toEqual(['p1.key1 0']);
  });

  it('can be the ways of a hat, where a diagonal presses two', () => {
    const device = new TestDevice({ buttons: { effect: ['hat up'], vefx: ['hat left'] } });
    for (const hat of [0, 7, 6, 15]) device.move({ hat });
    expect(device.seen()).toEqual(['effect 1', 'vefx 1', 'effect 0', 'vefx 0']);
  });

  it('can be the ends of a signed axis', () => {
    const device = new TestDevice({ buttons: { effect: ['axis:z low'], vefx: ['axis:z high'] } });
    for (const z of [0, -32768, 9000, 32767]) device.move({ z });
    expect(device.seen()).toEqual(['effect 1', 'effect 0', 'vefx 1']);
  });

  it('that are held when the layout changes are released, and not pressed anew', () => {
    const device = new TestDevice({ buttons: { effect: ['button:21'] } }).move({ buttons: [21] });
    device.reader.configure(layoutSchema.parse({ buttons: { vefx: ['button:21'] } }), false, 0);
    expect(device.move({ z: 1 }).seen()).toEqual(['effect 1', 'effect 0']);
    expect(
      device
        .move({ buttons: [] })
        .move({ buttons: [21] })
        .seen(),
    ).toEqual(['vefx 1']);
  });
});

describe('debounce', () => {
  it('counts a coin once, also where the layout asks for none', () => {
    const device = new TestDevice({ buttons: { coin: ['button:21'] }, debounceMs: 0 });
    for (const closedMs of [1, 50, 1])
      device.move({ buttons: [21] }, closedMs).move({ buttons: [] }, 1);
    expect(device.wait(20).seen()).toEqual(['coin 1', 'coin 0']);
  });

  it('keeps the stamps of a press and its release, however the contact bounces', () => {
    const bounces = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 6 });
    fc.assert(
      fc.property(bounces, bounces, (onPress, onRelease) => {
        const device = new TestDevice({ buttons: { test: ['button:21'] }, debounceMs: 5 });
        const bounce = (gaps) => {
          for (const ms of gaps) device.move({ buttons: [] }, ms).move({ buttons: [21] }, 1);
        };

        device.move({ buttons: [21] }, 0);
        expect(device.changes).toMatchObject([{ timeUs: 0, value: 1 }]);
        bounce(onPress);
        device.wait(50);
        bounce(onRelease);
        const releasedUs = device.nowUs;
        device.move({ buttons: [] });
        expect(device.changes.slice(1)).toMatchObject([{ timeUs: releasedUs, value: 0 }]);
      }),
      { seed: 4 },
    );
  });
});

describe('turntables', () => {
  const turntable = (binding) => new TestDevice({ turntables: { 'p2.turntable': [binding] } });
  const valuesOf = (device) => device.wait(400).changes.map(({ value }) => value);

  it.each([
    [false, [1, -1, 0]],
    [true, [-1, 1, 0]],
  ])('absolute, inverted %s: a slow turn across the wrap is one scratch', (isInverted, values) => {
    const device = turntable({ kind: 'absolute', control: 'axis:z', isInverted });
    for (let step = 0; step < 20; step++) device.move({ z: 30_000 + 256 * step }, 80);
    for (let step = 20; step > 0; step--) device.move({ z: 30_000 + 256 * step }, 80);
    expect(valuesOf(device)).toEqual(values);
  });

  it('relative: adds up its counts to the threshold, each once', () => {
    const control = 'axis:wheel';
    const device = turntable({ kind: 'relative', control, countsPerTurn: 2560, thresholdSteps: 3 });
    device.move({ wheel: 15 }).move({}).move({ wheel: 14 });
    expect(device.changes).toEqual([]);
    expect(valuesOf(device.move({ wheel: 2 }).move({ wheel: -40 }))).toEqual([1, -1, 0]);
  });

  it('two-button: follows the later button', () => {
    const contacts = { clockwise: 'button:21', anticlockwise: 'button:22' };
    const device = turntable({ kind: 'two-button', ...contacts });
    for (const buttons of [[21], [21, 22], [21], []]) device.move({ buttons });
    expect(valuesOf(device)).toEqual([1, -1, 1, 0]);
  });

  it('three-state: takes the nearest state', () => {
    const states = { clockwise: 0, rest: 128, anticlockwise: 255 };
    const device = turntable({ kind: 'three-state', control: 'axis:rx', ...states });
    for (const rx of [128, 100, 3, 250, 140]) device.move({ rx });
    expect(valuesOf(device)).toEqual([1, -1, 0]);
  });
});

describe('sliders', () => {
  it('tell where they stand, then each move, and nothing of a tremble', () => {
    const device = new TestDevice({ sliders: { slider2: ['axis:slider inverted'] } });
    for (const slider of [0, 8, 9, 8, 9, 255]) device.move({ slider });
    expect(device.sliders).toEqual([
      { slider: 'slider2', position: 15, hasMoved: false },
      { slider: 'slider2', position: 0, hasMoved: true },
    ]);
  });
});

describe('coins', () => {
  const coinsOf = (...moves) => {
    const device = new TestDevice({ buttons: { coin: ['button:21'] }, coinCounter: 'axis:rx' });
    for (const move of [{ rx: 254 }, ...moves]) device.move(move);
    return device.seen().filter((change) => change === 'coin 1').length;
  };

  it.each([
    ['switch and counter agree', 1, [{ buttons: [21] }, { rx: 255 }, { buttons: [] }]],
    ['the counter is first', 1, [{ rx: 255 }, { buttons: [21] }, { buttons: [] }]],
    ['the counter is not wired', 2, [{ buttons: [21] }, { buttons: [] }, { buttons: [21] }]],
    ['the switch was missed, across the wrap', 3, [{ rx: 1 }]],
    ['the counter was reset', 0, [{ rx: 100 }]],
  ])('count once each when %s', (_, count, moves) => {
    expect(coinsOf(...moves)).toBe(count);
  });
});
