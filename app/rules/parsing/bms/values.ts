import { CHART_LIMITS } from '../../chart/limits.ts';

const COMMENT = /\/\/|\/\*|;|\s#/;
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Editors write `0,75` in some locales. `1,500` could be either number, so it is not one. */
const DECIMAL_COMMA = /^[-+]?(0,\d+|\d+,(\d{1,2}|\d{4,}))$/;

/** For values that cannot hold these marks themselves, so never for titles or file names. */
export function withoutComment(value: string): string {
  const start = value.search(COMMENT);
  return start < 0 ? value : value.slice(0, start).trimEnd();
}

/** NaN unless the value is one number within the limit. */
export function numberIn(value: string): number {
  const text = DECIMAL.test(value) ? value : respelled(value);
  const number = DECIMAL.test(text) ? Number(text) : NaN;
  return Math.abs(number) <= CHART_LIMITS.largestNumber ? number : NaN;
}

/** NFKC turns full-width digits into plain ones. */
function respelled(value: string): string {
  const text = withoutComment(value.normalize('NFKC'));
  return DECIMAL_COMMA.test(text) ? text.replace(',', '.') : text;
}
