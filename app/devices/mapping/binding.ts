import { z } from 'zod';
import { countOf, type Range } from '../hid/report-descriptor.ts';
import { CHANNELS } from '../lamps/lamps.ts';

/** The name of a control or output, and perhaps one word on how it is used: `button:3`, `hat up`. */
export type Binding = string;

export const HAT_DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export const CONTACT_WORDS = ['low', 'high', ...HAT_DIRECTIONS] as const;
export const SLIDER_WORDS = ['inverted'] as const;
/** With no word, an output follows the lamp's level. */
export const LAMP_WORDS = ['on-off', ...CHANNELS] as const;

const HID_NAME = /^((button|axis|key|led|ordinal|usage):|hat(#|$))/i;

export function controlOf(binding: Binding): string {
  return binding.split(' ')[0] ?? '';
}

export function wordOf(binding: Binding): string | undefined {
  return binding.split(' ')[1];
}

export function bindingOf(control: string, word?: string): Binding {
  return word ? `${control} ${word}` : control;
}

/** A key's code, such as `KeyZ`, and a packet's own names keep their case. */
export function respelledControl(name: string): string {
  return HID_NAME.test(name) ? name.toLowerCase() : name;
}

/** As it would be written by the operator menu. */
function respelled(typed: string): Binding {
  const [control = '', ...words] = typed.trim().split(/\s+/);
  return bindingOf(respelledControl(control), words.join(' ').toLowerCase());
}

export function bindingSchema(words: readonly string[]): z.ZodType<Binding> {
  const [ending, hint] =
    words.length === 0
      ? ['', '']
      : [`( (${words.join('|')}))?`, `, and after it nothing or one of: ${words.join(', ')}`];
  return z
    .string()
    .overwrite(respelled)
    .regex(RegExp(`^\\S{1,60}${ending}$`), `expected a name such as "button:3"${hint}`);
}

/** Where a value lies in a range, from 0 to 1. */
export function shareOf(value: number, { minimum, maximum }: Range): number {
  return (value - minimum) / (maximum - minimum);
}

/** In quarter turns from up, clockwise; undefined at rest. */
export function hatQuarters(value: number, range: Range): number | undefined {
  const isAtRest = value < range.minimum || value > range.maximum;
  // Some hats count their rest among their values: nine of them, or five.
  const directionCount = countOf(range) >= 8 ? 8 : 4;
  const quarters = (4 * (value - range.minimum)) / directionCount;
  return isAtRest || quarters >= 4 ? undefined : quarters;
}

/** Whether a value presses the button that is bound to its control with this word. */
export function isClosed(word: string | undefined, value: number, range: Range): boolean {
  if (word === undefined) return value !== 0;
  if (word === 'low') return shareOf(value, range) < 0.25;
  if (word === 'high') return shareOf(value, range) > 0.75;

  // A diagonal presses both of its neighbours.
  const quarters = hatQuarters(value, range);
  const wanted = HAT_DIRECTIONS.findIndex((direction) => direction === word);
  return quarters !== undefined && Math.abs(((quarters - wanted + 6) % 4) - 2) < 1;
}
