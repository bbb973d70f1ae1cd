import type { Gesture } from '../input/gestures.ts';
import { openOperatorMenu, operatorGesture } from '../operator/operator-flow.ts';
import { opensOperatorMenu } from './controls.ts';
import type { CabinetEvent, Context } from './events.ts';
import { leavePlay } from './navigation.ts';
import { loadingGesture, playGesture, resultGesture, showResult, tickResult } from './play-flow.ts';
import { selectGesture } from './select-flow.ts';
import { monitorCheckGesture, showReading, tickBoot, tickMonitorCheck } from './startup-flow.ts';
import type { CabinetState } from './state.ts';

const NOTICE_BASE_US = 4_000_000;
const NOTICE_US_PER_CHARACTER = 50_000;
const MOST_NOTICES = 4;

/** The cabinet's screen flow. What an event leaves alone keeps its identity. */
export function update(state: CabinetState, event: CabinetEvent, context: Context): CabinetState {
  const { screen } = state;
  switch (event.kind) {
    case 'tick':
      return tick(dropOldNotices(state, context), context);
    case 'gesture':
      return onGesture(state, event.gesture, context);
    case 'notice':
      return withNotice(state, event.text, context);
    case 'machine':
      return { ...state, machine: { ...state.machine, ...event.facts } };
    case 'songs':
      return { ...state, songs: event.songs };
    case 'monitor-checked':
      if (screen.name !== 'monitor-check') return state;
      return showReading(state, screen, event.reading, context);
    case 'loading':
      return screen.name === 'loading' ? { ...state, screen: { ...screen, ...event.news } } : state;
    case 'load-failed':
      return leavePlay(withNotice(state, event.message, context), context, event.message);
    case 'play-started':
      return { ...state, screen: { name: 'play' } };
    case 'play-ended':
      return showResult(state, event.play, context);
  }
}

function tick(state: CabinetState, context: Context): CabinetState {
  const { screen } = state;
  switch (screen.name) {
    case 'boot':
      return tickBoot(state, screen.sinceUs, context);
    case 'monitor-check':
      return tickMonitorCheck(state, screen, context);
    case 'result':
      return tickResult(state, screen, context);
    default:
      return state;
  }
}

function onGesture(state: CabinetState, gesture: Gesture, context: Context): CabinetState {
  const { screen } = state;
  const wantsMenu = !state.errand && opensOperatorMenu(gesture);

  switch (screen.name) {
    case 'boot':
      return wantsMenu ? openOperatorMenu(state, context) : state;
    case 'monitor-check':
      if (!wantsMenu) return monitorCheckGesture(state, screen, gesture, context);
      return screen.returnTo
        ? { ...state, screen: screen.returnTo }
        : openOperatorMenu(state, context);
    case 'select':
      return wantsMenu ? openOperatorMenu(state, context) : selectGesture(state, gesture, context);
    case 'loading':
      return loadingGesture(state, gesture, context);
    case 'play':
      return playGesture(state, gesture, context);
    case 'result':
      if (wantsMenu) return openOperatorMenu(state, context);
      return resultGesture(state, screen, gesture, context);
    case 'operator':
      return operatorGesture(state, screen, gesture, context);
  }
}

function withNotice(state: CabinetState, text: string, { nowUs }: Context): CabinetState {
  const untilUs = nowUs + NOTICE_BASE_US + text.length * NOTICE_US_PER_CHARACTER;
  const others = state.notices.filter((notice) => notice.text !== text);
  return { ...state, notices: [...others, { text, untilUs }].slice(-MOST_NOTICES) };
}

function dropOldNotices(state: CabinetState, { nowUs }: Context): CabinetState {
  const notices = state.notices.filter((notice) => notice.untilUs > nowUs);
  return notices.length === state.notices.length ? state : { ...state, notices };
}
