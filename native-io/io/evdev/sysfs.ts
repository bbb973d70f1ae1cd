// What Linux tells of its input devices without their being opened.
import { opendir, readFile, readlink } from 'node:fs/promises';
import { basename } from 'node:path';
import { GAMEPAD } from '../../../app/devices/hid/usage.ts';
import { usbPortOf, type HidDevice } from '../hid/hid-access.ts';

const INPUT_CLASS = '/sys/class/input';

/** BTN_JOYSTICK to BTN_THUMBR, and then those from BTN_DPAD_UP to BTN_TRIGGER_HAPPY40. */
const isButton = (code: number): boolean =>
  (code >= 0x120 && code <= 0x13e) || (code >= 0x220 && code <= 0x223) || code >= 0x2c0;
const BTN_MODE = 0x13c;

/** A HID device has a hidraw node too, and a virtual one, such as Steam's, repeats a real one. */
const HEARD_ELSEWHERE = /\/virtual\/|\/[\dA-F]{4}:[\dA-F]{4}:[\dA-F]{4}\.[\dA-F]+\//;

async function attribute(node: string, name: string): Promise<string> {
  return (await readFile(`${INPUT_CLASS}/${basename(node)}/device/${name}`, 'utf8')).trim();
}

/** The codes in a bit mask that is written as 64-bit words, the highest first. */
export async function codesOf(node: string, kind: 'key' | 'abs'): Promise<number[]> {
  const words = (await attribute(node, `capabilities/${kind}`)).split(' ');
  const bits = BigInt(`0x${words.map((word) => word.padStart(16, '0')).join('')}`).toString(2);
  return bits
    .split('')
    .reverse()
    .flatMap((bit, code) => (bit === '1' ? [code] : []));
}

/** With the guide button last, an Xbox pad's buttons have the numbers that Windows gives them. */
export async function buttonsOf(node: string): Promise<number[]> {
  const codes = (await codesOf(node, 'key')).filter(isButton);
  return codes.sort((a, b) => Number(a === BTN_MODE) - Number(b === BTN_MODE));
}

async function gamepadAt(name: string): Promise<HidDevice[]> {
  const link = await readlink(`${INPUT_CLASS}/${name}`);
  if (HEARD_ELSEWHERE.test(link) || (await buttonsOf(name)).length === 0) return [];

  const device = {
    key: link,
    vendorId: parseInt(await attribute(name, 'id/vendor'), 16),
    productId: parseInt(await attribute(name, 'id/product'), 16),
    serialNumber: await attribute(name, 'uniq'),
    interfaceNumber: 0,
    name: await attribute(name, 'name'),
    port: usbPortOf(link),
    collections: [{ path: `/dev/input/${name}`, usage: GAMEPAD }],
  };
  return [device];
}

/** The gamepads that are no HID devices. One that is unplugged meanwhile is left out. */
export async function listGamepads(): Promise<HidDevice[]> {
  const gamepads: HidDevice[] = [];
  for await (const { name } of await opendir(INPUT_CLASS).catch(() => [])) {
    if (name.startsWith('event')) gamepads.push(...(await gamepadAt(name).catch(() => [])));
  }
  return gamepads;
}
