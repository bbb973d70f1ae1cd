import { clamp } from '../../clamp.ts';
import type { Best } from './best.ts';

/** From 17 to 27 of 27 parts of the best score. */
const TARGETS = [
  'A-',
  'A',
  'A+',
  'AA-',
  'AA',
  'AA+',
  'AAA-',
  'AAA',
  'AAA+',
  'MAX-',
  'MAX',
] as const;
const PARTS = 27;
/** The next rank is never below a B. */
const LEAST_NEXT_PARTS = 15;

export const PACEMAKERS = ['off', 'best', 'next', 'rival', 'percent', ...TARGETS] as const;
export type Pacemaker = (typeof PACEMAKERS)[number];

/** A score to beat. */
export interface Pace {
  readonly label: string;
  /** Its EX score at even steps through the notes, from none to all. */
  readonly ghost: readonly number[];
}

/** Null if it is off, or set to a best that is not there yet. With `rival`, the best is the rival's. */
export function paceOf(
  { pacemaker, targetPercent }: { pacemaker: Pacemaker; targetPercent: number },
  best: Best | null,
  noteCount: number,
): Pace | null {
  const scoreOf = (parts: number, of = PARTS): number => Math.ceil((2 * noteCount * parts) / of);
  switch (pacemaker) {
    case 'off':
      return null;
    case 'best':
    case 'rival':
      return best?.exScore
        ? { label: pacemaker.toUpperCase(), ghost: best.ghost ?? [0, best.exScore] }
        : null;
    case 'percent':
      return { label: `${targetPercent}%`, ghost: [0, scoreOf(targetPercent, 100)] };
    case 'next': {
      const reached = Math.floor((PARTS * (best?.exScore ?? 0)) / (2 * noteCount));
      return { label: 'NEXT', ghost: [0, scoreOf(clamp(reached + 1, LEAST_NEXT_PARTS, PARTS))] };
    }
    default:
      return {
        label: pacemaker,
        ghost: [0, scoreOf(PARTS + 1 - TARGETS.length + TARGETS.indexOf(pacemaker))],
      };
  }
}

/** Its EX score once this share of the notes has been judged. */
export function paceScoreAt({ ghost }: Pace, share: number): number {
  const place = share * (ghost.length - 1);
  const from = ghost[Math.floor(place)] ?? 0;
  const to = ghost[Math.ceil(place)] ?? from;
  return Math.round(from + (to - from) * (place % 1));
}
