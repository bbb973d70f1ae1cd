// One field of the settings or of a player's options, as a menu shows and changes it.
import { stepWithin, type Range } from '../clamp.ts';
import { cycle } from '../cycle.ts';
import { onOff } from './labels.ts';

export interface Dial<Values> {
  readonly key: keyof Values;
  readonly value: string;
  readonly turn: (steps: number) => Partial<Values>;
}

export type KeysOf<Values, Value> = {
  [Key in keyof Values]: Values[Key] extends Value ? Key : never;
}[keyof Values];

/** It goes round the given choices. */
export function among<Values, Key extends keyof Values>(
  values: Values,
  key: Key,
  choices: readonly Values[Key][],
  nameOf: (value: Values[Key]) => string = String,
): Dial<Values> {
  const turn = (steps: number): Partial<Values> =>
    ({ [key]: cycle(choices, values[key], steps) }) as Partial<Values>;
  return { key, value: nameOf(values[key]), turn };
}

export function onOrOff<Values>(values: Values, key: KeysOf<Values, boolean>): Dial<Values> {
  const isOn = values[key] as boolean;
  const turn = (steps: number): Partial<Values> =>
    ({ [key]: cycle([false, true], isOn, steps) }) as Partial<Values>;
  return { key, value: onOff(isOn), turn };
}

/** It stops at the ends of the range. */
export function ranging<Values>(
  values: Values,
  key: KeysOf<Values, number>,
  range: Range,
  nameOf: (value: number) => string = String,
): Dial<Values> {
  const number = values[key] as number;
  const turn = (steps: number): Partial<Values> =>
    ({ [key]: stepWithin(range, number, steps) }) as Partial<Values>;
  return { key, value: nameOf(number), turn };
}
