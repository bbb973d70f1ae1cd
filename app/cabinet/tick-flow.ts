// What the cabinet does by itself as time passes.
import { afterDemo, showTitle, turnAttractPage } from '../arcade/attract-flow.ts';
import { chooseMode } from '../arcade/entry-flow.ts';
import { giveCardBack } from '../cards/card-screen.ts';
import { takeUpSong } from './link-flow.ts';
import { offerMapping } from '../operator/mapping/device-flow.ts';
import { tickOperator } from '../operator/operator-flow.ts';
import { chooseForPlayer } from '../select/select-flow.ts';
import type { Context } from './events.ts';
import { isLocked, lockIfUnattended, tickPin } from './lock.ts';
import { leavePlay, resume } from './navigation.ts';
import { tickLoading } from './play-flow.ts';
import { tickBoot, tickMonitorCheck } from './startup-flow.ts';
import type { CabinetState } from './state.ts';
import { withTextTaken } from './text-uses.ts';
import { withTimerAdvanced, type Timer } from './timer.ts';

export function onTick(before: CabinetState, context: Context): CabinetState {
  const state = lockIfUnattended(before, context) ?? withTimerAdvanced(before, context);
  const { screen } = state;

  switch (screen.name) {
    case 'boot':
      return tickBoot(state, screen.sinceUs, context);
    case 'monitor-check':
      return tickMonitorCheck(state, screen, context);
    case 'loading':
      return tickLoading(state, screen, context);
    case 'pin':
      return tickPin(state, screen, context);
    case 'operator':
      return tickOperator(state, screen, context);
    default:
      return takeUpSong(state, context) ?? tickGame(state, context);
  }
}

function tickGame(state: CabinetState, context: Context): CabinetState {
  if (state.timer?.secondsLeft === 0) return onTimeUp(state, state.timer, context);
  return mayOfferMapping(state) ? offerMapping(state, context) : state;
}

/** The offer leads into the operator menu, and must not break into a credit. */
function mayOfferMapping(state: CabinetState): boolean {
  const { screen, game } = state;
  const isAtHome = screen.name === 'select' && !screen.picking && game?.mode === 'home';
  return (isAtHome || screen.name === 'attract') && !isLocked(state);
}

function onTimeUp(state: CabinetState, timer: Timer, context: Context): CabinetState {
  const { screen } = state;
  switch (screen.name) {
    case 'attract':
      return turnAttractPage(state, screen, context);
    case 'play':
      return afterDemo(state, context);
    case 'card':
      return giveCardBack(state, screen, context);
    case 'mode':
      return chooseMode(state, screen, context);
    case 'select':
      return chooseForPlayer(state, timer, context);
    case 'text':
      return withTextTaken(state, screen, screen.returnTo ? '' : screen.text, context);
    case 'result':
      return leavePlay(state, context);
    case 'game-over':
      return showTitle(state, context);
    default:
      return resume(state, context);
  }
}
