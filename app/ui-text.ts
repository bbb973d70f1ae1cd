// Text for people. It travels as plain data, and gets its language only where it is shown, since
// the cabinet, a phone and the log may each want the same words in another.

/** Words of ours, which have a translation in each catalogue of `assets/languages/`. */
export interface Message {
  /** With `{0}`, `{1}` and so on where the values go. */
  readonly pattern: string;
  readonly values: readonly MessageValue[];
  /** Tells apart two meanings of the same English words. */
  readonly context?: string;
}

/** A string is shown as it is in every language: a name, a title, a number, PGREAT. */
export type UiText = Message | string;
export type MessageValue = UiText | number;

export function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'pattern' in value && 'values' in value;
}

export function patternOf(pieces: readonly string[]): string {
  return pieces.reduce((pattern, piece, at) => `${pattern}{${at - 1}}${piece}`);
}

/** Marks a message for translation. */
export function t(pieces: TemplateStringsArray, ...values: MessageValue[]): Message {
  return { pattern: patternOf(pieces), values };
}

/** Like `t`, for words that mean something else elsewhere. */
export function tAs(context: string): typeof t {
  return (pieces, ...values) => ({ ...t(pieces, ...values), context });
}

/** Those that are there, in a row. */
export function joined(
  all: readonly (UiText | false | null | undefined)[],
  separator = ', ',
): UiText {
  const texts = all.filter((text): text is UiText => Boolean(text));
  if (texts.length < 2) return texts[0] ?? '';
  return { pattern: texts.map((_, at) => `{${at}}`).join(separator), values: texts };
}

/** `a, b and c`. */
export function listed(texts: readonly UiText[]): UiText {
  const last = texts.at(-1);
  return texts.length > 1 && last ? t`${joined(texts.slice(0, -1))} and ${last}` : joined(texts);
}

/** `a or b`. */
export function anyOf([first = '', ...others]: readonly UiText[]): UiText {
  return others.reduce((all, text) => t`${all} or ${text}`, first);
}

/** For the command line, files and the log, and wherever texts are compared. */
export function english(text: MessageValue): string {
  return typeof text === 'object' ? fillIn(text.pattern, text.values.map(english)) : String(text);
}

export function fillIn(pattern: string, values: readonly string[]): string {
  return pattern.replace(/\{(\d+)\}/g, (place, at: string) => values[Number(at)] ?? place);
}

/** For words of ours that come back as plain English, from a file or a library. */
export function messageAmong(messages: readonly Message[], words: string): UiText {
  return messages.find((message) => english(message) === words) ?? words;
}

export function withoutRepeats(texts: readonly UiText[]): UiText[] {
  return [...new Map(texts.map((text) => [english(text), text])).values()];
}

export function isSameText(a: UiText | null | undefined, b: UiText | null | undefined): boolean {
  return a && b ? english(a) === english(b) : a === b;
}
