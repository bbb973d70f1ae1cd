// What a table asks of those who play its course, and what they get for it.
import { isAmong } from '../../is-among.ts';
import { LONG_NOTE_TYPES } from '../../rules/chart/long-note.ts';
import { isBetterLamp, type ClearLamp, type ScoreKind } from '../../rules/play/best.ts';
import { t, type UiText } from '../../ui-text.ts';

const GROUPS = {
  order: ['grade', 'grade_mirror', 'grade_random'],
  speed: ['no_speed'],
  judgeLimit: ['no_good', 'no_great'],
  gaugeTable: ['gauge_lr2', 'gauge_5k', 'gauge_7k', 'gauge_9k'],
  longNoteMode: LONG_NOTE_TYPES,
} as const;

export type Constraints = {
  readonly [Group in keyof typeof GROUPS]?: (typeof GROUPS)[Group][number];
};

/** Of each group the first counts, and unknown names are dropped. */
export function constraintsOf(names: readonly string[]): Constraints {
  const entries = Object.entries(GROUPS).flatMap(([group, known]) => {
    const name = names.find((each) => isAmong(known, each));
    return name === undefined ? [] : [[group, name]];
  });
  return Object.fromEntries(entries) as Constraints;
}

const CONSTRAINT_LABELS: Readonly<Record<Required<Constraints>[keyof Constraints], UiText>> = {
  grade: t`No lane options`,
  grade_mirror: t`MIRROR at most`,
  grade_random: t`RANDOM allowed`,
  no_speed: t`No speed or covers`,
  no_good: t`No GOOD`,
  no_great: t`No GREAT`,
  gauge_lr2: t`LR2 gauge`,
  gauge_5k: t`5-key gauge`,
  gauge_7k: t`7-key gauge`,
  gauge_9k: t`9-key gauge`,
  ln: 'LN',
  cn: 'CN',
  hcn: 'HCN',
};

export function constraintLabelsOf(constraints: Constraints): UiText[] {
  return Object.values(constraints).map((name) => CONSTRAINT_LABELS[name]);
}

/** Records that were made under other terms do not compare. */
export function termsOf({ speed, judgeLimit, gaugeTable }: Constraints): string {
  return [speed, judgeLimit, gaugeTable].filter(Boolean).join();
}

export interface Trophy {
  readonly name: string;
  readonly mostMissPercent: number;
  readonly leastScorePercent: number;
}

export type CourseOrder = 'plain' | 'mirror' | 'other';

/** The best of each figure, in one lane order. */
export interface CourseRecord {
  readonly order: CourseOrder;
  readonly lamp: ClearLamp;
  readonly exScore: number;
  /** Null for one from before they were counted. */
  readonly missCount: number | null;
}

export interface KeptCourse extends ScoreKind, CourseRecord {
  readonly profileId: string;
  readonly hash: string;
  readonly terms: string;
}

export type CourseBest = Omit<CourseRecord, 'order'>;

export function bestAmong(records: readonly CourseBest[]): CourseBest | null {
  const missCounts = records.flatMap(({ missCount }) => missCount ?? []);
  if (records.length === 0) return null;
  return {
    lamp: records.map(({ lamp }) => lamp).reduce((a, b) => (isBetterLamp(a, b) ? a : b)),
    exScore: Math.max(...records.map(({ exScore }) => exScore)),
    missCount: missCounts.length > 0 ? Math.min(...missCounts) : null,
  };
}

/** The last that has been earned, as it is to be shown: `GOLD MEDAL`. */
export function trophyOf(
  trophies: readonly Trophy[],
  noteCount: number,
  best: CourseBest | null,
): string | null {
  const earned = trophies.findLast(
    ({ mostMissPercent, leastScorePercent }) =>
      100 * (best?.missCount ?? Infinity) <= mostMissPercent * noteCount &&
      100 * (best?.exScore ?? 0) >= leastScorePercent * 2 * noteCount,
  );
  return earned?.name.replace(/(?<=\w)medal$/i, ' medal').toUpperCase() ?? null;
}
