import type { Crop } from '../../chart/chart.ts';
import { CHART_LIMITS } from '../../chart/limits.ts';
import { idOf, type Base } from './ids.ts';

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

export interface TimedStop {
  readonly measure: number;
  /** How far through that measure. */
  readonly share: number;
  readonly lengthUs: number;
}

/** `#STP 001.500 250` stops for 250 ms, half way through measure 1. */
export function timedStopOf(value: string): TimedStop | undefined {
  const [, measure, thousandths = '0', length = ''] =
    /^(\d{1,3})(?:\.(\d{1,3}))?\s+(\S+)$/.exec(withoutComment(value)) ?? [];
  const lengthUs = numberIn(length) * 1000;
  return lengthUs >= 0
    ? { measure: Number(measure), share: Number(`0.${thousandths}`), lengthUs }
    : undefined;
}

export interface CroppedImage {
  /** Of a `#BMPxx`. */
  readonly id: number;
  readonly crop: Crop;
}

/** `#BGAxx` gives two corners, and `#@BGAxx` one corner and a size. */
export function croppedImageOf(
  value: string,
  base: Base,
  hasSize: boolean,
): CroppedImage | undefined {
  const [name = '', ...rest] = withoutComment(value).split(/\s+/);
  const numbers = rest.map(numberIn);
  const id = idOf(name.padStart(2, '0'), base);
  if (id < 0 || numbers.length !== 6 || !numbers.every(Number.isInteger)) return undefined;

  const [x = 0, y = 0, right = 0, bottom = 0, toX = 0, toY = 0] = numbers;
  const [width, height] = hasSize ? [right, bottom] : [right - x, bottom - y];
  return { id, crop: { x, y, width, height, toX, toY } };
}
