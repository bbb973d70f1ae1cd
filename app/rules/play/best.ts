import { z } from 'zod';
import type { LongNoteType } from '../chart/chart.ts';
import type { RuleSetName } from '../rule-sets/play-rules.ts';

export const sha256Schema = z.string().regex(/^[\da-f]{64}$/);

/** Rising. A lamp is stored as its place in this list. */
export const CLEAR_LAMPS = [
  'no-play',
  'failed',
  'assist-easy',
  'easy',
  'normal',
  'hard',
  'ex-hard',
  'full-combo',
] as const;
export type ClearLamp = (typeof CLEAR_LAMPS)[number];

/** Both are of the file's raw bytes, in lower-case hex. LR2 and most tables know only the MD5. */
export interface ChartHashes {
  readonly sha256: string;
  readonly md5: string;
}

/** Scores compare only within one kind. A chart with no untyped long note has `ln` alone. */
export interface ScoreKind {
  readonly rules: RuleSetName;
  readonly longNoteMode: LongNoteType;
}

/** The best of each figure, which need not all be from one play. */
export interface Best {
  readonly lamp: ClearLamp;
  readonly exScore: number;
  readonly maxCombo: number;
  /** Null until a play has come to its last note. */
  readonly missCount: number | null;
  readonly playCount: number;
  /** How the best EX score grew, at even steps through the notes. Null for an imported one. */
  readonly ghost: readonly number[] | null;
}

export function isBetterLamp(lamp: ClearLamp, than: ClearLamp): boolean {
  return CLEAR_LAMPS.indexOf(lamp) > CLEAR_LAMPS.indexOf(than);
}

/** From its stored place. */
export function lampAt(place: number): ClearLamp {
  return CLEAR_LAMPS[place] ?? 'no-play';
}
