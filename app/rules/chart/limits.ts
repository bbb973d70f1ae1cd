import { UiError } from '../../errors.ts';
import { t, type UiText } from '../../ui-text.ts';

/** Each is far above real use; docs/limits.md lists them. */
export const CHART_LIMITS = {
  fileBytes: 32 * 2 ** 20,
  /** Lines of a BMS file that start with `#`, in every branch. */
  commands: 1_000_000,
  /** Notes, sounds, pictures and timing changes together; in bmson, all objects and arrays. */
  objects: 1_000_000,
  /** Open `#RANDOM`, `#IF` and `#SWITCH` blocks. */
  nesting: 128,
  hours: 24,
  /** Of a title, a file name or any other header. They are copied to the index and the screen. */
  textCharacters: 1024,
  /** And as many subartists. */
  subtitles: 16,
  /** With these two, no sum or product of a chart's numbers overflows. */
  largestNumber: 1e15,
  slowestBpm: 1e-9,
  warnings: 100,
} as const;

export const MAX_TIME_US = CHART_LIMITS.hours * 3600e6;

export function enforceLimit(count: number, limit: number, what: UiText): void {
  if (count > limit) throw new UiError(t`the chart has more than ${limit} ${what}`);
}
