import { giveCardBack } from '../cards/card-screen.ts';
import { giveCard } from '../cards/pin-entry.ts';
import type { Side } from '../rules/chart/lanes.ts';
import { newProfile } from '../model/players/player.ts';
import { playersOf, withPlayer } from '../model/seating.ts';
import { openShelf } from '../select/wheel-state.ts';
import { settingFromText } from '../model/settings/text-settings.ts';
import type { Context } from './events.ts';
import { resume } from './navigation.ts';
import { withNotice } from './notices.ts';
import type { TextScreen } from './screens.ts';
import { withSettings, type CabinetState } from './state.ts';

/** Leaves a text screen, and does with its text what it was asked for. None at all cancels. */
export function withTextTaken(
  before: CabinetState,
  { purpose, returnTo }: TextScreen,
  entered: string,
  context: Context,
): CabinetState {
  const text = entered.trim();
  const state = returnTo ? { ...before, screen: returnTo } : before;
  if (purpose.kind === 'guest-name') {
    return resume(withGuestNamed(state, purpose.side, text.toUpperCase(), context), context);
  }
  if (purpose.kind === 'card-name') {
    if (text === '') return giveCardBack(state, purpose.from, context);
    return giveCard(state, purpose.from, newProfile(context.newId(), text.toUpperCase()), context);
  }
  if (text === '') return state;

  switch (purpose.kind) {
    case 'search':
      return openShelf(state, { kind: 'search', text }, `"${text}"`);
    case 'new-profile':
      return withNewProfile(state, text.toUpperCase(), context);
    case 'new-course': {
      const courses = [...state.lists.courses, { name: text, charts: [] }];
      return { ...state, lists: { ...state.lists, courses } };
    }
    case 'table-url':
      context.run({ kind: 'add-table', source: text.includes('://') ? text : `https://${text}` });
      return state;
    default: {
      const change = settingFromText(purpose.kind, text);
      if (typeof change !== 'string') return withSettings(state, change);
      return withNotice(state, `"${text}" cannot be used: ${change}.`, context);
    }
  }
}

function withGuestNamed(
  state: CabinetState,
  side: Side,
  name: string,
  context: Context,
): CabinetState {
  const guest = playersOf(state).find((player) => player.side === side);
  if (!guest) return state;

  const { playIds } = guest;
  if (name !== '' && playIds.length > 0) context.run({ kind: 'sign-plays', playIds, name });
  return withPlayer(state, { ...guest, name });
}

function withNewProfile(state: CabinetState, name: string, context: Context): CabinetState {
  const roster = state.roster ?? [];
  if (roster.some((profile) => profile.name === name)) {
    return withNotice(state, `There is a profile named ${name} already.`, context);
  }
  return { ...state, roster: [...roster, newProfile(context.newId(), name)] };
}
