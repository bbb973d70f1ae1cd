// What the lamps and the ticker show on each screen.
import { START_INPUTS } from '../input/cabinet-input.ts';
import type { LightPlan } from '../lamps/light-show.ts';
import { advanceTicker, tickerText } from '../lamps/ticker.ts';
import { selectedChart } from './select-flow.ts';
import type { CabinetState } from './state.ts';

const NAME = 'VBLANK';
/** For a title in a script that segments cannot show. */
const UNTITLED = 'NOW PLAYING';
const TICKER_TEST = "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789 !'()*+-./=?";

function textFor(state: CabinetState): string {
  const { screen } = state;
  switch (screen.name) {
    case 'select':
      return tickerText(selectedChart(state)?.info.title ?? '') || NAME;
    case 'loading':
      return screen.info ? tickerText(screen.info.title) || UNTITLED : state.ticker.text;
    case 'play':
      return state.ticker.text;
    case 'result':
      return screen.result.lamp === 'failed' ? 'FAILED' : 'CLEAR';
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

export function lightPlanOf({ screen, ticker }: CabinetState): LightPlan {
  const isByHand = screen.name === 'operator' && screen.page === 'lamps';
  const promptsStart = screen.name === 'select' || screen.name === 'result';
  return {
    byHand: isByHand ? screen.litLamps : null,
    prompts: promptsStart ? START_INPUTS : [],
    ticker: ticker.shown,
  };
}
