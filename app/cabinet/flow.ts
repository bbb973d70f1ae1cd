import { isAttracting, stopAttracting } from '../arcade/attract-flow.ts';
import { withEntry, withUnplayedCreditsBack } from '../model/purse.ts';
import { onCardAnswer, onCardTapped } from '../cards/card-flow.ts';
import { onKeypad } from '../cards/pin-entry.ts';
import type { SliderChange } from '../devices/input/cabinet-input.ts';
import { withLinkNews } from './link-flow.ts';
import { importProfile, withControllers } from '../operator/mapping/device-flow.ts';
import { operatorClick, operatorWatched } from '../operator/operator-flow.ts';
import { FIRST_PROFILE_NAME, newProfile } from '../model/players/player.ts';
import { playersOf, withOptions } from '../model/seating.ts';
import type { LedgerEntry } from '../model/records/books.ts';
import { scrollSongs } from '../select/select-flow.ts';
import { withPage } from '../select/wheel-state.ts';
import { settingAt } from '../model/settings/slider-roles.ts';
import { onAudioStatus, onBufferUsed } from './sound-flow.ts';
import type { CabinetEvent, Context } from './events.ts';
import { onGesture } from './gesture-flow.ts';
import { isLocked, withLockTouched } from './lock.ts';
import { withNotice, withNoticesTimed, withOperatorNotice } from './notices.ts';
import { withTickerAdvanced } from './panel.ts';
import { afterFailedLoad, showPlay } from './play-flow.ts';
import { afterPlay } from './result-flow.ts';
import { showReading } from './startup-flow.ts';
import { withSettings, type CabinetState } from './state.ts';
import { withText } from './text-entry.ts';
import { onTick } from './tick-flow.ts';

/** The cabinet's screen flow. What an event leaves alone keeps its identity. */
export function update(state: CabinetState, event: CabinetEvent, context: Context): CabinetState {
  const touched = isByHand(event) ? withLockTouched(state, context) : state;
  const next = withUnplayedCreditsBack(onEvent(touched, event, context), context);
  return withTickerAdvanced(withNoticesTimed(next, context), context.nowUs);
}

/** A coin is a guest's doing, and no sign of the operator. */
function isByHand(event: CabinetEvent): boolean {
  if (event.kind === 'gesture') return event.gesture.input !== 'coin';
  return ['click', 'scrolled', 'typed', 'watched'].includes(event.kind);
}

function onEvent(state: CabinetState, event: CabinetEvent, context: Context): CabinetState {
  const { screen } = state;
  switch (event.kind) {
    case 'tick':
      return onTick(state, context);
    case 'gesture':
      return onGesture(state, event.gesture, context);
    case 'click':
      if (screen.name !== 'operator') return state;
      return operatorClick(state, screen, event.click, context);
    case 'watched':
      if (screen.name !== 'operator') return state;
      return operatorWatched(state, screen, event.news, context);
    case 'scrolled':
      if (screen.name === 'select') return scrollSongs(state, screen, event.rows, context);
      if (screen.name !== 'operator') return state;
      return operatorClick(state, screen, { command: event.rows < 0 ? 'up' : 'down' }, context);
    case 'typed':
      return screen.name === 'text' ? withText(state, screen, event.text) : state;
    case 'dropped':
      if (!isLocked(state))
        for (const path of event.paths) context.run({ kind: 'add-songs', path });
      return state;
    case 'fullscreen':
      return withSettings(state, { isFullscreen: event.isFullscreen });
    case 'slider':
      return onSlider(state, event.change);
    case 'controllers':
      return withControllers(state, event.controllers);
    case 'mapping-read':
      return importProfile(state, event, context);
    case 'notice':
      return (event.isForPlayers ? withNotice : withOperatorNotice)(state, event.text, context);
    case 'machine':
      return { ...state, machine: { ...state.machine, ...event.facts } };
    case 'audio':
      return onAudioStatus(state, event.status, context);
    case 'buffer-used':
      return onBufferUsed(state, event.use);

    case 'records-opened': {
      const first = newProfile(context.newId(), FIRST_PROFILE_NAME);
      const roster = event.roster.length > 0 ? event.roster : [first];
      return { ...withEntry(state, event.purse), roster };
    }
    case 'booked':
      return onBooked(state, event.entry, context);
    case 'cards':
      return { ...state, cards: { ...state.cards, ...event.news } };
    case 'card-tapped':
      return onCardTapped(state, event.tap, context);
    case 'card-answer':
      return onCardAnswer(state, event.card, event.answer, context);
    case 'keypad':
      return screen.name === 'card' ? onKeypad(state, screen, event.digit, context) : state;
    case 'link':
      return withLinkNews(state, event.news, context);
    case 'ranking':
      return { ...state, ranking: event.rows };
    case 'library':
      return { ...state, library: { ...state.library, ...event.news } };
    case 'wheel-page':
      return withPage(state, event);
    case 'spotlight':
      return { ...state, spotlight: event.spotlight };

    case 'monitor-checked':
      if (screen.name !== 'monitor-check') return state;
      return showReading(state, screen, event.reading, context);
    case 'loading':
      if (screen.name !== 'loading') return state;
      return { ...state, screen: { ...screen, ...event.news, movedAtUs: context.nowUs } };
    case 'load-failed':
      return afterFailedLoad(state, event.message, context);
    case 'play-started':
      return screen.name === 'loading' ? showPlay(state, screen.request, context) : state;
    case 'play-ended':
      return screen.name === 'play' ? afterPlay(state, screen, event.play, context) : state;
  }
}

/** Money in shows only now. A credit that was spent has left the purse already. */
function onBooked(state: CabinetState, entry: LedgerEntry, context: Context): CabinetState {
  if (entry.kind === 'credit') return state;
  context.run({ kind: 'cue', cue: 'coin' });
  const credited = withEntry(state, entry);
  return isAttracting(state) ? stopAttracting(credited, context) : credited;
}

/** Where a slider merely stands sets nothing: one that is not wired would mute the cabinet. */
function onSlider(state: CabinetState, { slider, position, hasMoved }: SliderChange): CabinetState {
  const shown = { ...state, sliders: { ...state.sliders, [slider]: position } };
  const { settings, options } = hasMoved ? settingAt(state.settings[slider], position) : {};
  const [player] = playersOf(state);

  if (options && player) return withOptions(shown, player, options);
  return settings ? withSettings(shown, settings) : shown;
}
