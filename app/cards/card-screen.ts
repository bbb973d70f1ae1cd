// Into the card screen, through its steps, and out of it.
import type { Context } from '../cabinet/events.ts';
import { withNotice } from '../cabinet/notices.ts';
import type { CardScreen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { menuSecondsOf, show } from '../cabinet/timer.ts';
import { sideLabel } from '../model/players/player.ts';
import { readerKindOf, type CardTap } from './card-state.ts';

const STEP_SECONDS = 30;

export function openCardScreen(
  state: CabinetState,
  { side, card }: CardTap,
  returnTo: CardScreen['returnTo'],
  context: Context,
): CabinetState {
  context.run({ kind: 'cue', cue: 'confirm' });
  context.run({ kind: 'look-up-card', card });
  const blank = { step: 'waiting', digits: '', chosen: '', dial: 0 } as const;
  return show(state, { name: 'card', side, card, returnTo, ...blank }, context, STEP_SECONDS);
}

export function showStep(
  state: CabinetState,
  screen: CardScreen,
  step: CardScreen['step'],
  context: Context,
): CabinetState {
  return show(state, { ...screen, step, digits: '', dial: 0 }, context, STEP_SECONDS);
}

export function leaveCardScreen(
  before: CabinetState,
  { returnTo }: CardScreen,
  context: Context,
): CabinetState {
  const { queued } = before.cards;
  const state = { ...before, cards: { ...before.cards, queued: null } };
  if (queued) return openCardScreen(state, queued, returnTo, context);
  return show(state, returnTo, context, returnTo.name === 'entry' ? menuSecondsOf(state) : null);
}

/** Leaves with nobody signed in. */
export function giveCardBack(
  state: CabinetState,
  screen: CardScreen,
  context: Context,
  reason = '',
): CabinetState {
  context.run({ kind: 'cue', cue: 'back' });
  const isInSlot = readerKindOf(state) === 'slotted';
  const text = `${reason} ${isInSlot ? `${sideLabel(screen.side)}: take your card.` : ''}`.trim();
  return leaveCardScreen(text ? withNotice(state, text, context) : state, screen, context);
}
