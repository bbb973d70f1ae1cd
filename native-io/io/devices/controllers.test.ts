import { setImmediate } from 'node:timers/promises';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import {
  bytesOf,
  GAMEPAD_DESCRIPTOR,
  litButtonsOf,
  usualReport,
} from '../../../app/devices/hid/descriptors.fixture.ts';
import { GAMEPAD, JOYSTICK, KEYBOARD, MOUSE, usageOn } from '../../../app/devices/hid/usage.ts';
import { withDevicesNoted } from '../../../app/devices/mapping/mappings.ts';
import { inEnglish } from '../../../app/ui-text.fixture.ts';
import { FakeHid } from '../hid/fake-hid.fixture.ts';
import { hidBus } from '../hid/hid-bus.ts';
import { Controllers } from './controllers.ts';

const SCAN_MS = 1000;

let hid, timeUs, changes, notices, lists, mappings, controllers;

const clock = () => timeUs;

/** As in the cabinet, what a device has got by itself is saved, and comes back as its mapping. */
function start() {
  const listener = {
    onInput: (change) => changes.push(change),
    onNotice: (text) => notices.push(text),
    onDevices(devices) {
      lists.push(devices);
      mappings = withDevicesNoted(mappings, devices);
      queueMicrotask(() => controllers.follow(mappings, null));
    },
  };
  controllers = new Controllers({ buses: [hidBus(hid)], profiles: [], clock, listener });
  controllers.follow(mappings, null);
}

beforeEach(() => {
  hid = new FakeHid(clock);
  [timeUs, changes, notices, lists, mappings] = [0, [], [], [], {}];
  start();
});

/** Moves the clock, ticks, and lets the fake's promises run out. */
async function advance(ms, isInSong = false) {
  timeUs += ms * 1000;
  controllers.tick(isInSong);
  await setImmediate();
}

const seen = () => changes.splice(0).map(({ input, value }) => `${input} ${value}`);
const light = (...lamps) =>
  controllers.setLights({ levels: Object.fromEntries(lamps.map((lamp) => [lamp, 1])), ticker: '' });

describe('in a song', () => {
  async function scansIn(seconds) {
    const list = vi.spyOn(hid, 'list').mockClear();
    for (let second = 0; second < seconds; second++) await advance(SCAN_MS, true);
    return list.mock.calls.length;
  }

  test('devices are listed once by a new thread, and then left alone', async () => {
    hid.plug();
    expect(await scansIn(10)).toBe(1);
  });

  test('a controller that is plugged in again comes back, which ends the scans', async () => {
    const board = hid.plug({ serialNumber: 'A' });
    await advance(0);
    board.unplug();
    expect(await scansIn(3)).toBe(3);

    const again = hid.plug({ serialNumber: 'A' });
    expect(await scansIn(3)).toBe(1);
    again.send(usualReport([1]));
    expect(seen()).toEqual(['p1.key1 1']);
  });

  test('one that was taken away long ago is not looked for', async () => {
    const board = hid.plug();
    await advance(0);
    board.unplug();
    await advance(600_000);
    expect(await scansIn(3)).toBe(0);
  });
});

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

  test('takes direction buttons for a turntable, but not while the axis turns', async () => {
    const board = hid.plug();
    await advance(0);
    [[13], [14], []].forEach((buttons) => board.send(usualReport(buttons)));
    expect(seen()).toEqual(['p1.turntable 1', 'p1.turntable -1', 'p1.turntable 0']);

    board.send(usualReport([14], 5));
    await advance(200);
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
    hid.plug();
    await advance(SCAN_MS);
    expect(notices).toEqual(['Board is unplugged.', 'Board is back.']);
  });

  test('that does not fit the descriptor is named once, and harms nothing', async () => {
    const board = hid.plug();
    await advance(0);
    for (const report of [bytesOf('09 ff'), bytesOf('01'), usualReport([1])]) board.send(report);
    expect(inEnglish([seen(), notices])).toEqual([
      ['p1.key1 1'],
      [expect.stringContaining('do not fit')],
    ]);
  });
});

describe('sides', () => {
  test('stay with twins across replugs and restarts, in any order', async () => {
    const sideOf = (board) => (board.send(usualReport([1])), seen().at(-1));
    const twins = [hid.plug({ port: 'left' }), hid.plug({ port: 'right' })];
    await advance(0);

    for (const twin of twins) twin.unplug();
    const replugged = hid.plug({ port: 'right' });
    await advance(SCAN_MS);
    expect(sideOf(replugged)).toBe('p2.key1 1');

    await controllers.close();
    hid = new FakeHid(clock);
    start();
    const restarted = [hid.plug({ port: 'right' }), hid.plug({ port: 'left' })];
    await advance(0);
    expect(restarted.map(sideOf)).toEqual(['p2.key1 1', 'p1.key1 1']);
  });

  test('are shared once both are taken', async () => {
    for (const serialNumber of 'ABC') hid.plug({ serialNumber });
    await advance(0);
    expect(lists.at(-1).map(({ sides }) => sides)).toEqual([[0], [1], [0]]);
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
  test('that nothing is bound to are not opened', async () => {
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
    expect(lists.at(-1).map(({ state }) => state)).toEqual(Array(5).fill('unused'));
  });

  test('without permission name the cure, and open once it is given', async () => {
    const board = hid.plug();
    board.openError = "Failed to open a device with path '/dev/hidraw0': Permission denied";
    await advance(0);
    expect(inEnglish(lists.at(-1)[0].problem)).toMatch(/70-vblank\.rules.*1234:0001/);

    board.openError = undefined;
    await advance(SCAN_MS);
    expect(lists.at(-1)).toMatchObject([{ id: '1234:0001', state: 'live', problem: null }]);
  });

  test('with a bad descriptor harm no other', async () => {
    hid.plug({ descriptor: bytesOf('26 ff') });
    hid.plug();
    await advance(0);
    expect(inEnglish(lists.at(-1))).toMatchObject([
      { sides: [0], problem: null },
      { sides: [], problem: expect.stringMatching('Bad HID report descriptor') },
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
    expect(inEnglish(lists.at(-1)[1].problem)).toBe('Cannot list them: no udev');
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

    light('p1.key3');
    await advance(1);
    light('p1.key3', 'p2.key1');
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

    light('p1.key1');
    light('p1.key2');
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
    light('p1.start');
    await advance(0);
    await controllers.close();

    expect(lamps.writes.map(litButtonsOf)).toEqual([[9], []]);
    expect([keys.writes, keys.isOpen, lamps.isOpen]).toEqual([[], false, false]);
  });
});
