import { english, isMessage, t, type UiText } from './ui-text.ts';

/** An error that a screen can show in its own language. Its `message` is the English. */
export class UiError extends Error {
  readonly text: UiText;

  constructor(text: UiText, options?: ErrorOptions) {
    super(english(text), options);
    this.text = text;
  }
}

/** What a screen shows of anything that was thrown. */
export function textOf(error: unknown): UiText {
  if (error instanceof UiError) return error.text;
  return error instanceof Error ? error.message : isMessage(error) ? error : String(error);
}

/** What the log and the command line say of anything that was thrown. */
export function messageOf(error: unknown): string {
  return english(textOf(error));
}

/** One line for a list of problems. `place` says where the rest can be read, if anywhere. */
export function firstAndRest([first = '', ...others]: readonly UiText[], place?: UiText): UiText {
  if (others.length === 0) return first;
  return place
    ? t`${first} (and ${others.length} more in ${place})`
    : t`${first} (and ${others.length} more)`;
}
