import { SAMPLE_RATE } from '../../../native-io/audio/stream/frames.ts';
import { createSampleStore, storeSound } from '../../../native-io/audio/sample-store.ts';
import { createSoundBank } from '../../../native-io/audio/sound-bank.ts';
import type { Song } from '../../../main/sound/speaker.ts';

/** An open fifth, whose every cycle fits a second, so that any number of voices add up in phase. */
const TONES_HZ = [220, 330] as const;
const LEVEL = 0.08;
const SOUND_SECONDS = 1;

/** A soft, steady chord of this many stereo voices, in which the least gap can be heard. */
export function denseLoad(voices: number, seconds: number): Song {
  const channels = TONES_HZ.map((hz) =>
    Float32Array.from(
      { length: SOUND_SECONDS * SAMPLE_RATE },
      (_, frame) => (LEVEL / voices) * Math.sin((2 * Math.PI * hz * frame) / SAMPLE_RATE),
    ),
  );

  // Each voice has samples of its own, as in a song, where they do not all fit the cache.
  const store = createSampleStore();
  const slices = Array.from({ length: voices }, () => ({
    file: storeSound(store, channels),
    startUs: 0,
    endUs: null,
  }));
  const background = Array.from(
    { length: voices * Math.ceil(seconds / SOUND_SECONDS) },
    (_, cue) => ({
      timeUs: 1e6 * SOUND_SECONDS * Math.floor(cue / voices),
      sound: cue % voices,
    }),
  );
  return { bank: createSoundBank(store, slices), background, leadInUs: 0 };
}
