// What the foot of a screen says of its buttons.
import { t, type UiText } from '../ui-text.ts';
import type { MenuCommand } from './menu-controls.ts';

/** A cabinet control: some of the seven keys, the turntable, or a button by its name. */
export type Control = readonly number[] | 'turntable' | { readonly button: string };

export interface Hint {
  readonly control: Control;
  /** The same on a keyboard. `{effect}` stands for the key that is mapped to that input. */
  readonly keyboard: UiText;
  readonly action: UiText;
  /** What a click on it does. */
  readonly command?: MenuCommand;
}

export const ALL_KEYS = [1, 2, 3, 4, 5, 6, 7];
export const WHITE_KEYS = [1, 3, 5, 7];
export const BLACK_KEYS = [2, 4, 6];
export const ALL_KEY_NAMES = ALL_KEYS.map((key) => `{p1.key${key}}`).join(' ');

export function hint(
  control: Control,
  keyboard: UiText,
  action: UiText,
  command?: MenuCommand,
): Hint {
  return { control, keyboard, action, command };
}

export const GO_ON_HINT = hint(WHITE_KEYS, 'Enter', t`Go on`);
export const CANCEL_HINT = hint({ button: 'EFFECT' }, 'Esc', t`Cancel`);
export const OPERATOR_HINT = hint({ button: 'START + EFFECT' }, t`hold, or F1`, t`Operator`);
