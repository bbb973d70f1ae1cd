import { IntlMessageFormat } from 'intl-messageformat';
import { keyOf, type Catalogue, type Language } from '../../app/languages.ts';
import { english, fillIn, t, type MessageValue } from '../../app/ui-text.ts';

let language: Language = 'en';
let catalogue: Catalogue = {};
const formats = new Map<string, IntlMessageFormat>();

export function useCatalogue(itsLanguage: Language, messages: Catalogue): void {
  language = itsLanguage;
  catalogue = messages;
  formats.clear();
}

/** A text in the page's language. As a tag, it also marks a message for translation. */
export function tr(text: MessageValue | null | undefined): string;
export function tr(pieces: TemplateStringsArray, ...values: MessageValue[]): string;
export function tr(
  text: MessageValue | TemplateStringsArray | null | undefined,
  ...tagged: MessageValue[]
): string {
  if (typeof text !== 'object' || text === null) return english(text ?? '');
  const message = 'raw' in text ? t(text, ...tagged) : text;
  const values = message.values.map((value) => tr(value));
  const translation = catalogue[keyOf(message)];
  if (translation === undefined) return fillIn(message.pattern, values);

  const format =
    formats.get(translation) ??
    new IntlMessageFormat(translation, language, undefined, { ignoreTag: true });
  formats.set(translation, format);
  return String(format.format<string>(Object.fromEntries(values.entries())));
}
