// What the lamps and the ticker show on each screen.
import { isAttracting, isClosedNow } from '../arcade/attract-flow.ts';
import { canPay } from '../model/purse.ts';
import { START_INPUTS } from '../devices/input/cabinet-input.ts';
import type { LightPlan } from '../devices/lamps/light-show.ts';
import { advanceTicker, tickerText } from '../devices/lamps/ticker.ts';
import { selectedChart } from '../select/wheel-state.ts';
import type { CabinetState } from './state.ts';

const NAME = 'VBLANK';
/** For a title in a script that segments cannot show. */
const UNTITLED = 'NOW PLAYING';
const TICKER_TEST = "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789 !'()*+-./=?";

/** What the attract loop asks of a passer-by. */
export function invitationOf(state: CabinetState): string {
  if (isClosedNow(state)) return 'CLOSED';
  return canPay(state) ? 'PRESS START' : 'INSERT COIN';
}

function textFor(state: CabinetState): string {
  const { screen } = state;
  if (isAttracting(state)) return invitationOf(state);

  switch (screen.name) {
    case 'select':
      return tickerText(selectedChart(state)?.info.title ?? '') || NAME;
    case 'loading':
      return screen.info ? tickerText(screen.info.title) || UNTITLED : state.ticker.text;
    case 'play':
      return state.ticker.text;
    case 'result':
      return screen.scores.every(({ result }) => result.lamp === 'failed') ? 'FAILED' : 'CLEAR';
    case 'game-over':
      return 'GAME OVER';
    case 'operator':
      return screen.page === 'lamps' ? TICKER_TEST : 'TEST MODE';
    default:
      return NAME;
  }
}

export function withTickerAdvanced(state: CabinetState, nowUs: number): CabinetState {
  const ticker = advanceTicker(state.ticker, textFor(state), nowUs);
  return ticker === state.ticker ? state : { ...state, ticker };
}

export function lightPlanOf(state: CabinetState): LightPlan {
  const { screen, ticker } = state;
  const isByHand = screen.name === 'operator' && screen.page === 'lamps';
  const mayEnter = (isAttracting(state) && !isClosedNow(state)) || screen.name === 'entry';
  const promptsStart = mayEnter ? canPay(state) : ['select', 'result'].includes(screen.name);
  return {
    byHand: isByHand ? screen.litLamps : null,
    prompts: promptsStart ? START_INPUTS : [],
    hidesPresses: screen.name === 'pin' || screen.name === 'card',
    ticker: ticker.shown,
  };
}
