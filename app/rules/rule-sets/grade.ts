/** The grades that a press or release can earn, best first. */
export const TIMED_GRADES = ['pgreat', 'great', 'good', 'bad'] as const;
export type TimedGrade = (typeof TIMED_GRADES)[number];

/** `poor` is a note let past; `emptyPoor` is a press near a note that takes none. */
export const GRADES = [...TIMED_GRADES, 'poor', 'emptyPoor'] as const;
export type Grade = (typeof GRADES)[number];

export function keepsCombo(grade: Grade): boolean {
  return grade === 'pgreat' || grade === 'great' || grade === 'good';
}

export function isWorse(grade: Grade, than: Grade): boolean {
  return GRADES.indexOf(grade) > GRADES.indexOf(than);
}

/** Builds a table with one entry for each grade. */
export function byGrade<T>(valueOf: (grade: Grade, index: number) => T): Record<Grade, T> {
  const entries = GRADES.map((grade, index) => [grade, valueOf(grade, index)]);
  return Object.fromEntries(entries) as Record<Grade, T>;
}
