// A card's PIN, from a keypad or from the cabinet's own controls.
import type { CabinetEvent, Context } from '../cabinet/events.ts';
import { withNotice } from '../cabinet/notices.ts';
import type { CardScreen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { askForText } from '../cabinet/text-entry.ts';
import { wrapIndex } from '../cycle.ts';
import {
  isPressOf,
  keyNumberOf,
  scrollOf,
  sideOfInput,
  sidewaysOf,
} from '../devices/input/controls.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import { isCoinKey } from '../devices/keyboard/key-names.ts';
import type { KeyChange } from '../devices/keyboard/keyboard.ts';
import type { PlayerProfile } from '../model/players/player.ts';
import { playersOf } from '../model/seating.ts';
import { PIN_LENGTH } from '../net/scores/api.ts';
import { giveCardBack, showStep } from './card-screen.ts';

export const DIGIT_COUNT = 10;

const ERASING_KEYS = ['Backspace', 'NumpadDecimal', 'NumpadSubtract'];

/** While a PIN is asked for, digits are digits, whatever but a coin they are mapped to. */
export function keypadEventOf(
  { screen, mappings }: CabinetState,
  { code, isDown }: KeyChange,
): CabinetEvent | undefined {
  if (screen.name !== 'card' || !isDown || isCoinKey(mappings, code)) return undefined;
  if (ERASING_KEYS.includes(code)) return { kind: 'keypad', digit: null };

  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : { kind: 'keypad', digit: Number(digit) };
}

/** The seven keys are their own digits, and the turntable dials all ten. */
export function cardGesture(
  state: CabinetState,
  screen: CardScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  const side = sideOfInput(gesture.input) ?? screen.side;
  if (side !== screen.side && playersOf(state).length > 1) return state;
  if (isPressOf(gesture, 'back', 'effect')) return giveCardBack(state, screen, context);
  if (isPressOf(gesture, 'vefx')) return onKeypad(state, screen, null, context);

  const steps = scrollOf(gesture) || sidewaysOf(gesture);
  if (steps !== 0) {
    context.run({ kind: 'cue', cue: 'move' });
    return { ...state, screen: { ...screen, dial: wrapIndex(screen.dial, steps, DIGIT_COUNT) } };
  }

  const isDialled = isPressOf(gesture, 'p1.start', 'p2.start', 'confirm');
  const digit = isDialled ? screen.dial : keyNumberOf(gesture);
  if (gesture.kind !== 'press' || digit === undefined) return state;
  return onKeypad(state, screen, digit, context);
}

export function onKeypad(
  state: CabinetState,
  screen: CardScreen,
  digit: number | null,
  context: Context,
): CabinetState {
  if (screen.step === 'waiting') return state;
  context.run({ kind: 'cue', cue: 'change' });

  const digits = digit === null ? screen.digits.slice(0, -1) : screen.digits + String(digit);
  if (digits.length < PIN_LENGTH) return { ...state, screen: { ...screen, digits } };

  switch (screen.step) {
    case 'pin':
      context.run({ kind: 'try-pin', card: screen.card, pin: digits });
      return showStep(state, screen, 'waiting', context);
    case 'choose':
      return showStep(state, { ...screen, chosen: digits }, 'repeat', context);
    case 'repeat':
      if (digits === screen.chosen) return afterPinChosen(state, screen, context);
      return showStep(
        withNotice(state, 'The two PINs differ.', context),
        screen,
        'choose',
        context,
      );
  }
}

function afterPinChosen(state: CabinetState, screen: CardScreen, context: Context): CabinetState {
  const { returnTo } = screen;
  const profile = returnTo.name === 'operator' ? state.roster?.[returnTo.subject] : undefined;
  return profile
    ? giveCard(state, screen, profile, context)
    : askForText(state, { kind: 'card-name', from: screen }, context);
}

export function giveCard(
  state: CabinetState,
  screen: CardScreen,
  profile: PlayerProfile,
  context: Context,
): CabinetState {
  context.run({ kind: 'give-card', card: screen.card, pin: screen.chosen, profile });
  return showStep(state, screen, 'waiting', context);
}
