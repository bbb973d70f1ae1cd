// The one PIN entry, for the operator and for cards.
import { wrapIndex } from '../cycle.ts';
import { START_INPUTS } from '../devices/input/cabinet-input.ts';
import {
  areOpposite,
  isPressOf,
  isStart,
  sideOfInput,
  keyNumberOf,
  scrollOf,
  sidewaysOf,
} from '../devices/input/controls.ts';
import { isByOtherPlayer } from '../model/seating.ts';
import { PIN_LENGTH } from '../net/scores/api.ts';
import type { Side } from '../rules/chart/lanes.ts';
import { t, type UiText } from '../ui-text.ts';
import { ALL_KEY_NAMES, ALL_KEYS, CANCEL_HINT, hint } from './hints.ts';
import type { Opener } from './screen.ts';

export const DIGIT_COUNT = 10;

const ERASING_KEYS = ['Backspace', 'NumpadDecimal', 'NumpadSubtract'];

export interface PinRequest {
  readonly prompt: UiText;
  /** For a new PIN, which has to be entered twice. */
  readonly repeatPrompt?: UiText;
  readonly seconds: number;
  /** A card's PIN has all ten digits. The operator's has those of the seven keys. */
  readonly card?: { readonly side: Side; readonly isHeld: boolean };
}

export interface PinView extends Pick<PinRequest, 'prompt' | 'card'> {
  readonly name: 'pin';
  readonly digitCount: number;
  /** The digit that the turntable is on. */
  readonly dial: number;
}

const KEY_HINTS = [hint(ALL_KEYS, ALL_KEY_NAMES, t`Digits 1 to 7`), CANCEL_HINT];
export const KEYPAD_HINTS = [
  hint(ALL_KEYS, t`Keypad, 0 to 9`, t`Digits 1 to 7`),
  hint('turntable', t`Arrows`, t`Any digit`),
  hint({ button: 'START' }, 'Enter', t`Add it`),
  hint({ button: 'VEFX' }, 'Backspace', t`Erase`),
  CANCEL_HINT,
];

/** Null for a key that erases, and undefined for one that is no part of a keypad. */
export function digitOfKey(code: string): number | null | undefined {
  if (ERASING_KEYS.includes(code)) return null;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** It answers with null if it is cancelled, or left alone. */
export function pinEntry({
  prompt,
  repeatPrompt,
  seconds,
  card,
}: PinRequest): Opener<string | null> {
  return (host) => {
    let [digits, chosen, dial] = ['', '', 0];

    function onDigit(digit: number | null): void {
      host.cue('change');
      host.restartTimer();
      digits = digit === null ? digits.slice(0, -1) : digits + String(digit);
      if (digits.length < PIN_LENGTH) return;
      if (!repeatPrompt || digits === chosen) return host.close(digits);

      if (chosen) host.notify(t`The two PINs differ.`);
      [chosen, digits, dial] = [chosen ? '' : digits, '', 0];
    }

    return {
      timeLimit: () => ({ seconds, isShown: Boolean(card), onTimeUp: () => host.close(null) }),
      view: (): PinView => ({
        name: 'pin',
        prompt: (chosen && repeatPrompt) || prompt,
        card,
        digitCount: digits.length,
        dial,
      }),
      hints: () => (card ? KEYPAD_HINTS : KEY_HINTS),
      traits: () => ({ lights: { hidesPresses: true } }),
      onDigit: card && onDigit,
      onGesture(gesture): void {
        if (isByOtherPlayer(host.model, card?.side, gesture)) return;
        // In an arcade that is somebody who wants to join.
        const isOtherStart =
          isStart(gesture.input) && areOpposite(card?.side, sideOfInput(gesture.input));
        if (isOtherStart && host.model.game?.board) return;
        if (isPressOf(gesture, 'back', 'effect')) return host.close(null);
        if (isPressOf(gesture, 'vefx')) return onDigit(null);

        const steps = card ? scrollOf(gesture) || sidewaysOf(gesture) : 0;
        if (steps !== 0) host.cue('move');
        dial = wrapIndex(dial, steps, DIGIT_COUNT);

        const digit =
          card && isPressOf(gesture, ...START_INPUTS, 'confirm') ? dial : keyNumberOf(gesture);
        if (gesture.kind === 'press' && digit !== undefined) onDigit(digit);
      },
    };
  };
}
