// What a game has to ask of Windows to have the keyboard to itself.
import koffi from 'koffi';
import type { Shift } from '../../app/devices/keyboard/both-shifts.ts';

const user32 = koffi.load('user32.dll');
const getKeyState = user32.func('int16_t __stdcall GetAsyncKeyState(int)');
const systemParameters = user32.func(
  'int __stdcall SystemParametersInfoW(uint, uint, _Inout_ void *, uint)',
);
const registerRawInput = user32.func('int __stdcall RegisterRawInputDevices(void *, uint, uint)');

const VIRTUAL_KEYS = { ShiftLeft: 0xa0, ShiftRight: 0xa1 } as const;

export function isShiftDown(code: Shift): boolean {
  return (getKeyState(VIRTUAL_KEYS[code]) as number) < 0;
}

/** Each is a struct that starts with its size and its flags. */
const ACCESSIBILITY_FEATURES = [
  { get: 0x3a, set: 0x3b, bytes: 8 }, // Sticky Keys: five presses of Shift
  { get: 0x32, set: 0x33, bytes: 24 }, // Filter Keys: right Shift held for eight seconds
  { get: 0x34, set: 0x35, bytes: 8 }, // Toggle Keys: Num Lock held for five
] as const;
const IS_ON = 0x1;
const HAS_SHORTCUT = 0x4;

/**
 * Turns off the shortcuts that bring up accessibility dialogs, and gives the way to put them back.
 * A feature that is in use is left alone. Nothing is saved, so signing out undoes it too.
 */
export function suspendAccessibilityShortcuts(): () => void {
  const undoings = ACCESSIBILITY_FEATURES.flatMap(({ get, set, bytes }) => {
    const before = new Uint32Array(bytes / Uint32Array.BYTES_PER_ELEMENT).fill(bytes, 0, 1);
    if (!systemParameters(get, bytes, before, 0)) return [];

    const flags = before[1] ?? 0;
    if (flags & IS_ON || !(flags & HAS_SHORTCUT)) return [];
    systemParameters(set, bytes, before.with(1, flags & ~HAS_SHORTCUT), 0);
    return [(): unknown => systemParameters(set, bytes, before, 0)];
  });
  return () => undoings.forEach((undo) => undo());
}

const RIDEV_REMOVE = 0x1;
const RIDEV_NOHOTKEYS = 0x200;
/** `RAWINPUTDEVICE` starts with a usage page and a usage, of 16 bits each. */
const KEYBOARD_USAGE = 0x0006_0001;

/** It holds while this process is in front. Alt+Tab and Ctrl+Alt+Del still work. */
export function setWindowsKeyBlocked(isBlocked: boolean): boolean {
  const device = Uint32Array.of(KEYBOARD_USAGE, isBlocked ? RIDEV_NOHOTKEYS : RIDEV_REMOVE, 0, 0);
  return registerRawInput(device, 1, device.byteLength) !== 0;
}
