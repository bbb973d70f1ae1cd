import type { SoundId } from '../chart/chart.ts';
import type { Lane } from '../chart/lanes.ts';
import type { Grade } from '../rule-sets/grade.ts';

export interface Judgement {
  readonly kind: 'judgement';
  readonly timeUs: number;
  readonly lane: Lane;
  readonly grade: Grade;
  /** Of the note, or of its end. */
  readonly noteUs: number;
  /** Negative is early (FAST), positive late (SLOW). */
  readonly offsetUs: number;
}

/** All that the engine tells the outside. Score, gauge, sound and picture only listen. */
export type PlayEvent =
  | Judgement
  | {
      readonly kind: 'sound' | 'silence';
      readonly timeUs: number;
      readonly lane: Lane;
      readonly sounds: readonly SoundId[];
    }
  | {
      readonly kind: 'mine';
      readonly timeUs: number;
      readonly lane: Lane;
      readonly damagePercent: number;
    }
  | {
      /** A hell charge note feeds the gauge while held, and drains it while not. */
      readonly kind: 'hell-tick';
      readonly timeUs: number;
      readonly lane: Lane;
      readonly isHeld: boolean;
    };

export type PlayListener = (event: PlayEvent) => void;
