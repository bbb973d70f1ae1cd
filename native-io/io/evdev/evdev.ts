import { constants, open } from 'node:fs/promises';
import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import type { HidAccess, HidConnection } from '../hid/hid-access.ts';
import { startReader } from '../hid/hid-reader.ts';
import { axisState } from './event-device.ts';
import { AXIS_CODES, descriptorOf, HAT_CODES, type GamepadShape } from './gamepad-report.ts';
import { buttonsOf, codesOf, listGamepads } from './sysfs.ts';

async function readShape(path: string): Promise<GamepadShape> {
  const [buttons, codes] = await Promise.all([buttonsOf(path), codesOf(path, 'abs')]);
  await using file = await open(path, constants.O_RDONLY | constants.O_NOCTTY);

  const axes = AXIS_CODES.filter((code) => codes.includes(code));
  return {
    buttons,
    axes: axes.map((code) => ({ code, ...axisState(file.fd, code) })),
    hasHat: codes.includes(HAT_CODES.x) && codes.includes(HAT_CODES.y),
  };
}

async function connect(path: string, readerUrl: URL): Promise<HidConnection> {
  const shape = await readShape(path);
  let stopReader: (() => Promise<unknown>) | undefined;
  return {
    listen(onReport, onLost) {
      stopReader = startReader(readerUrl, { path, shape }, onReport, onLost);
    },
    write: () => Promise.reject(new UiError(t`A controller in Xbox mode has no lamps to set`)),
    async close() {
      await stopReader?.();
    },
  };
}

/** Linux's gamepads that are no HID devices: those in Xbox mode. `readerUrl` is evdev-reader's. */
export function evdev(readerUrl: URL): HidAccess {
  return {
    list: listGamepads,
    readDescriptor: async (path) => descriptorOf(await readShape(path)),
    open: (path) => connect(path, readerUrl),
  };
}
