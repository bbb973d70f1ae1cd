import type { Best } from './best.ts';

export const PACEMAKERS = ['off', 'best', 'A', 'AA', 'AAA'] as const;
export type Pacemaker = (typeof PACEMAKERS)[number];

const NINTHS = { A: 6, AA: 7, AAA: 8 } as const;

/** A score to beat. */
export interface Pace {
  readonly label: string;
  /** Its EX score at even steps through the notes, from none to all. */
  readonly ghost: readonly number[];
}

/** Null if it is off, or set to a best that is not there yet. */
export function paceOf(pacemaker: Pacemaker, best: Best | null, noteCount: number): Pace | null {
  if (pacemaker === 'off') return null;
  if (pacemaker !== 'best') {
    return { label: pacemaker, ghost: [0, Math.ceil((2 * noteCount * NINTHS[pacemaker]) / 9)] };
  }
  return best?.exScore ? { label: 'BEST', ghost: best.ghost ?? [0, best.exScore] } : null;
}

/** Its EX score once this share of the notes has been judged. */
export function paceScoreAt({ ghost }: Pace, share: number): number {
  const place = share * (ghost.length - 1);
  const from = ghost[Math.floor(place)] ?? 0;
  const to = ghost[Math.ceil(place)] ?? from;
  return Math.round(from + (to - from) * (place % 1));
}
