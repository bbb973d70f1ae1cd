// What stands between SpiceAPI and the cabinet.
import type { z } from 'zod';
import type { CabinetInput, Slider } from '../../devices/input/cabinet-input.ts';
import type { Lamp, LightOverrides } from '../../devices/lamps/lamps.ts';
import type { StripMoment } from '../../devices/lamps/strips.ts';
import type { Side } from '../../rules/chart/lanes.ts';
import type { InputValue } from '../../rules/play/input-log.ts';

/** What it has to know, beside the lamps and controls. */
export interface SpiceFacts {
  readonly ticker: string;
  readonly sliders: Readonly<Partial<Record<Slider, number>>>;
  readonly takesCoins: boolean;
  /** Coins, TEST and SERVICE. */
  readonly mayService: boolean;
}

export type SpiceAction =
  | { readonly kind: 'input'; readonly input: CabinetInput; readonly value: InputValue }
  | { readonly kind: 'slider'; readonly slider: Slider; readonly position: number }
  | { readonly kind: 'card'; readonly side: Side; readonly card: string }
  /** Null erases. */
  | { readonly kind: 'digit'; readonly digit: number | null }
  | { readonly kind: 'credits'; readonly count: number }
  | { readonly kind: 'overrides'; readonly overrides: LightOverrides };

export interface SpicePorts {
  facts(): SpiceFacts;
  moment(): StripMoment;
  levelOf(lamp: Lamp): number;
  act(action: SpiceAction): void;
}

/** A function of the API. It gives the reply's data, and throws the reply's error. */
export type SpiceFunction = (params: readonly unknown[]) => readonly unknown[];
export type SpiceModule = Readonly<Record<string, SpiceFunction>>;

export function paramsOf<Params>(schema: z.ZodType<Params>, params: readonly unknown[]): Params {
  const { data, error } = schema.safeParse(params);
  if (!error) return data;
  const faults = error.issues.map(({ path, message }) => `Parameter ${path.join('.')}: ${message}`);
  throw new Error(faults[0]);
}

/** For a function that answers with nothing. */
export function action<Params>(
  schema: z.ZodType<Params>,
  act: (params: Params) => unknown,
): SpiceFunction {
  return (params) => {
    act(paramsOf(schema, params));
    return [];
  };
}

export function checkService(ports: SpicePorts): void {
  if (!ports.facts().mayService)
    throw new Error('This cabinet has a PIN, and its operator has not allowed this.');
}
