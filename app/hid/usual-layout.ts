// The convention that most IIDX-style controllers share, whatever their byte offsets.
import { KEYS_PER_SIDE, type Side } from '../chart/lanes.ts';
import { keyInputs, START_INPUTS, type CabinetInput } from '../input/cabinet-input.ts';
import type { Control, ReportDescriptor } from './report-descriptor.ts';

export const TURNTABLE_AXIS = 'axis:x';
export const CLOCKWISE_BUTTON = 'button:13';
export const ANTICLOCKWISE_BUTTON = 'button:14';

/** The seven keys, then E1 to E4. Button 8 is unused. */
export const BUTTONS = [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12].map((number) => `button:${number}`);

/** Two sticks. A turntable board has one or two axes. */
const GAMEPAD_AXIS_COUNT = 4;

/** What each of BUTTONS does on a side. */
export function buttonInputs(side: Side): readonly CabinetInput[] {
  return [...keyInputs(side), START_INPUTS[side], 'effect', 'vefx', 'service'];
}

export function inputControls({ inputs }: ReportDescriptor): readonly Control[] {
  return [...inputs.values()].flatMap((report) => report.controls);
}

export function hasSevenKeys(descriptor: ReportDescriptor): boolean {
  const names = new Set(inputControls(descriptor).map(({ name }) => name));
  return BUTTONS.slice(0, KEYS_PER_SIDE).every((button) => names.has(button));
}

export function looksLikeGamepad(descriptor: ReportDescriptor): boolean {
  const names = inputControls(descriptor).map(({ name }) => name);
  const axes = names.filter((name) => name.startsWith('axis:'));
  return names.includes('hat') || axes.length >= GAMEPAD_AXIS_COUNT;
}
