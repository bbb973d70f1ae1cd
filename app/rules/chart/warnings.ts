import { t, type UiText } from '../../ui-text.ts';
import { CHART_LIMITS } from './limits.ts';

const LONGEST_QUOTE = 40;

/** Collects what is odd about a chart, and only counts it once the list is too long to read. */
export class Warnings {
  readonly #messages: UiText[] = [];
  #omitted = 0;

  add(message: UiText): void {
    if (this.#messages.length < CHART_LIMITS.warnings) this.#messages.push(message);
    else this.#omitted++;
  }

  atLine(line: number, message: UiText): void {
    this.add(t`line ${line}: ${message}`);
  }

  list(): UiText[] {
    const rest = this.#omitted > 0 ? [t`and ${this.#omitted} more warnings`] : [];
    return [...this.#messages, ...rest];
  }
}

/** Chart text, short enough for a message. */
export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}
