// Conditions on `library.charts AS c`. What a user typed is only ever among the values.
import type { SQLInputValue } from 'node:sqlite';
import type { WheelQuery } from '../../../app/model/library/wheel.ts';
import { foldText } from '../index/fold-text.ts';
import { IS_SHOWN } from '../index/hidden-charts.ts';

const MOST_SEARCH_WORDS = 32;

export interface Condition {
  readonly sql: string;
  readonly values: readonly SQLInputValue[];
}

export function condition(sql: string, ...values: readonly SQLInputValue[]): Condition {
  return { sql, values };
}

export function allOf(...conditions: readonly Condition[]): Condition {
  return {
    sql: conditions.map(({ sql }) => `(${sql})`).join(' AND '),
    values: conditions.flatMap(({ values }) => values),
  };
}

export function isAmong(column: string, values: readonly (string | number)[]): Condition {
  return condition(`${column} IN (SELECT value FROM json_each(?))`, JSON.stringify(values));
}

/** The charts that any shelf may have. */
export function isOffered({
  sides,
  only,
  sharedAs,
  keyCount,
}: Pick<WheelQuery, 'sides' | 'only'> &
  Partial<Pick<WheelQuery, 'sharedAs' | 'keyCount'>>): Condition {
  return allOf(
    condition(IS_SHOWN),
    ...(sides === null ? [] : [condition('c.sides = ?', sides)]),
    ...(keyCount ? [condition('c.key_count = ?', keyCount)] : []),
    ...(only === null ? [] : [isAmong('c.sha256', only)]),
    ...(sharedAs ? [condition('c.sha256 IN temp.shared')] : []),
  );
}

/** With no word, nothing matches. */
export function hasWords(text: string): Condition {
  const words = [...new Set(foldText(text).match(/\S+/g))].slice(0, MOST_SEARCH_WORDS);
  if (words.length === 0) return condition('FALSE');
  // GLOB finds a word twice as fast as instr() does.
  const patternOf = (word: string): string => `*${word.replaceAll(/[*?[]/g, '[$&]')}*`;
  return allOf(...words.map((word) => condition('c.search_text GLOB ?', patternOf(word))));
}
