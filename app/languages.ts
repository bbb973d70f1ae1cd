import { isAmong } from './is-among.ts';
import type { Message } from './ui-text.ts';

/** Each as it calls itself, so that it can be found from any other. */
export const LANGUAGE_NAMES = { en: 'English', ja: '日本語', ko: '한국어' };
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];
/** English is in the source. */
export const TRANSLATED_LANGUAGES = LANGUAGES.filter((language) => language !== 'en');

/** Translations in the ICU message format, by `keyOf`. */
export type Catalogue = Readonly<Record<string, string>>;

export function keyOf({ context = '', pattern }: Pick<Message, 'context' | 'pattern'>): string {
  return `${context}|${pattern}`;
}

/** The first that we have of a system's or a browser's languages, such as `ko-KR`. */
export function languageAmong(preferred: readonly string[]): Language {
  const codes = preferred.map((tag) => tag.toLowerCase().replace(/[-_.].*/, ''));
  return codes.find((code) => isAmong(LANGUAGES, code)) ?? 'en';
}
