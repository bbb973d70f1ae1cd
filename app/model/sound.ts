// What the cabinet makes of its sound output.
import { isKnownAs, type AudioStatus, type PlayingStatus } from '../devices/sound/output.ts';
import { afterSong, type BufferUse } from '../devices/sound/tuning.ts';
import { anyOf, isSameText, t, type UiText } from '../ui-text.ts';
import type { Model } from './model.ts';
import { outputChoiceOf } from './settings/output-choice.ts';

export function fallbackText({ fallback, device, hostApi }: PlayingStatus): UiText {
  return t`${fallback ?? ''}. "${device}" on ${hostApi} stands in.`;
}

/** What the operator should know of a new status, if anything. */
export function noticeOfAudio({ machine, settings }: Model, audio: AudioStatus): UiText | null {
  if (audio.state === 'silent') return null;
  if (audio.fallback !== null) {
    const isKnown =
      machine.audio?.state === 'playing' && isSameText(machine.audio.fallback, audio.fallback);
    return isKnown ? null : fallbackText(audio);
  }
  const { preferredApis } = outputChoiceOf(settings);
  if (preferredApis.length === 0 || preferredApis.some((name) => isKnownAs(audio.hostApi, name)))
    return null;
  return t`This era's ${anyOf(preferredApis)} is not available, so ${audio.hostApi} plays.`;
}

/** A song has been played on the output of the latest status. A size that the operator has chosen stays. */
export function withBufferUse(model: Model, use: BufferUse): Model {
  const { audio } = model.machine;
  if (audio?.state !== 'playing' || audio.driver !== 'automatic') return model;
  const played = { hostApi: audio.hostApi, name: audio.device, frames: audio.bufferFrames };
  return { ...model, tunings: afterSong(model.tunings, played, use) };
}
