import { laneAt, SIDES, type Lane, type Side } from '../../rules/chart/lanes.ts';
import type { InputValue } from '../../rules/play/input-log.ts';

const KEY_INPUTS = [
  ['p1.key1', 'p1.key2', 'p1.key3', 'p1.key4', 'p1.key5', 'p1.key6', 'p1.key7'],
  ['p2.key1', 'p2.key2', 'p2.key3', 'p2.key4', 'p2.key5', 'p2.key6', 'p2.key7'],
] as const;

export const TURNTABLE_INPUTS = ['p1.turntable', 'p2.turntable'] as const;
export const START_INPUTS = ['p1.start', 'p2.start'] as const;

/** The buttons that have a lamp. SERVICE has one where it is a controller's E4. */
export const LIT_BUTTONS = [
  ...KEY_INPUTS[0],
  ...KEY_INPUTS[1],
  ...START_INPUTS,
  'effect',
  'vefx',
  'service',
] as const;

export const BUTTON_INPUTS = [...LIT_BUTTONS, 'test', 'coin'] as const;

/** From left to right. Each has a position from 0, at the bottom, to SLIDER_TOP. */
export const SLIDERS = ['slider1', 'slider2', 'slider3', 'slider4', 'slider5'] as const;
export const SLIDER_TOP = 15;

/** A keyboard's arrows, page keys, Enter, Escape and Tab. Nothing needs them: they are a convenience. */
const MENU_INPUTS = [
  'up',
  'down',
  'left',
  'right',
  'page-up',
  'page-down',
  'confirm',
  'back',
  'type',
] as const;

/** Every control of the cabinet but its sliders, whatever device stands behind it. */
export const CABINET_INPUTS = [...BUTTON_INPUTS, ...TURNTABLE_INPUTS, ...MENU_INPUTS] as const;

export type LitButton = (typeof LIT_BUTTONS)[number];
export type ButtonInput = (typeof BUTTON_INPUTS)[number];
export type TurntableInput = (typeof TURNTABLE_INPUTS)[number];
export type Slider = (typeof SLIDERS)[number];
export type CabinetInput = (typeof CABINET_INPUTS)[number];

export interface InputChange {
  /** On the monotonic clock. */
  readonly timeUs: number;
  /** The device, by an id that survives a restart. */
  readonly source: string;
  readonly input: CabinetInput;
  readonly value: InputValue;
}

export interface SliderChange {
  readonly slider: Slider;
  readonly position: number;
  /** False for where it stood when its device came up. */
  readonly hasMoved: boolean;
}

export function keyInputs(side: Side): readonly LitButton[] {
  return KEY_INPUTS[side];
}

export function turntableInput(side: Side): TurntableInput {
  return TURNTABLE_INPUTS[side];
}

/** Whether a name is in a list of names, as a type guard. */

const LANE_BY_INPUT = new Map<string, Lane>(
  SIDES.flatMap((side) =>
    [...keyInputs(side), turntableInput(side)].map((input, column) => [
      input,
      laneAt(side, column),
    ]),
  ),
);

/** The lane under a key or turntable; undefined for every other control. */
export function laneOfInput(input: CabinetInput): Lane | undefined {
  return LANE_BY_INPUT.get(input);
}
