import { fork } from 'node:child_process';
import { once } from 'node:events';
import { test as base, expect } from '@playwright/test';
import type { InputChange } from '../app/devices/input/cabinet-input.ts';
import type { ControllerStatus } from '../app/devices/mapping/controller-status.ts';
import { ensureElectron } from '../main/launcher/electron-runtime.ts';
import { HidTestbed } from './rigs/hid-testbed.ts';
import { usualController, VirtualController } from './rigs/virtual-controller.ts';
import { PAD_BUTTON, XboxPad } from './rigs/xbox-pad.ts';

async function startProbe(env: Record<string, string>) {
  const child = fork(new URL('rigs/controller-probe.ts', import.meta.url), {
    execPath: await ensureElectron(),
    execArgv: [],
    env: { ...process.env, ...env, ELECTRON_RUN_AS_NODE: '1' },
  });
  const exited = once(child, 'exit');

  const changes: InputChange[] = [];
  let devices: ControllerStatus[] = [];
  child.on('message', (message: { change?: InputChange; devices?: ControllerStatus[] }) => {
    if (message.change) changes.push(message.change);
    devices = message.devices ?? devices;
  });

  return {
    changes,
    seen: () => changes.map(({ input, value }) => `${input} ${value}`),
    sides: () =>
      Object.fromEntries(
        devices.map(({ id, sides, state }) => [id, state === 'live' ? sides[0] : state]),
      ),
    light: (...lamps: string[]) => child.send({ lamps }),
    crash: () => child.send({ crash: 'on purpose' }),
    isRunning: () => child.exitCode === null,
    async close() {
      if (child.connected) child.send({});
      expect(await exited).toEqual([0, null]);
    },
  };
}

const FIRST = '1ccf:8048:VIRTUAL1';
const SECOND = '1ccf:8048:VIRTUAL2';

const test = base.extend<{
  usb: HidTestbed;
  rig: readonly VirtualController[];
  probe: Awaited<ReturnType<typeof startProbe>>;
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
  usb: async ({}, use) => {
    const usb = await HidTestbed.start([0, 1].map(usualController));
    await use(usb);
    await usb.close();
  },
  rig: async ({ usb }, use) => {
    const controllers = [0, 1].map((socket) => new VirtualController(usb, socket));
    await use(controllers);
    for (const controller of controllers) controller.unplug();
  },
  probe: async ({ usb, rig }, use) => {
    const probe = await startProbe(usb.env);
    await Promise.all(rig.map((controller) => controller.waitUntilOpened()));
    await expect.poll(probe.sides).toEqual({ [FIRST]: 0, [SECOND]: 1 });
    await use(probe);
    await probe.close();
  },
});

test('keys and turntables of two controllers play their sides', async ({ rig, probe }) => {
  const pressedAtUs = rig[0].set([1, 7, 9]);
  await expect.poll(probe.seen).toEqual(['p1.key1 1', 'p1.key7 1', 'p1.start 1']);
  expect(probe.changes[0].source).toBe(FIRST);
  expect(probe.changes[0].timeUs).toBeGreaterThanOrEqual(pressedAtUs);

  probe.changes.length = 0;
  rig[1].turn(-5);
  await expect.poll(probe.seen).toEqual(['p2.turntable -1', 'p2.turntable 0']);
});

test('a burst of reports with every byte value loses no edge', async ({ rig, probe }) => {
  const expected = [];
  for (let bits = 1; bits <= 256; bits++) {
    const isDown = (value: number, button: number) => (value >> (button - 1)) & 1;
    rig[0].set([1, 2, 3, 4, 5, 6, 7, 8].filter((button) => isDown(bits, button)));

    const changed = [1, 2, 3, 4, 5, 6, 7].filter((key) => isDown(bits ^ (bits - 1), key));
    expected.push(...changed.map((key) => `p1.key${key} ${isDown(bits, key)}`));
  }

  await expect.poll(probe.seen).toEqual(expected);
});

test('lamps light on their side, are refreshed, and go off on close', async ({ rig, probe }) => {
  probe.light('p1.key2', 'p2.key7', 'p2.start', 'effect');
  await expect.poll(() => rig[0].litButtons()).toEqual([2, 10]);
  await expect.poll(() => rig[1].litButtons()).toEqual([7, 9, 10]);

  const reportCount = rig[0].lampHistory.length;
  await expect.poll(() => rig[0].lampHistory[reportCount]?.buttons).toEqual([2, 10]);

  await probe.close();
  await expect.poll(() => rig.map((controller) => controller.litButtons())).toEqual([[], []]);
});

test('unplugging releases keys, and a replugged controller has its side', async ({
  rig,
  probe,
}) => {
  probe.light('p2.key1');
  rig[1].press(3);
  await expect.poll(probe.seen).toEqual(['p2.key3 1']);

  rig.forEach((controller) => controller.unplug());
  await expect.poll(probe.seen).toEqual(['p2.key3 1', 'p2.key3 0']);
  await expect.poll(probe.sides).toEqual({});

  rig[1].outputs.length = 0;
  rig[1].plug();
  await expect.poll(probe.sides).toEqual({ [SECOND]: 1 });
  await expect.poll(() => rig[1].litButtons()).toEqual([1]);

  rig[1].press(4);
  await expect.poll(() => probe.seen().at(-1)).toBe('p2.key4 1');
});

test('a controller in Xbox mode has keys and a turntable, and loses no release', async ({
  usb,
  probe,
}) => {
  const pad = new XboxPad(usb);
  await expect.poll(probe.sides).toMatchObject({ '045e:028e': 0 });
  await expect.poll(() => pad.isOpened).toBe(true);

  for (const code of [PAD_BUTTON.a, PAD_BUTTON.back]) pad.setButton(code, true);
  pad.setButton(PAD_BUTTON.a, false);
  pad.dropEvents();
  await expect.poll(probe.seen).toEqual(['p1.key1 1', 'p1.key7 1', 'p1.key1 0', 'p1.key7 0']);

  probe.changes.length = 0;
  for (let step = 1; step < 60; step++) pad.setAxis(0, 256 * step);
  await expect.poll(probe.seen).toEqual(['p1.turntable 1', 'p1.turntable 0']);

  pad.setButton(PAD_BUTTON.x, true);
  await expect.poll(probe.seen).toContain('p1.key3 1');
  pad.unplug();
  await expect.poll(probe.seen).toContain('p1.key3 0');
});

for (const end of ['close', 'crash'] as const) {
  test(`the process outlives a ${end} of its thread while reports stream in`, async ({
    rig,
    probe,
  }) => {
    const stream = setInterval(() => rig[0].turn(1), 1);
    try {
      await expect.poll(probe.seen).toContain('p1.turntable 1');
      await probe[end]();
      await expect.poll(probe.isRunning).toBe(false);
    } finally {
      clearInterval(stream);
    }
  });
}
