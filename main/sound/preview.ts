import { setTimeout as sleep } from 'node:timers/promises';
import { EXCERPT_US, type Preview } from '../songs/plan-preview.ts';
import { gainOfMix } from './levelling.ts';
import { loadSounds, soundDurationUs } from './load-sounds.ts';
import { SongSounds, type Decoders } from './song-sounds.ts';
import type { SoundKeeper } from './sound-keeper.ts';
import type { Speaker } from './speaker.ts';

const LEAD_IN_US = 100_000;
const FADE_OUT_MS = 1200;
const CUT_OFF_MS = 120;
/** The preview waits for it. */
const LONGEST_MEASURED_US = 30_000_000;

export interface PreviewPorts {
  readonly speaker: Pick<Speaker, 'startSong' | 'stopSong'>;
  readonly decoders: Decoders;
  readonly keeper: SoundKeeper;
}

/** Plays a song's own preview, or else an excerpt of it, over and over until the signal. */
export async function playPreview(
  { sounds: found, cues, excerpt }: Preview,
  { speaker, decoders, keeper }: PreviewPorts,
  isLevelled: boolean,
  signal: AbortSignal,
): Promise<never> {
  signal.throwIfAborted();
  // The play needs an excerpt's sounds too, but has no use for a preview file.
  const sounds = excerpt ? keeper.soundsFor(excerpt.ofSounds) : new SongSounds(decoders, signal);
  const { bank } = await loadSounds(sounds, found, { signal });
  const lengthUs = excerpt ? EXCERPT_US : soundDurationUs(bank, 0);
  const heard = {
    bank,
    cues,
    fromUs: excerpt?.fromUs ?? 0,
    lengthUs: Math.min(lengthUs, LONGEST_MEASURED_US),
  };
  const gain = isLevelled ? await gainOfMix(decoders, heard) : 1;
  signal.throwIfAborted();

  // At once, since the speaker may be given another song in the same breath.
  signal.addEventListener('abort', () => speaker.stopSong(CUT_OFF_MS));
  for (;;) {
    const leadInUs = excerpt?.fromUs ? -excerpt.fromUs : LEAD_IN_US;
    speaker.startSong({ bank, background: cues, leadInUs, gain, isPreview: true });
    await sleep(Math.max(0, lengthUs / 1000 - FADE_OUT_MS), null, { signal });
    speaker.stopSong(FADE_OUT_MS);
    await sleep(2 * FADE_OUT_MS, null, { signal });
  }
}
