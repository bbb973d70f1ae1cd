import { byGrade, keepsCombo } from '../rule-sets/grade.ts';
import type { Judgement } from './play-event.ts';

/** By ninths of the best EX score. */
const DJ_LEVELS = ['F', 'F', 'E', 'D', 'C', 'B', 'A', 'AA', 'AAA'] as const;
export type DjLevel = (typeof DJ_LEVELS)[number];

export function djLevel(exScore: number, noteCount: number): DjLevel {
  if (noteCount === 0) return 'F';
  return DJ_LEVELS[Math.floor((exScore * 9) / (noteCount * 2))] ?? 'AAA';
}

/** The next level up, or the best score, and how much is lacking for it. Null with the best score. */
export function nextLevelOf(
  exScore: number,
  noteCount: number,
): { level: DjLevel | 'MAX'; lacking: number } | null {
  if (exScore >= 2 * noteCount) return null;
  const ninths = Math.max(2, Math.floor((exScore * 9) / (noteCount * 2)) + 1);
  return {
    level: DJ_LEVELS[ninths] ?? 'MAX',
    lacking: Math.ceil((2 * noteCount * ninths) / 9) - exScore,
  };
}

/** Which way a press was off. A PGREAT is on time, and a POOR was no attempt. */
export function slipOf({ grade, offsetUs }: Judgement): 'fast' | 'slow' | null {
  if (grade !== 'great' && grade !== 'good' && grade !== 'bad') return null;
  return offsetUs < 0 ? 'fast' : 'slow';
}

export class Score {
  readonly counts = byGrade(() => 0);
  readonly slips = { fast: 0, slow: 0 };
  combo = 0;
  maxCombo = 0;
  /** The combo that the song began with, once that has broken. */
  firstCombo: number | null = null;

  readonly #emptyPoorBreaksCombo: boolean;

  constructor(emptyPoorBreaksCombo = false) {
    this.#emptyPoorBreaksCombo = emptyPoorBreaksCombo;
  }

  get exScore(): number {
    return 2 * this.counts.pgreat + this.counts.great;
  }

  get missCount(): number {
    return this.counts.bad + this.counts.poor + this.counts.emptyPoor;
  }

  /** How many notes have had their judgement. */
  get judgedCount(): number {
    const { pgreat, great, good, bad, poor } = this.counts;
    return pgreat + great + good + bad + poor;
  }

  add(judgement: Judgement): void {
    this.counts[judgement.grade]++;

    const slip = slipOf(judgement);
    if (slip) this.slips[slip]++;

    if (keepsCombo(judgement.grade)) {
      this.combo++;
      this.maxCombo = Math.max(this.maxCombo, this.combo);
    } else if (judgement.grade !== 'emptyPoor' || this.#emptyPoorBreaksCombo) {
      this.firstCombo ??= this.combo;
      this.combo = 0;
    }
  }
}
