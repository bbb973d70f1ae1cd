// How the cabinet answers what its sound output does.
import type { Context } from './events.ts';
import { withOperatorNotice } from './notices.ts';
import type { CabinetState } from './state.ts';
import { outputChoiceOf } from '../model/settings/sound-settings.ts';
import { isKnownAs, type AudioStatus, type PlayingStatus } from '../devices/sound/output.ts';
import { afterSong, type BufferUse } from '../devices/sound/tuning.ts';

export function onAudioStatus(
  before: CabinetState,
  audio: AudioStatus,
  context: Context,
): CabinetState {
  const state = { ...before, machine: { ...before.machine, audio } };
  if (audio.state === 'silent') return state;

  const earlier = before.machine.audio;
  if (audio.fallback === null) return withEraNotice(state, audio, context);
  if (earlier?.state === 'playing' && earlier.fallback === audio.fallback) return state;
  return withOperatorNotice(state, fallbackText(audio), context);
}

export function fallbackText({ fallback, device, hostApi }: PlayingStatus): string {
  return `${fallback ?? ''}. "${device}" on ${hostApi} stands in.`;
}

function withEraNotice(
  state: CabinetState,
  { hostApi }: PlayingStatus,
  context: Context,
): CabinetState {
  const { preferredApis } = outputChoiceOf(state.settings);
  if (preferredApis.length === 0 || preferredApis.some((name) => isKnownAs(hostApi, name))) {
    return state;
  }
  const wanted = preferredApis.join(' or ');
  return withOperatorNotice(
    state,
    `This era's ${wanted} is not available, so ${hostApi} plays.`,
    context,
  );
}

/** A buffer size that the operator has chosen stays. */
export function onBufferUsed(state: CabinetState, use: BufferUse): CabinetState {
  const { audio } = state.machine;
  if (audio?.state !== 'playing' || audio.driver !== 'automatic') return state;
  const played = { hostApi: audio.hostApi, name: audio.device, frames: audio.bufferFrames };
  return { ...state, tunings: afterSong(state.tunings, played, use) };
}

/** A guest's keys answer the same from their first song to their last. At home each is a game. */
export function mayRetune({ game, screen }: CabinetState): boolean {
  if (screen.name === 'loading' || screen.name === 'play') return false;
  return game === null || game.mode === 'home';
}
