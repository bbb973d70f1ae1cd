import { findLampReport, type LampReport } from '../../../app/hid/lamp-report.ts';
import {
  parseReportDescriptor,
  type ReportDescriptor,
} from '../../../app/hid/report-descriptor.ts';
import { GAMEPAD, JOYSTICK, KEYBOARD, KEYPAD, MOUSE } from '../../../app/hid/usage.ts';
import { hasSevenKeys, looksLikeGamepad } from '../../../app/hid/usual-layout.ts';
import type { HidAccess, HidCollection, HidDevice } from './hid-access.ts';

/** Konami's id, which most boards borrow, and the one that PHOENIXWAN also uses. */
const ARCADE_VENDORS = [0x1ccf, 0x034c];

/** All that is needed to open a controller and read it. */
export interface ControllerModel {
  readonly path: string;
  readonly descriptor: ReportDescriptor;
  readonly lamps: { readonly path: string; readonly report: LampReport } | undefined;
  /** Whether it seems to be an ordinary gamepad, with a stick for its X axis. */
  readonly isGamepad: boolean;
}

function isForGames({ usage }: HidCollection): boolean {
  return usage === JOYSTICK || usage === GAMEPAD;
}

export function isGameDevice(device: HidDevice): boolean {
  return device.collections.some(isForGames);
}

function isForDesktop({ usage }: HidCollection): boolean {
  return usage === KEYBOARD || usage === KEYPAD || usage === MOUSE;
}

/** On Windows, lamps in a collection of their own are behind another path. */
async function findLampsElsewhere(
  hid: HidAccess,
  device: HidDevice,
  inputPath: string,
): Promise<ControllerModel['lamps']> {
  for (const collection of device.collections) {
    const { path } = collection;
    if (path === inputPath || isForDesktop(collection)) continue;

    // A collection that cannot be read must not cost the player the keys.
    const report = await hid
      .readDescriptor(path)
      .then(parseReportDescriptor)
      .then(findLampReport, () => undefined);
    if (report) return { path, report };
  }
  return undefined;
}

/** Undefined for a device that is not a game controller with at least seven buttons. */
export async function identifyController(
  hid: HidAccess,
  device: HidDevice,
): Promise<ControllerModel | undefined> {
  const path = device.collections.find(isForGames)?.path;
  if (path === undefined) return undefined;

  const descriptor = parseReportDescriptor(await hid.readDescriptor(path));
  if (!hasSevenKeys(descriptor)) return undefined;

  const report = findLampReport(descriptor);
  const lamps = report ? { path, report } : await findLampsElsewhere(hid, device, path);
  const isArcade = lamps !== undefined || ARCADE_VENDORS.includes(device.vendorId);

  // Many keyboards and mice declare a joystick on the side.
  if (!isArcade && device.collections.some(isForDesktop)) return undefined;

  return { path, descriptor, lamps, isGamepad: !isArcade && looksLikeGamepad(descriptor) };
}
