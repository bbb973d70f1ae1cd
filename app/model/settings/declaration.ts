// How a setting, or a player's option, is declared.
import { z } from 'zod';
import { stepWithin, type Range } from '../../clamp.ts';
import { cycle } from '../../cycle.ts';
import { onOff } from '../../rules/labels/labels.ts';
import type { UiText } from '../../ui-text.ts';

/** How a menu shows a value, and steps through the others. */
export interface Dial<Value> {
  nameOf(value: Value): UiText;
  turn(value: Value, steps: number): Value;
}

export interface TextRules {
  readonly longest: number;
  /** What the turntable offers. A keyboard can type anything. */
  readonly characters: string;
  /** Fills in what people leave out. */
  complete?(typed: string): string;
}

interface Stored<Value> {
  readonly schema: z.ZodType<Value>;
  readonly initial: Value;
}

/** One with no label is in no menu. One with no dial or text has its page supply the editor. */
export interface Declaration<Value, Values> extends Stored<Value> {
  readonly dial?: Dial<Value>;
  readonly text?: TextRules;
  readonly isSecret?: boolean;
  readonly label?: UiText;
  readonly help?: UiText;
  /** Why it has no effect beside these other values, if it has none. */
  idleBecause?(values: Values): UiText | false;
}

export type ValuesOf<Declared extends Record<string, Stored<unknown>>> = {
  readonly [Key in keyof Declared]: Declared[Key]['initial'];
};

type Dialled<Value> = Stored<Value> & { readonly dial: Dial<Value> };

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
export const ADDRESS: TextRules = {
  longest: 500,
  characters: `${LETTERS.toLowerCase()}./:-_~?=&%${LETTERS.slice(0, 26)}`,
};

/** It goes round the choices. */
export function among<Value>(
  choices: readonly Value[],
  nameOf: (value: Value) => UiText = String,
): Dial<Value> {
  return { nameOf, turn: (value, steps) => cycle(choices, value, steps) };
}

/** It stops at the ends of the range. */
export function within(limits: Range, nameOf: (value: number) => UiText = String): Dial<number> {
  return { nameOf, turn: (value, steps) => stepWithin(limits, value, steps) };
}

export const ON_OR_OFF = among([false, true], onOff);

export function stored<Value>(schema: z.ZodType<Value>, initial: NoInfer<Value>): Stored<Value> {
  return { schema, initial };
}

export function choice<const Value extends string | number>(
  choices: readonly Value[],
  initial: NoInfer<Value>,
  nameOf?: (value: Value) => UiText,
): Dialled<Value> {
  return { schema: z.literal(choices), initial, dial: among(choices, nameOf) };
}

/** Each choice has its name in the table. */
export function namedChoice<Value extends string>(
  names: Readonly<Record<Value, UiText>>,
  initial: NoInfer<Value>,
): Dialled<Value> {
  return choice(Object.keys(names) as Value[], initial, (value) => names[value]);
}

export function range(
  limits: Range,
  initial: number,
  nameOf?: (value: number) => UiText,
): Dialled<number> {
  return {
    schema: z.int().min(limits.lowest).max(limits.highest),
    initial,
    dial: within(limits, nameOf),
  };
}

export function toggle(initial: boolean): Dialled<boolean> {
  return { schema: z.boolean(), initial, dial: ON_OR_OFF };
}

/** It is null until it has been entered. */
export function text(
  schema: z.ZodType<string>,
  rules: TextRules,
): Stored<string | null> & { readonly text: TextRules } {
  return { schema: schema.nullable(), initial: null, text: rules };
}

export function initialValuesOf<Declared extends Record<string, Stored<unknown>>>(
  declared: Declared,
): ValuesOf<Declared> {
  const entries = Object.entries(declared).map(([key, { initial }]) => [key, initial]);
  return Object.fromEntries(entries) as ValuesOf<Declared>;
}
