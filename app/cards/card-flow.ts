// From a card on a reader to its player at the cabinet.
import { isAttracting, startGame } from '../arcade/attract-flow.ts';
import { canPay, pay } from '../model/purse.ts';
import type { Context } from '../cabinet/events.ts';
import { withNotice } from '../cabinet/notices.ts';
import type { CardScreen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import type { Side } from '../rules/chart/lanes.ts';
import { playerAt, sideLabel, type PlayerProfile } from '../model/players/player.ts';
import { playersOf, withPlayer } from '../model/seating.ts';
import { giveCardBack, leaveCardScreen, openCardScreen, showStep } from './card-screen.ts';
import { readerKindOf, sideOfReader, type CardAnswer, type CardTap } from './card-state.ts';

export function onCardTapped(before: CabinetState, read: CardTap, context: Context): CabinetState {
  const { screen } = before;
  const tap = { card: read.card, side: sideFor(before, sideOfReader(before, read)) };
  if (screen.name === 'operator') {
    if (screen.page === 'new-card') return openCardScreen(before, tap, screen, context);
    return withNotice(before, `${sideLabel(sideOfReader(before, read))}: ${tap.card}`, context);
  }
  if (readerKindOf(before) === null || before.singlePlay) return before;

  const state = isAttracting(before) ? startGame(before, tap.side, context) : before;
  const asking = cardScreenOf(state);
  const returnTo = asking?.returnTo ?? state.screen;
  const isAtHome = returnTo.name === 'select' && !returnTo.picking && state.game?.mode === 'home';
  if ((returnTo.name !== 'entry' && !isAtHome) || asking?.side === tap.side) return state;

  const player = playersOf(state).find(({ side }) => side === tap.side);
  if (player?.hasCardIn) return withNotice(state, 'That slot holds a card already.', context);
  if (!player && !isAtHome && !canPay(state)) return withNotice(state, 'Insert coin.', context);

  const seated = player || isAtHome ? state : withPlayer(pay(state), playerAt(tap.side, null));
  if (asking) return { ...seated, cards: { ...seated.cards, queued: tap } };
  return openCardScreen(seated, tap, returnTo, context);
}

function cardScreenOf({ screen }: CabinetState): CardScreen | null {
  if (screen.name === 'text' && screen.purpose.kind === 'card-name') return screen.purpose.from;
  return screen.name === 'card' ? screen : null;
}

/** A single reader serves both sides: first whoever is still a guest. */
function sideFor(state: CabinetState, readerSide: Side): Side {
  if (state.cards.readers.length > 1) return readerSide;
  const players = playersOf(state);
  return (players.find(({ profileId }) => profileId === null) ?? players[0])?.side ?? readerSide;
}

export function onCardAnswer(
  before: CabinetState,
  card: string,
  answer: CardAnswer,
  context: Context,
): CabinetState {
  // The records have the profile by now, even if its player has stopped waiting.
  const state = answer.kind === 'accepted' ? withHolder(before, answer.profile) : before;
  const { screen } = state;
  if (screen.name !== 'card' || screen.card !== card) return state;

  const refuse = (reason: string): CabinetState => giveCardBack(state, screen, context, reason);
  switch (answer.kind) {
    case 'known':
      if (screen.returnTo.name === 'operator') return refuse('That card has a profile already.');
      return showStep(state, screen, 'pin', context);
    case 'new':
      return showStep(state, screen, 'choose', context);
    case 'wrong-pin': {
      const text = `Wrong PIN. Tries left: ${answer.triesLeft}.`;
      return showStep(withNotice(state, text, context), screen, 'pin', context);
    }
    case 'locked':
      return refuse(`Too many wrong PINs. The card is locked for ${answer.minutesLeft} min.`);
    case 'refused':
      return refuse(answer.reason);
    case 'accepted':
      return signIn(state, screen, answer.profile, context);
  }
}

function withHolder(state: CabinetState, profile: PlayerProfile): CabinetState {
  const known = state.roster ?? [];
  const index = known.findIndex(({ id }) => id === profile.id);
  const roster = index < 0 ? [...known, profile] : known.with(index, profile);
  const holders = [...new Set([...state.cards.holders, profile.id])];
  return { ...state, roster, cards: { ...state.cards, holders } };
}

function signIn(
  state: CabinetState,
  screen: CardScreen,
  profile: PlayerProfile,
  context: Context,
): CabinetState {
  const { side, returnTo } = screen;
  if (returnTo.name === 'operator') {
    const back = { ...returnTo, ...returnTo.trail.at(-1), trail: returnTo.trail.slice(0, -1) };
    const told = withNotice(state, `${profile.name} has the new card.`, context);
    return leaveCardScreen(told, { ...screen, returnTo: back }, context);
  }
  if (playersOf(state).some((other) => other.side !== side && other.profileId === profile.id)) {
    return giveCardBack(state, screen, context, `${profile.name} is on the other side.`);
  }

  context.run({ kind: 'cue', cue: 'confirm' });
  const player = { ...playerAt(side, profile), hasCardIn: readerKindOf(state) === 'slotted' };
  return leaveCardScreen(withPlayer(state, player), screen, context);
}
