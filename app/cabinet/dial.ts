// One field of the settings or of a player's options, as a menu shows and changes it.
import { stepWithin, type Range } from '../clamp.ts';
import { cycle } from '../cycle.ts';
import { onOff } from '../rules/labels/labels.ts';

export interface Dial<Values> {
  readonly key: keyof Values;
  readonly value: string;
  readonly turn: (steps: number) => Partial<Values>;
}

export type KeysOf<Values, Value> = {
  [Key in keyof Values]: Values[Key] extends Value ? Key : never;
}[keyof Values];

function dialOf<Values>(
  key: keyof Values,
  value: string,
  next: (steps: number) => unknown,
): Dial<Values> {
  return { key, value, turn: (steps) => ({ [key]: next(steps) }) as Partial<Values> };
}

/** It goes round the given choices. */
export function among<Values, Key extends keyof Values>(
  values: Values,
  key: Key,
  choices: readonly Values[Key][],
  nameOf: (value: Values[Key]) => string = String,
): Dial<Values> {
  return dialOf(key, nameOf(values[key]), (steps) => cycle(choices, values[key], steps));
}

export function onOrOff<Values>(values: Values, key: KeysOf<Values, boolean>): Dial<Values> {
  const isOn = values[key] as boolean;
  return dialOf(key, onOff(isOn), (steps) => cycle([false, true], isOn, steps));
}

/** It stops at the ends of the range. */
export function ranging<Values>(
  values: Values,
  key: KeysOf<Values, number>,
  range: Range,
  nameOf: (value: number) => string = String,
): Dial<Values> {
  const number = values[key] as number;
  return dialOf(key, nameOf(number), (steps) => stepWithin(range, number, steps));
}
