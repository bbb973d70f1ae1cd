import { attractGesture, isAttracting, stopAttracting } from '../arcade/attract-flow.ts';
import { entryGesture, modeGesture } from '../arcade/entry-flow.ts';
import { COIN, SERVICE_CREDIT } from '../model/purse.ts';
import { cardGesture } from '../cards/pin-entry.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import { operatorGesture } from '../operator/operator-flow.ts';
import type { LedgerEntry } from '../model/records/books.ts';
import { selectGesture } from '../select/select-flow.ts';
import { isPressOf, opensOperatorMenu } from '../devices/input/controls.ts';
import type { Context } from './events.ts';
import { askForOperatorMenu, pinGesture } from './lock.ts';
import { resume } from './navigation.ts';
import { loadingGesture, playGesture } from './play-flow.ts';
import { isLeaving, resultGesture } from './result-flow.ts';
import { monitorCheckGesture } from './startup-flow.ts';
import type { CabinetState } from './state.ts';
import { textGesture } from './text-entry.ts';

const BUSY_SCREENS = ['loading', 'play', 'text', 'card', 'pin', 'operator'];

export function onGesture(state: CabinetState, gesture: Gesture, context: Context): CabinetState {
  const entry = moneyOf(state, gesture);
  if (entry) context.run({ kind: 'book', entry });

  const wantsMenu = !state.singlePlay && opensOperatorMenu(gesture);
  return (wantsMenu && towardsMenu(state, context)) || onScreen(state, gesture, context);
}

function moneyOf({ screen, settings, lock }: CabinetState, gesture: Gesture): LedgerEntry | null {
  if (screen.name === 'operator' && screen.page === 'inputs') return null;
  if (isPressOf(gesture, 'coin')) return COIN;

  // On most controllers SERVICE is in every player's reach, so with a PIN it gives nothing.
  const mayService = settings.coinMode === 'pay' && settings.operatorPin === null && !lock.isOpen;
  return mayService && isPressOf(gesture, 'service') ? SERVICE_CREDIT : null;
}

/** Null where those buttons have another use, or a song must not be broken off. */
function towardsMenu(state: CabinetState, context: Context): CabinetState | null {
  const { screen } = state;
  if (isAttracting(state)) return askForOperatorMenu(stopAttracting(state, context), context);

  if (screen.name === 'monitor-check' && screen.returnTo) {
    return { ...state, screen: screen.returnTo };
  }

  const isPicking = screen.name === 'select' && screen.picking !== null;
  const isBusy = isPicking || BUSY_SCREENS.includes(screen.name);
  return isBusy ? null : askForOperatorMenu(state, context);
}

function onScreen(state: CabinetState, gesture: Gesture, context: Context): CabinetState {
  const { screen } = state;
  if (isAttracting(state)) return attractGesture(state, gesture, context);

  switch (screen.name) {
    case 'monitor-check':
      return monitorCheckGesture(state, screen, gesture, context);
    case 'entry':
      return entryGesture(state, screen, gesture, context);
    case 'card':
      return cardGesture(state, screen, gesture, context);
    case 'mode':
      return modeGesture(state, screen, gesture, context);
    case 'select':
      return selectGesture(state, screen, gesture, context);
    case 'loading':
      return loadingGesture(state, gesture, context);
    case 'play':
      return playGesture(state, screen, gesture, context);
    case 'result':
      return resultGesture(state, screen, gesture, context);
    case 'course-result':
      return isLeaving(gesture) ? resume(state, context) : state;
    case 'text':
      return textGesture(state, screen, gesture, context);
    case 'pin':
      return pinGesture(state, screen, gesture, context);
    case 'operator':
      return operatorGesture(state, screen, gesture, context);
    default:
      return state;
  }
}
