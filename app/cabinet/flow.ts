import type { SliderChange } from '../input/cabinet-input.ts';
import type { Gesture } from '../input/gestures.ts';
import { importProfile, offerMapping, withControllers } from '../operator/mapping/device-flow.ts';
import {
  openOperatorMenu,
  operatorClick,
  operatorGesture,
  operatorWatched,
  tickOperator,
} from '../operator/operator-flow.ts';
import { settingsAt } from '../settings/slider-roles.ts';
import { opensOperatorMenu } from './controls.ts';
import type { CabinetEvent, Context } from './events.ts';
import { leavePlay } from './navigation.ts';
import { dropOldNotices, withNotice } from './notices.ts';
import { withTickerAdvanced } from './panel.ts';
import { loadingGesture, playGesture, resultGesture, showResult, tickResult } from './play-flow.ts';
import { selectGesture } from './select-flow.ts';
import { monitorCheckGesture, showReading, tickBoot, tickMonitorCheck } from './startup-flow.ts';
import { withSettings, type CabinetState } from './state.ts';

/** The cabinet's screen flow. What an event leaves alone keeps its identity. */
export function update(state: CabinetState, event: CabinetEvent, context: Context): CabinetState {
  return withTickerAdvanced(onEvent(state, event, context), context.nowUs);
}

function onEvent(state: CabinetState, event: CabinetEvent, context: Context): CabinetState {
  const { screen } = state;
  switch (event.kind) {
    case 'tick':
      return tick(dropOldNotices(state, context), context);
    case 'gesture':
      return onGesture(state, event.gesture, context);
    case 'click':
      return screen.name === 'operator'
        ? operatorClick(state, screen, event.click, context)
        : state;
    case 'watched':
      return screen.name === 'operator'
        ? operatorWatched(state, screen, event.news, context)
        : state;
    case 'slider':
      return onSlider(state, event.change);
    case 'controllers':
      return withControllers(state, event.controllers);
    case 'mapping-read':
      return importProfile(state, event, context);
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
    case 'select':
      return offerMapping(state, context);
    case 'operator':
      return tickOperator(state, screen, context);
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

/** Where a slider merely stands sets nothing: one that is not wired would mute the cabinet. */
function onSlider(state: CabinetState, { slider, position, hasMoved }: SliderChange): CabinetState {
  const shown = { ...state, sliders: { ...state.sliders, [slider]: position } };
  return hasMoved ? withSettings(shown, settingsAt(state.settings[slider], position)) : shown;
}
