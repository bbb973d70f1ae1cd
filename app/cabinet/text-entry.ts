// Text from a cabinet's controls, one character at a time, or from a keyboard.
import { wrapIndex } from '../cycle.ts';
import {
  isBlackKeyPress,
  isGoOn,
  isPressOf,
  scrollOf,
  sidewaysOf,
} from '../devices/input/controls.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import { LINK_CODE } from '../model/settings/settings.ts';
import { LONGEST_EVENT_NAME, LONGEST_NAME } from '../net/scores/api.ts';
import type { Context } from './events.ts';
import type { TextPurpose, TextScreen } from './screens.ts';
import type { CabinetState } from './state.ts';
import { withTextTaken } from './text-uses.ts';
import { menuSecondsOf, show } from './timer.ts';

const DONE = 'OK';
const ERASE = 'DEL';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

export interface TextField {
  readonly title: string;
  readonly longest: number;
  /** What the ring offers. A keyboard can type anything. */
  readonly characters: string;
}

const NAME_FIELD = { longest: LONGEST_NAME, characters: `${LETTERS}.-!?` };
const ADDRESS_FIELD = {
  longest: 500,
  characters: `${LETTERS.toLowerCase()}./:-_~?=&%${LETTERS.slice(0, 26)}`,
};

export const TEXT_FIELDS: Readonly<Record<TextPurpose['kind'], TextField>> = {
  search: { title: 'Search', longest: 60, characters: `${LETTERS} ` },
  'guest-name': { title: 'Name entry', ...NAME_FIELD },
  'card-name': { title: 'Name entry', ...NAME_FIELD },
  'new-profile': { title: 'New profile', ...NAME_FIELD },
  'new-course': { title: 'New course', longest: 30, characters: `${LETTERS} .-!?` },
  'table-url': { title: 'Address of the table', ...ADDRESS_FIELD },
  linkCode: { title: 'Link code', longest: LINK_CODE.longest, characters: LETTERS },
  linkPeer: { title: 'Another cabinet', ...ADDRESS_FIELD },
  serverUrl: { title: 'Server address', ...ADDRESS_FIELD },
  serverToken: { title: 'Server token', longest: 100, characters: LETTERS },
  eventName: { title: 'Event name', longest: LONGEST_EVENT_NAME, characters: `${LETTERS} .-!?` },
};

export function ringOf({ purpose }: TextScreen): string[] {
  return [...Array.from(TEXT_FIELDS[purpose.kind].characters), ERASE, DONE];
}

/** From the song list or the operator menu it goes back there, and their timer runs on. */
export function askForText(
  state: CabinetState,
  purpose: TextPurpose,
  context: Context,
  isTyped = false,
): CabinetState {
  const from = state.screen;
  const isAside = purpose.kind !== 'guest-name';
  const returnTo = isAside && (from.name === 'select' || from.name === 'operator') ? from : null;

  const screen: TextScreen = { name: 'text', purpose, text: '', ringIndex: 0, isTyped, returnTo };
  return returnTo ? { ...state, screen } : show(state, screen, context, menuSecondsOf(state));
}

export function withText(state: CabinetState, screen: TextScreen, text: string): CabinetState {
  const { longest } = TEXT_FIELDS[screen.purpose.kind];
  return { ...state, screen: { ...screen, text: Array.from(text).slice(0, longest).join('') } };
}

export function textGesture(
  state: CabinetState,
  screen: TextScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  if (isPressOf(gesture, 'type')) return { ...state, screen: { ...screen, isTyped: true } };
  if (isPressOf(gesture, 'back', 'effect')) return withTextTaken(state, screen, '', context);

  const ring = ringOf(screen);
  const steps = scrollOf(gesture) || sidewaysOf(gesture);
  if (steps !== 0) {
    context.run({ kind: 'cue', cue: 'move' });
    const ringIndex = wrapIndex(screen.ringIndex, steps, ring.length);
    return { ...state, screen: { ...screen, ringIndex } };
  }

  const picked = pickOf(screen, gesture);
  if (picked === undefined) return state;
  context.run({ kind: 'cue', cue: picked === DONE ? 'confirm' : 'change' });
  if (picked === DONE) return withTextTaken(state, screen, screen.text, context);

  const erased = Array.from(screen.text).slice(0, -1).join('');
  return withText(state, screen, picked === ERASE ? erased : screen.text + picked);
}

function pickOf(screen: TextScreen, gesture: Gesture): string | undefined {
  if (isPressOf(gesture, 'p1.start', 'p2.start')) return DONE;
  if (isPressOf(gesture, 'confirm') && screen.isTyped) return DONE;
  if (isBlackKeyPress(gesture)) return ERASE;
  return isGoOn(gesture) ? ringOf(screen)[screen.ringIndex] : undefined;
}
