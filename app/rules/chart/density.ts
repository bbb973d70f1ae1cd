import { clamp } from '../../clamp.ts';
import { lastIndexUpTo } from './binary-search.ts';
import type { Note } from './chart.ts';

/** A longer gap is a rest, and not a slow passage. */
const LONGEST_GAP_US = 1_000_000;
/** A shorter window would show each chord as a peak. */
const LEAST_WINDOW_US = 1_000_000;

/**
 * Notes a second, at even steps through a chart. Each note is spread over the time until the next,
 * since to count whole ones would make an even stream spiky.
 */
export function densityOf(
  notes: readonly Pick<Note, 'timeUs'>[],
  lengthUs: number,
  steps: number,
): number[] {
  const startsUs: number[] = [];
  const countsBefore: number[] = [];
  notes.forEach(({ timeUs }, index) => {
    if (timeUs === startsUs.at(-1)) return;
    startsUs.push(timeUs);
    countsBefore.push(index);
  });

  function countUpTo(timeUs: number): number {
    const at = lastIndexUpTo(startsUs, (each) => each, timeUs);
    const [startUs = 0, before = 0] = [startsUs[at], countsBefore[at]];
    const gapUs = Math.min((startsUs[at + 1] ?? Infinity) - startUs, LONGEST_GAP_US);
    return (
      before +
      ((countsBefore[at + 1] ?? notes.length) - before) * clamp((timeUs - startUs) / gapUs, 0, 1)
    );
  }

  const windowUs = Math.max(lengthUs / steps, LEAST_WINDOW_US);
  return Array.from({ length: steps }, (_, step) => {
    const middleUs = ((step + 0.5) * lengthUs) / steps;
    const fromUs = clamp(middleUs - windowUs / 2, 0, Math.max(0, lengthUs - windowUs));
    return Math.round(((countUpTo(fromUs + windowUs) - countUpTo(fromUs)) * 1e6) / windowUs);
  });
}
