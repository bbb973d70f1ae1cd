// SpiceAPI's names for the parts of an IIDX cabinet.
import {
  keyInputs,
  START_INPUTS,
  turntableInput,
  type CabinetInput,
  type LitButton,
  type Slider,
  type TurntableInput,
} from '../../devices/input/cabinet-input.ts';
import { SPOTLIGHTS, type Lamp } from '../../devices/lamps/lamps.ts';
import type { StripRole } from '../../devices/lamps/strips.ts';
import { SIDES, type Side } from '../../rules/chart/lanes.ts';
import type { InputValue } from '../../rules/play/input-log.ts';

function ofEachSide<Value>(
  rowsOf: (player: string, side: Side) => [string, Value][],
): [string, Value][] {
  return SIDES.flatMap((side) => rowsOf(`P${side + 1}`, side));
}

const LIT_KEYS = ofEachSide<LitButton>((player, side) => [
  ...keyInputs(side).map((input, at): [string, LitButton] => [`${player} ${at + 1}`, input]),
  [`${player} Start`, START_INPUTS[side]],
]);

export interface SpiceButton {
  readonly input: CabinetInput;
  /** `alternate` turns the other way at each press. */
  readonly value: InputValue | 'alternate';
}

const pressing = ([name, input]: readonly [string, CabinetInput]): [string, SpiceButton] => [
  name,
  { input, value: 1 },
];

/** Null for what this cabinet lacks. It is listed and can be written, to no effect. */
export const SPICE_BUTTONS: ReadonlyMap<string, SpiceButton | null> = new Map([
  ...([['Service', 'service'], ['Test', 'test'], ['Coin Mech', 'coin'], ...LIT_KEYS] as const).map(
    pressing,
  ),
  ...ofEachSide<SpiceButton | null>((player, side) => [
    [`${player} TT+`, { input: turntableInput(side), value: 1 }],
    [`${player} TT-`, { input: turntableInput(side), value: -1 }],
    [`${player} TT+/-`, { input: turntableInput(side), value: 'alternate' }],
    [`${player} TT+/- Alternate`, { input: turntableInput(side), value: 'alternate' }],
    [`${player} Headphone`, null],
  ]),
  ...(
    [
      ['EFFECT', 'effect'],
      ['VEFX', 'vefx'],
    ] as const
  ).map(pressing),
]);

export const SPICE_ANALOGS: ReadonlyMap<string, TurntableInput | Slider> = new Map<
  string,
  TurntableInput | Slider
>([
  ...ofEachSide((player, side) => [[`Turntable ${player}`, turntableInput(side)]]),
  ['VEFX', 'slider1'],
  ['Low-EQ', 'slider2'],
  ['Hi-EQ', 'slider3'],
  ['Filter', 'slider4'],
  ['Play Volume', 'slider5'],
]);

export const SPICE_LAMPS: ReadonlyMap<string, Lamp> = new Map<string, Lamp>([
  ...LIT_KEYS,
  ['VEFX', 'vefx'],
  ['Effect', 'effect'],
  ...SPOTLIGHTS.map((lamp, at): [string, Lamp] => [`Spot Light ${at + 1}`, lamp]),
  ['Neon Lamp', 'neon'],
]);

export interface SpiceStrip {
  readonly ledCount: number;
  readonly role: StripRole;
  readonly isReversed: boolean;
}

function strips(name: string, ledCount: number, ...roles: StripRole[]): [string, SpiceStrip][] {
  const names = name.includes('Left') ? [name, name.replace('Left', 'Right')] : [name];
  return names.map((each, at) => [
    each,
    { ledCount, role: roles[at] ?? roles[0] ?? 'beat', isReversed: false },
  ]);
}

export const SPICE_STRIPS: ReadonlyMap<string, SpiceStrip> = new Map([
  ...strips('Stage Left', 19, 'p1-keys', 'p2-keys'),
  ...strips('Cabinet Left', 45, 'beat'),
  ...strips('Control Panel Under', 21, 'judgement'),
  ...strips('Ceiling Left', 54, 'beat'),
  ...strips('Title Left', 11, 'beat'),
  ...strips('Touch Panel Left', 17, 'judgement'),
  ...strips('Side Panel Left Inner', 68, 'gauge'),
  ...strips('Side Panel Left Outer', 68, 'beat'),
  ...strips('Side Panel Left', 61, 'gauge'),
]);

const oneLed = (role: StripRole): SpiceStrip => ({ ledCount: 1, role, isReversed: false });

/** Each is the mean of one channel of a strip. */
export const SPICE_COLOURS: ReadonlyMap<string, { strip: SpiceStrip; channel: number }> = new Map(
  [
    ['Woofer', oneLed('beat')] as const,
    ...ofEachSide((player) => [
      [`IC Card Reader ${player}`, oneLed('gauge')],
      [`Turntable ${player}`, oneLed('judgement')],
    ]),
    ...Array.from(SPICE_STRIPS, ([name, strip]) => [`${name} Avg`, strip] as const),
  ].flatMap(([name, strip]) =>
    Array.from('RGB', (letter, channel) => [`${name} ${letter}`, { strip, channel }] as const),
  ),
);
