// The operator's PIN, which stands before every way out of the game.
import { isPressOf, keyNumberOf } from '../devices/input/controls.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import { PIN_LENGTH } from '../net/scores/api.ts';
import { openOperatorMenu } from '../operator/operator-flow.ts';
import { withNewWheel } from '../select/wheel-state.ts';
import type { Context } from './events.ts';
import { resume } from './navigation.ts';
import { withNotice } from './notices.ts';
import type { PinScreen } from './screens.ts';
import { withSettings, type CabinetState } from './state.ts';

const PROMPT_US = 15_000_000;
const TRIES = 5;
const BARRED_US = 60_000_000;
/** A menu that was left open would undo the PIN. */
const UNATTENDED_US = 300_000_000;

export function isLocked({ settings, lock }: CabinetState): boolean {
  return settings.operatorPin !== null && !lock.isOpen;
}

export function withLockTouched(state: CabinetState, { nowUs }: Context): CabinetState {
  return state.lock.isOpen ? { ...state, lock: { ...state.lock, touchedAtUs: nowUs } } : state;
}

/** Closes the operator menu, and whatever it has opened, once nobody is there. Else null. */
export function lockIfUnattended(state: CabinetState, context: Context): CabinetState | null {
  const { lock, settings } = state;
  const isDue = lock.isOpen && context.nowUs >= lock.touchedAtUs + UNATTENDED_US;
  return isDue && settings.operatorPin !== null ? resume(withNewWheel(state), context) : null;
}

export function askForPin(
  state: CabinetState,
  purpose: PinScreen['purpose'],
  { nowUs }: Context,
): CabinetState {
  const untilUs = nowUs + PROMPT_US;
  const returnTo = state.screen;
  return { ...state, screen: { name: 'pin', purpose, digits: '', chosen: '', untilUs, returnTo } };
}

export function askForOperatorMenu(state: CabinetState, context: Context): CabinetState {
  if (!isLocked(state)) return openOperatorMenu(state, context);
  if (context.nowUs >= state.lock.barredUntilUs) return askForPin(state, 'unlock', context);
  return withNotice(state, 'Too many wrong PINs. Try again in a minute.', context);
}

export function tickPin(state: CabinetState, screen: PinScreen, context: Context): CabinetState {
  return context.nowUs >= screen.untilUs ? { ...state, screen: screen.returnTo } : state;
}

export function pinGesture(
  state: CabinetState,
  screen: PinScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  const left = { ...state, screen: screen.returnTo };
  if (isPressOf(gesture, 'back', 'effect')) return left;

  const digit = gesture.kind === 'press' ? keyNumberOf(gesture) : undefined;
  if (digit === undefined) return state;
  context.run({ kind: 'cue', cue: 'change' });

  const digits = screen.digits + String(digit);
  const waiting = { ...screen, digits, untilUs: context.nowUs + PROMPT_US };
  if (digits.length < PIN_LENGTH) return { ...state, screen: waiting };

  switch (screen.purpose) {
    case 'unlock':
      return digits === state.settings.operatorPin
        ? openOperatorMenu({ ...left, lock: { ...state.lock, wrongTries: 0 } }, context)
        : refuse(left, context);
    case 'choose':
      return { ...state, screen: { ...waiting, purpose: 'repeat', digits: '', chosen: digits } };
    case 'repeat':
      return digits === screen.chosen
        ? withSettings(left, { operatorPin: digits })
        : withNotice(left, 'The two PINs differ, so nothing has changed.', context);
  }
}

function refuse(state: CabinetState, context: Context): CabinetState {
  const wrongTries = (state.lock.wrongTries + 1) % TRIES;
  const barredUntilUs = wrongTries === 0 ? context.nowUs + BARRED_US : 0;
  const lock = { ...state.lock, wrongTries, barredUntilUs };
  return withNotice({ ...state, lock }, 'Wrong PIN.', context);
}
