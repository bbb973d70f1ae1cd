import { z } from 'zod';
import { CLEAR_LAMPS, type ScoreKind } from '../../rules/play/best.ts';
import type { UiText } from '../../ui-text.ts';
import type { Constraints, CourseRecord, Trophy } from './course-terms.ts';
import type { OwnCourse } from './lists.ts';
import type { ChartEntry, Song } from './song.ts';

/** A folder of the wheel. On a shelf that goes by chart, a song has only the charts that belong. */
export const shelfSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum([
      'top',
      'all',
      'directories',
      'levels',
      'lamps',
      'recent',
      'favourites',
      'next-lamp',
      'courses',
    ]),
  }),
  z.object({ kind: z.literal('directory'), path: z.string() }),
  z.object({ kind: z.literal('level'), level: z.number() }),
  z.object({ kind: z.literal('lamp'), lamp: z.enum(CLEAR_LAMPS) }),
  z.object({ kind: z.literal('table'), tableId: z.int() }),
  z.object({ kind: z.literal('table-level'), tableId: z.int(), level: z.string() }),
  z.object({ kind: z.literal('search'), text: z.string() }),
]);
export type Shelf = Readonly<z.infer<typeof shelfSchema>>;

export const SORTS = [
  'title',
  'artist',
  'level',
  'bpm',
  'lamp',
  'score',
  'misses',
  'last played',
] as const;
export type Sort = (typeof SORTS)[number];

export interface WheelQuery {
  readonly shelf: Shelf;
  /** For songs. Recent ones are always newest first, and folders come before songs. */
  readonly sort: Sort;
  /** Null for a guest, who has no favourites. */
  readonly profileId: string | null;
  /** Of a guest at an event, whose bests are those of the event's plays under that name. */
  readonly guestName?: string;
  readonly scoreKind: ScoreKind;
  /** Only the charts of so many keys, or with 0 all. */
  readonly keyCount: number;
  /** Only singles, only doubles, or with null both. */
  readonly sides: 1 | 2 | null;
  /** An event's charts, by SHA-256; null for the whole library. */
  readonly only: readonly string[] | null;
  /** Names the charts that all linked seats have, which the library has been given; null for all. */
  readonly sharedAs: string | null;
  /** Listed before those of the tables. Null leaves the courses' folder out of the top shelf. */
  readonly ownCourses: readonly OwnCourse[] | null;
  /** Whether to list the charts that the library lacks, and the courses that have one. */
  readonly listsMissing: boolean;
}

export interface Course {
  readonly name: string;
  /** The table that it is from, or null for the operator's own. */
  readonly table: string | null;
  /** Names its charts and their order, for its best to be kept under. */
  readonly hash: string;
  /** A stage has no chart if the library lacks it. */
  readonly stages: readonly { readonly title: string; readonly chart: ChartEntry | null }[];
  readonly constraints: Constraints;
  /** What its records are kept under. `*` is for a course whose constraints are not known. */
  readonly terms: string;
  readonly trophies: readonly Trophy[];
  /** The kind that a play of it would be of, and the records of that kind. */
  readonly scoreKind: ScoreKind;
  readonly records: readonly CourseRecord[];
}

export function noteCountOf({ stages }: Course): number {
  return stages.reduce((sum, { chart }) => sum + (chart?.noteCount ?? 0), 0);
}

/** An id is unique on its shelf, and outlasts a scan and a change of sort. */
export type WheelRow = { readonly id: string } & (
  | {
      readonly kind: 'folder';
      readonly title: UiText;
      readonly shelf: Shelf;
      /** How many of its charts have each of CLEAR_LAMPS, where that means anything. */
      readonly lampCounts?: readonly number[] | undefined;
    }
  | ({ readonly kind: 'song' } & Song)
  /** A table's chart that the library lacks. */
  | {
      readonly kind: 'missing';
      readonly hash: string;
      readonly title: string;
      readonly artist: string;
    }
  | ({ readonly kind: 'course' } & Course)
);

/** Where a page is wanted: at the row with this id or, failing that, as near as can be to `index`. */
export interface WheelPlace {
  readonly index: number;
  readonly id: string | null;
}

/** How many rows a page has on either side of its centre. */
export const PAGE_REACH = 20;

/** The rows around one place of a shelf, so that no one holds a whole library. */
export interface WheelPage {
  readonly total: number;
  /** The index that the place was found at; 0 on an empty shelf. */
  readonly centre: number;
  /** The rows that are songs lie together. */
  readonly songs: { readonly first: number; readonly count: number };
  /** By index. The wheel has no ends, so a page at 0 also has the last rows. */
  readonly rows: Readonly<Record<number, WheelRow>>;
}
