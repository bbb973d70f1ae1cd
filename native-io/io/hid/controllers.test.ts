import { setImmediate } from 'node:timers/promises';
import { beforeEach, describe, expect, test } from 'vitest';
import {
  bytesOf,
  GAMEPAD_DESCRIPTOR,
  litButtonsOf,
  usualReport,
} from '../../../app/hid/descriptors.fixture.ts';
import { GAMEPAD, JOYSTICK, KEYBOARD, MOUSE, usageOn } from '../../../app/hid/usage.ts';
import { Controllers } from './controllers.ts';
import { FakeHid } from './fake-hid.fixture.ts';

const SCAN_MS = 1000;

let hid, timeUs, changes, lists, controllers;

beforeEach(() => {
  hid = new FakeHid();
  timeUs = 0;
  changes = [];
  lists = [];
  controllers = new Controllers({
    hid,
    clock: () => timeUs,
    onInput: (change) => changes.push(change),
    onDevices: (devices) => lists.push(devices),
  });
});

/** Moves the clock, ticks, and lets the fake's promises run out. */
async function advance(ms) {
  timeUs += ms * 1000;
  controllers.tick();
  await setImmediate();
}

const seen = () => changes.splice(0).map(({ input, value }) => `${input} ${value}`);
const sides = () => Object.fromEntries(lists.at(-1).map(({ id, side }) => [id, side]));

describe('input', () => {
  test('has the usual layout, stamped on arrival', async () => {
    const board = hid.plug({ serialNumber: 'A' });
    await advance(0);

    timeUs = 1234;
    board.send(usualReport([7, 8, 9, 10, 11, 12]));
    expect(changes[0]).toEqual({ timeUs, source: '1234:0001:A', input: 'p1.key7', value: 1 });
    expect(seen()).toEqual(['p1.key7 1', 'p1.start 1', 'effect 1', 'vefx 1', 'service 1']);
  });

  test('ends a scratch with no further report', async () => {
    const board = hid.plug();
    await advance(0);
    board.send(usualReport([], 200));
    await advance(10);
    board.send(usualReport([], 205));

    await advance(99);
    expect(seen()).toEqual(['p1.turntable 1']);
    await advance(1);
    expect(seen()).toEqual(['p1.turntable 0']);
  });

  test('takes direction buttons for a turntable until the axis turns', async () => {
    const board = hid.plug();
    await advance(0);
    [[13], [14], []].forEach((buttons) => board.send(usualReport(buttons)));
    expect(seen()).toEqual(['p1.turntable 1', 'p1.turntable -1', 'p1.turntable 0']);

    board.send(usualReport([14], 5));
    await advance(500);
    expect(seen()).toEqual(['p1.turntable 1', 'p1.turntable 0']);
  });

  test('is released by unplugging', async () => {
    const board = hid.plug();
    await advance(0);
    board.send(usualReport([2, 13]));
    seen();

    board.unplug();
    board.send(usualReport([3]));
    expect(seen()).toEqual(['p1.key2 0', 'p1.turntable 0']);
    expect(lists.at(-1)).toEqual([]);

    await advance(0);
    expect(board.isOpen).toBe(false);
  });
});

describe('sides', () => {
  test('go back to twins with no serial number, and not to a third that waits', async () => {
    const [first] = [hid.plug(), hid.plug(), hid.plug({ serialNumber: 'C' })];
    await advance(0);
    const expected = { '1234:0001': 0, '1234:0001#2': 1, '1234:0001:C': null };
    expect(sides()).toEqual(expected);
    expect(lists[0][2].problem).toMatch('Both sides');

    first.unplug();
    await advance(SCAN_MS);
    hid.plug();
    await advance(SCAN_MS);
    expect(sides()).toEqual(expected);
  });

  test('are kept for an absent controller until no other is free', async () => {
    const first = hid.plug({ serialNumber: 'A' });
    await advance(0);
    first.unplug();
    hid.plug({ serialNumber: 'B' });
    hid.plug({ serialNumber: 'C' });
    await advance(SCAN_MS);
    expect(sides()).toEqual({ '1234:0001:B': 1, '1234:0001:C': 0 });
  });

  test('put a gamepad second, and its resting stick does not scratch', async () => {
    const gamepad = hid.plug({ descriptor: GAMEPAD_DESCRIPTOR, usages: [GAMEPAD] });
    hid.plug();
    await advance(0);

    for (const x of ['80', '86', '7a']) gamepad.send(bytesOf(x, '80 80 80 0f 01 00'));
    expect(seen()).toEqual(['p2.key1 1']);
  });
});

describe('devices', () => {
  test('that are not controllers are neither opened nor listed', async () => {
    const others = [
      hid.plug({ usages: [KEYBOARD] }),
      hid.plug({ usages: [MOUSE] }),
      hid.plug({ usages: [usageOn(0xffca, 1)] }),
      hid.plug({ usages: [KEYBOARD, JOYSTICK], descriptor: GAMEPAD_DESCRIPTOR }),
      hid.plug({ descriptor: bytesOf('05 01 09 30 75 08 95 01 81 02') }),
    ];
    await advance(0);
    await advance(SCAN_MS);
    expect(others.filter(({ openCount }) => openCount > 0)).toEqual([]);
    expect(lists).toEqual([[]]);
  });

  test('without permission name the cure, and open once it is given', async () => {
    const board = hid.plug();
    board.openError = "Failed to open a device with path '/dev/hidraw0': Permission denied";
    await advance(0);
    expect(lists.at(-1)[0].problem).toMatch(/70-vblank\.rules.*1234:0001/);

    board.openError = undefined;
    await advance(SCAN_MS);
    expect(lists.at(-1)).toEqual([{ id: '1234:0001', name: 'Board', side: 0, problem: null }]);
  });

  test('with a bad descriptor harm no other', async () => {
    hid.plug({ descriptor: bytesOf('26 ff') });
    hid.plug();
    await advance(0);
    expect(lists.at(-1)).toMatchObject([
      { side: null, problem: expect.stringMatching('Bad HID report descriptor') },
      { side: 0, problem: null },
    ]);
  });

  test('stay in use through a scan that misses them or fails', async () => {
    const board = hid.plug();
    await advance(0);
    hid.devices = [];
    await advance(SCAN_MS);
    hid.list = () => Promise.reject(new Error('no udev'));
    await advance(SCAN_MS);

    board.send(usualReport([1]));
    expect(seen()).toEqual(['p1.key1 1']);
    expect(lists.at(-1)[1].problem).toBe('Cannot look for controllers: no udev');
  });

  test('that a scan is opening are closed too', async () => {
    const board = hid.plug();
    controllers.tick();
    await controllers.close();
    await advance(SCAN_MS);
    expect(board.isOpen).toBe(false);
  });
});

describe('lamps', () => {
  test('are written on change, before the time-out, and off on close', async () => {
    const board = hid.plug();
    await advance(0);

    controllers.setLamps(new Set(['p1.key3']));
    await advance(1);
    controllers.setLamps(new Set(['p1.key3', 'p2.key1']));
    await advance(300);
    expect(board.writes.map(litButtonsOf)).toEqual([[], [3]]);

    await advance(100);
    await controllers.close();
    expect(board.writes.map(litButtonsOf)).toEqual([[], [3], [3], []]);
  });

  test('that are slow to write delay no input, and skip to the newest state', async () => {
    const board = hid.plug();
    const gate = Promise.withResolvers();
    board.writeGate = gate.promise;
    await advance(0);

    controllers.setLamps(new Set(['p1.key1']));
    controllers.setLamps(new Set(['p1.key2']));
    board.send(usualReport([5]));
    expect(seen()).toEqual(['p1.key5 1']);

    gate.reject(new Error('Broken pipe'));
    await advance(1);
    await advance(1);
    expect(board.writes.map(litButtonsOf)).toEqual([[], [2]]);
  });

  test('are found behind a second path', async () => {
    const keys = hid.plug({ descriptor: GAMEPAD_DESCRIPTOR });
    const lamps = hid.addCollection(0, bytesOf('85 02 05 0a 19 01 29 0b 75 01 95 0b 91 02'));
    controllers.setLamps(new Set(['p1.start']));
    await advance(0);
    await controllers.close();

    expect(lamps.writes.map(litButtonsOf)).toEqual([[9], []]);
    expect([keys.writes, keys.isOpen, lamps.isOpen]).toEqual([[], false, false]);
  });
});
