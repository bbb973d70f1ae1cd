import { english, isMessage } from './ui-text.ts';

/** Plain data as an English screen shows it. What has no message in it is the same object. */
export function inEnglish(value) {
  if (isMessage(value)) return english(value);
  const isPlain = Array.isArray(value) || value?.constructor === Object;
  if (!isPlain) return value;

  const entries = Object.entries(value).map(([key, each]) => [key, inEnglish(each)] as const);
  if (entries.every(([key, each]) => each === value[key])) return value;
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}
