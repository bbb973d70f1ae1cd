import { z } from 'zod';
import { longArray } from '../../../array-schema.ts';
import { messageOf, UiError } from '../../../errors.ts';
import { hasMoreMarks, toStrictJson } from '../../../json-text.ts';
import { t } from '../../../ui-text.ts';
import { CHART_LIMITS } from '../../chart/limits.ts';
import { withCurrentNames } from './legacy.ts';

const DEFAULT_RESOLUTION = 240;

/** Writers differ on whether they leave a field out or write null. */
function optional<Value>(schema: z.ZodType<Value>, fallback: Value): z.ZodType<Value> {
  return schema.nullish().transform((value) => value ?? fallback);
}

function record<Shape extends z.ZodRawShape>(
  shape: Shape,
  nameOfV?: string,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((json) => withCurrentNames(json, nameOfV), z.object(shape));
}

function list<Item>(schema: z.ZodType<Item>): z.ZodType<Item[]> {
  return optional(longArray(schema, CHART_LIMITS.objects), []);
}

/** Scripts and hand edits leave numbers in quotes. */
function unquoted(value: unknown): unknown {
  const isNumeral = typeof value === 'string' && value.trim() !== '' && !Number.isNaN(+value);
  return isNumeral ? +value : value;
}

function numberFrom(least: number, message?: string): z.ZodType<number> {
  return z.preprocess(unquoted, z.number().min(least, message).max(CHART_LIMITS.largestNumber));
}

const number = numberFrom(-CHART_LIMITS.largestNumber);
const pulse = numberFrom(0);
const text = optional(z.union([z.string(), z.number()], 'needs a text'), '').transform((value) =>
  String(value).trim().slice(0, CHART_LIMITS.textCharacters),
);

const info = record({
  title: text,
  subtitle: text,
  artist: text,
  subartists: list(text),
  genre: text,
  chart_name: text,
  mode_hint: text,
  eyecatch_image: text,
  banner_image: text,
  preview_music: text,
  level: number.catch(0),
  init_bpm: numberFrom(CHART_LIMITS.slowestBpm, 'needs a tempo above 0'),
  judge_rank: optional(number, 100),
  judge_frames: z.unknown().optional(),
  total: optional(number, 100),
  ln_type: optional(number, 0),
  resolution: optional(number, 0).transform(
    (pulses) => Math.trunc(Math.abs(pulses)) || DEFAULT_RESOLUTION,
  ),
});

const note = z.object({
  x: optional(number.pipe(z.int()), 0),
  y: pulse,
  l: optional(number, 0),
  c: optional(z.boolean(), false),
  t: optional(number, 0),
  up: optional(z.boolean(), false),
  damage: optional(number, 0),
});

const channels = list(z.object({ name: text, notes: list(note) }));
const imageEvents = list(record({ y: pulse, id: number }));

const bmson = record({
  info,
  lines: longArray(z.object({ y: pulse }), CHART_LIMITS.objects).nullish(),
  bpm_events: list(record({ y: pulse, bpm: number }, 'bpm')),
  stop_events: list(record({ y: pulse, duration: number }, 'duration')),
  scroll_events: list(z.object({ y: pulse, rate: number })),
  sound_channels: channels,
  mine_channels: channels,
  key_channels: channels,
  bga: record({
    bga_header: list(record({ id: number, name: text })),
    bga_events: imageEvents,
    layer_events: imageEvents,
    poor_events: imageEvents,
  }).nullish(),
});

export type Bmson = z.output<typeof bmson>;
export type BmsonChannel = Bmson['sound_channels'][number];
export type BmsonNote = z.output<typeof note>;

export function parseDocument(source: string): Bmson {
  if (hasMoreMarks(source, /[[{]/, CHART_LIMITS.objects)) {
    throw new UiError(t`the chart has more than ${CHART_LIMITS.objects} objects`);
  }

  const result = bmson.safeParse(parseJson(source));
  if (result.success) return result.data;

  const [issue] = result.error.issues;
  const place = z.core.toDotPath(issue?.path ?? []) || t`the top level`;
  throw new UiError(t`not a bmson chart: ${place}: ${issue?.message ?? ''}`);
}

function parseJson(source: string): unknown {
  try {
    return JSON.parse(toStrictJson(source));
  } catch (error) {
    const cause = messageOf(error).replaceAll(/\s+/g, ' ');
    throw new UiError(t`not a bmson chart: its JSON is broken: ${cause}`, { cause: error });
  }
}
