// How the cabinet answers what its sound output does.
import type { Context } from '../cabinet/events.ts';
import { withNotice } from '../cabinet/notices.ts';
import { withSettings, type CabinetState } from '../cabinet/state.ts';
import { outputChoiceOf } from '../settings/sound-settings.ts';
import { pickOf, type BufferTest } from './buffer-test.ts';
import { framesLabel } from './output-labels.ts';
import { BUFFER_SIZES, isKnownAs, type AudioStatus, type PlayingStatus } from './output.ts';

/** One or two in a song are the machine's hiccups, which no buffer worth playing with absorbs. */
const UNDERRUNS_TO_RAISE_BUFFER = 3;

export function isTestingBuffers({ screen }: CabinetState): boolean {
  return screen.name === 'operator' && screen.page === 'buffer-test' && !screen.bufferTest.isDone;
}

export function onAudioStatus(
  before: CabinetState,
  audio: AudioStatus,
  context: Context,
): CabinetState {
  const state = { ...before, machine: { ...before.machine, audio } };
  if (audio.state === 'silent' || isTestingBuffers(state)) return state;

  const earlier = before.machine.audio;
  if (audio.fallback === null) return withEraNotice(state, audio, context);
  if (earlier?.state === 'playing' && earlier.fallback === audio.fallback) return state;
  return withNotice(state, fallbackText(audio), context);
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
  return withNotice(state, `This era's ${wanted} is not available, so ${hostApi} plays.`, context);
}

/** A single play from the command line leaves the settings as they are. */
export function afterUnderruns(state: CabinetState, count: number, context: Context): CabinetState {
  const bufferFrames = BUFFER_SIZES.find((frames) => frames > state.settings.bufferFrames);
  if (count < UNDERRUNS_TO_RAISE_BUFFER || bufferFrames === undefined || state.errand) return state;

  const text = `The sound dropped out ${count} times, so its buffer is now ${framesLabel(bufferFrames)}.`;
  return withNotice(withSettings(state, { bufferFrames }), text, context);
}

export function onBufferTest(
  before: CabinetState,
  bufferTest: BufferTest,
  { nowUs }: Context,
): CabinetState {
  if (before.screen.name !== 'operator' || !isTestingBuffers(before)) return before;
  const state = { ...before, screen: { ...before.screen, bufferTest, touchedAtUs: nowUs } };

  const picked = bufferTest.isDone ? pickOf(bufferTest) : null;
  if (picked === null) return state;
  const { driver: audioDriver, hostApi, isExclusive: exclusiveMode, bufferFrames } = picked.choice;
  return withSettings(state, { audioDriver, hostApi, exclusiveMode, bufferFrames });
}
