// Where the wheel stands.
import { z } from 'zod';
import { uiTextSchema } from '../../ui-text-schema.ts';
import { t, type UiText } from '../../ui-text.ts';
import type { ChartEntry, Song } from './song.ts';
import { shelfSchema, type Shelf } from './wheel.ts';

const stopSchema = z.object({
  shelf: shelfSchema,
  title: uiTextSchema,
  index: z.int().min(0),
  /** Once it has been turned, it holds on to this row while a scan adds others. */
  id: z.string().nullable(),
});

export const wheelSchema = stopSchema.extend({
  /** The shelves that lead to this one. */
  trail: z.array(stopSchema),
  /** Which of a song's charts is wanted. */
  chart: z.int().min(0),
});
export type Wheel = Readonly<z.infer<typeof wheelSchema>>;

/** It opens on all songs, one step below the top. In course mode there is nothing but courses. */
export function newWheel(kind: 'all' | 'courses' = 'all'): Wheel {
  const first = { index: 0, id: null };
  const top = { shelf: { kind: 'top' }, title: t`Folders`, ...first } as const;
  const [title, trail] = kind === 'all' ? [t`All songs`, [top]] : [t`Courses`, []];
  return { shelf: { kind }, title, ...first, trail, chart: 0 };
}

/** A song with fewer charts than the wheel asks for gives its last, and the wish is kept. */
export function chartOfSong({ charts }: Song, { chart }: Wheel): ChartEntry {
  return charts[Math.min(chart, charts.length - 1)] ?? charts[0];
}

/** One search takes the place of the last, so that a single press leads back out. */
export function withShelfOpened(
  { trail, chart, ...here }: Wheel,
  shelf: Shelf,
  title: UiText,
): Wheel {
  return {
    shelf,
    title,
    index: 0,
    id: null,
    chart,
    trail: here.shelf.kind === 'search' ? trail : [...trail, here],
  };
}

export function withShelfClosed(wheel: Wheel): Wheel {
  const outer = wheel.trail.at(-1);
  return outer ? { ...wheel, ...outer, trail: wheel.trail.slice(0, -1) } : wheel;
}
