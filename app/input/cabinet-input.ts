import { laneAt, SCRATCH_COLUMN, SIDES, type Lane } from '../chart/lanes.ts';

const LANE_INPUTS = [
  ['p1.key1', 'p1.key2', 'p1.key3', 'p1.key4', 'p1.key5', 'p1.key6', 'p1.key7', 'p1.turntable'],
  ['p2.key1', 'p2.key2', 'p2.key3', 'p2.key4', 'p2.key5', 'p2.key6', 'p2.key7', 'p2.turntable'],
] as const;

export const START_INPUTS = ['p1.start', 'p2.start'] as const;

/** A keyboard's arrows, Enter and Escape. Nothing needs them: they are a convenience. */
const MENU_INPUTS = ['up', 'down', 'left', 'right', 'confirm', 'back'] as const;

/** Every control of the cabinet, whatever device stands behind it. */
export const CABINET_INPUTS = [
  ...LANE_INPUTS[0],
  ...LANE_INPUTS[1],
  ...START_INPUTS,
  'effect',
  'vefx',
  'test',
  'service',
  ...MENU_INPUTS,
] as const;

export type CabinetInput = (typeof CABINET_INPUTS)[number];

/** A button is 1 while down. A turntable is 1 while turning clockwise and -1 anticlockwise. */
export type InputValue = -1 | 0 | 1;

export interface InputChange {
  /** On the monotonic clock. */
  readonly timeUs: number;
  /** The device, by an id that survives a restart. */
  readonly source: string;
  readonly input: CabinetInput;
  readonly value: InputValue;
}

export function keyInputs(side: 0 | 1): readonly CabinetInput[] {
  return LANE_INPUTS[side].slice(0, SCRATCH_COLUMN);
}

export function turntableInput(side: 0 | 1): CabinetInput {
  return LANE_INPUTS[side][SCRATCH_COLUMN];
}

const LANE_BY_INPUT = new Map<CabinetInput, Lane>(
  SIDES.flatMap((side) => LANE_INPUTS[side].map((input, column) => [input, laneAt(side, column)])),
);

/** The lane under a key or turntable; undefined for every other control. */
export function laneOfInput(input: CabinetInput): Lane | undefined {
  return LANE_BY_INPUT.get(input);
}
