// How the cabinet's screens follow the link.
import type { Context } from './events.ts';
import { load } from './navigation.ts';
import { withNotice } from './notices.ts';
import type { CabinetState } from './state.ts';
import { selectSecondsOf, show } from './timer.ts';
import { presenceOf, turnLabel, type LinkState } from '../model/link.ts';

/** However quick the picker is, the others may read their result for so long. */
const RESULT_US = 8_000_000;

/** Each turn has the whole of the song timer. */
export function withLinkNews(
  before: CabinetState,
  news: Partial<LinkState>,
  context: Context,
): CabinetState {
  const state = { ...before, link: { ...before.link, ...news } };
  const isNewTurn = state.screen.name === 'select' && state.link.picker !== before.link.picker;
  if (!isNewTurn || !state.timer) return state;
  return show(state, state.screen, context, selectSecondsOf(state));
}

export function pickForAll(state: CabinetState, sha256: string, context: Context): CabinetState {
  if (!state.link.isMyTurn) return withNotice(state, turnLabel(state.link), context);
  context.run({ kind: 'link-pick', sha256 });
  return { ...state, link: { ...state.link, isMyTurn: false } };
}

/** Null unless a song has been picked that is due to be loaded here. */
export function takeUpSong(state: CabinetState, context: Context): CabinetState | null {
  const { screen, link } = state;
  const { song } = link;
  if (!song || song.seed === link.takenSeed || !presenceOf(state).wantsSeat) return null;

  const isReading = screen.name === 'result' && context.nowUs < screen.sinceUs + RESULT_US;
  if (isReading || screen.name === 'loading' || screen.name === 'play') return null;

  const taken = { ...state, link: { ...link, takenSeed: song.seed, standings: [] } };
  return load(taken, context, { kind: 'link', song });
}
