// The convention that most IIDX-style controllers share, whatever their byte offsets.
import { KEYS_PER_SIDE } from '../../rules/chart/lanes.ts';
import { controlsOf, type Control, type ReportDescriptor } from '../hid/report-descriptor.ts';
import { pageOf, PAGES } from '../hid/usage.ts';
import { keyInputs, type LitButton } from '../input/cabinet-input.ts';
import { layoutSchema, type Layout } from './layout.ts';

/** The seven keys, then E1 to E4. Button 8 is unused. */
const BUTTONS = [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12].map((number) => `button:${number}`);
const INPUTS: readonly LitButton[] = [...keyInputs(0), 'p1.start', 'effect', 'vefx', 'service'];

const LAMP_PAGES: readonly number[] = [PAGES.led, PAGES.button, PAGES.ordinal];

/** Two sticks. A turntable board has one or two axes. */
const GAMEPAD_AXIS_COUNT = 4;

/** Outputs on any other page may be rumble or a vendor's commands. */
export function looksLikeLamp({ usage, array }: Control): boolean {
  return !array && LAMP_PAGES.includes(pageOf(usage));
}

function rowsFor(names: readonly string[]): Partial<Record<LitButton, string[]>> {
  return Object.fromEntries(INPUTS.slice(0, names.length).map((input, at) => [input, [names[at]]]));
}

/** The keys and then E1 to E4, in the first output report that has lamps enough for the keys. */
export function lampsInOrder({ outputs }: ReportDescriptor): Layout['lamps'] {
  for (const report of outputs.values()) {
    const names = report.controls.filter(looksLikeLamp).map(({ name }) => name);
    if (names.length < KEYS_PER_SIDE) continue;

    // Most boards number their lamps with no gap at 8, unless they mirror every button.
    return rowsFor(BUTTONS.every((button) => names.includes(button)) ? BUTTONS : names);
  }
  return {};
}

/** Whether it seems to be an ordinary gamepad, with a stick for its X axis. */
export function looksLikeGamepad(descriptor: ReportDescriptor): boolean {
  const names = controlsOf(descriptor.inputs).map(({ name }) => name);
  const axes = names.filter((name) => name.startsWith('axis:'));
  const hasKeyLamps = 'p1.key1' in lampsInOrder(descriptor);
  return !hasKeyLamps && (names.includes('hat') || axes.length >= GAMEPAD_AXIS_COUNT);
}

/** The usual layout, for player 1; null for a device that lacks its seven keys. */
export function guessLayout(descriptor: ReportDescriptor): Layout | null {
  const controls = new Map(controlsOf(descriptor.inputs).map((control) => [control.name, control]));
  if (!BUTTONS.slice(0, KEYS_PER_SIDE).every((button) => controls.has(button))) return null;

  const control = 'axis:x';
  const platter = controls.get(control)?.isRelative
    ? { kind: 'relative', control, countsPerTurn: 256 }
    : { kind: 'absolute', control, ...(looksLikeGamepad(descriptor) && { mayBeStick: true }) };
  const buttons = { kind: 'two-button', clockwise: 'button:13', anticlockwise: 'button:14' };

  return layoutSchema.parse({
    buttons: rowsFor(BUTTONS),
    turntables: { 'p1.turntable': [platter, buttons] },
    lamps: lampsInOrder(descriptor),
  });
}
