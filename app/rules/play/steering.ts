// A play is held, moved or slowed down by beginning it again from another place.
import { clamp } from '../../clamp.ts';
import type { PlayOrder } from './play-order.ts';

/** Time to settle the hands, and for the first notes to come down at the slowest speed. */
export const LEAD_IN_US = 2_200_000;
/** Nearer to the first note, a press may already have been judged. */
const LATEST_HOLD_US = 300_000;

/** Only a replay can be moved or slowed down. */
export interface Steering {
  readonly isHeld: boolean;
  readonly skipUs?: number;
  readonly speed?: number;
}

export type Place = Pick<PlayOrder, 'startUs' | 'isHeld' | 'speed'>;

/** Where a play that has come to `now` begins again; null if it goes on as it is. */
export function placeAfter(
  now: Place,
  { isHeld, skipUs = 0, speed = now.speed }: Steering,
  orders: readonly PlayOrder[],
): Place | null {
  const [first] = orders;
  if (first?.isReplay)
    return { isHeld, speed, startUs: clamp(now.startUs + skipUs, -LEAD_IN_US, first.songEndUs) };
  if (isHeld === now.isHeld) return null;

  const firstNoteUs = Math.min(...orders.map(({ chart }) => chart.notes[0]?.timeUs ?? 0));
  if (isHeld) return now.startUs < firstNoteUs - LATEST_HOLD_US ? { ...now, isHeld } : null;
  return { ...now, isHeld, startUs: Math.min(now.startUs, firstNoteUs - LEAD_IN_US) };
}
