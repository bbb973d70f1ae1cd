import { z } from 'zod';
import { BUTTON_INPUTS, SLIDERS, TURNTABLE_INPUTS } from '../input/cabinet-input.ts';
import { USUAL_THRESHOLD_STEPS } from '../input/turntable.ts';
import { LAMPS } from '../lamps/lamps.ts';
import { TICKER_LENGTH } from '../lamps/ticker.ts';
import { bindingSchema, CONTACT_WORDS, LAMP_WORDS, SLIDER_WORDS } from './binding.ts';
import { packetSchema } from './packet.ts';

export const MOST_BINDINGS = 64;
export const DEBOUNCE_MS = { lowest: 0, highest: 20, step: 1 };
export const THRESHOLD_STEPS = { lowest: 1, highest: 32, step: 1 };

const control = bindingSchema([]);
const contact = bindingSchema(CONTACT_WORDS);

const platter = {
  control,
  thresholdSteps: z
    .int()
    .min(THRESHOLD_STEPS.lowest)
    .max(THRESHOLD_STEPS.highest)
    .default(USUAL_THRESHOLD_STEPS),
  isInverted: z.boolean().default(false),
};

const turntableSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('absolute'),
    ...platter,
    /** Without it, the axis wraps once in a turn. */
    countsPerTurn: z.int().positive().optional(),
    /** For a board that declares a wrong one. */
    range: z
      .strictObject({ minimum: z.int32(), maximum: z.int32() })
      .refine(({ minimum, maximum }) => minimum < maximum, 'the minimum must be the lower')
      .optional(),
    /** Makes the axis deaf around its centre until it has wrapped. */
    mayBeStick: z.boolean().optional(),
  }),
  z.strictObject({ kind: z.literal('relative'), ...platter, countsPerTurn: z.int().positive() }),
  z.strictObject({
    kind: z.literal('two-button'),
    clockwise: contact.optional(),
    anticlockwise: contact.optional(),
  }),
  z.strictObject({
    kind: z.literal('three-state'),
    control,
    clockwise: z.int(),
    rest: z.int(),
    anticlockwise: z.int(),
  }),
]);

export type TurntableBinding = z.infer<typeof turntableSchema>;
export type PlatterBinding = Extract<TurntableBinding, { kind: 'absolute' | 'relative' }>;

function table<Part extends string, Entry>(
  parts: readonly Part[],
  entry: z.ZodType<Entry>,
): z.ZodType<Partial<Record<Part, Entry[]>>> {
  return z.partialRecord(z.enum(parts), z.array(entry).max(MOST_BINDINGS)).default({});
}

export const layoutSchema = z.strictObject({
  buttons: table(BUTTON_INPUTS, contact),
  turntables: table(TURNTABLE_INPUTS, turntableSchema),
  sliders: table(SLIDERS, bindingSchema(SLIDER_WORDS)),
  lamps: table(LAMPS, bindingSchema(LAMP_WORDS)),
  /** An output for each character, from the left. */
  ticker: z.array(control).max(TICKER_LENGTH).default([]),
  /** A control that counts coins, beside the coin switch or in place of it. */
  coinCounter: control.optional(),
  debounceMs: z.int().min(DEBOUNCE_MS.lowest).max(DEBOUNCE_MS.highest).default(0),
  /** If there is one, it names the controls and outputs in place of the device's descriptor. */
  packet: packetSchema.optional(),
});

/** What the controls and outputs of one device are in the cabinet. */
export type Layout = Readonly<z.infer<typeof layoutSchema>>;

export const EMPTY_LAYOUT: Layout = layoutSchema.parse({});

export function isPlatter(binding: TurntableBinding): binding is PlatterBinding {
  return binding.kind === 'absolute' || binding.kind === 'relative';
}

export function isEmpty({ buttons, turntables, sliders, lamps, ticker }: Layout): boolean {
  const tables = [buttons, turntables, sliders, lamps];
  return ticker.length === 0 && tables.every((each) => Object.values(each).flat().length === 0);
}

/** The rows of one of a layout's tables, with their types kept. */
export function rowsOf<Part extends string, Entry>(
  rows: Partial<Record<Part, Entry[]>>,
): [Part, Entry[]][] {
  return Object.entries(rows) as [Part, Entry[]][];
}
