import { BEAT_US } from '../../app/screens/operator/sync/calibration.ts';
import { cueSound, synthesizeCues } from '../../native-io/audio/cue-sounds.ts';
import { SongClock } from '../../native-io/audio/song-clock.ts';
import { repeatEvery, type Job } from '../effects.ts';
import type { Speaker } from './speaker.ts';

/** An hour of clicks. */
const BEATS = 6000;
const LEAD_IN_US = 1_000_000;
const FADE_OUT_MS = 50;
const NEWS_INTERVAL_MS = 100;

/** The clicks to tap along to. They play as a song, so they have just the latency of one. */
export function playMetronome(
  speaker: Speaker,
  { signal, tell }: Job<'playMetronome'>,
): Promise<never> {
  const sound = cueSound('move');
  const background = Array.from({ length: BEATS }, (_, beat) => ({
    timeUs: beat * BEAT_US,
    sound,
  }));
  const clock = new SongClock(
    speaker.startSong({ bank: synthesizeCues(), background, leadInUs: LEAD_IN_US }).clock,
  );

  signal.addEventListener('abort', () => speaker.stopSong(FADE_OUT_MS));
  return repeatEvery(NEWS_INTERVAL_MS, signal, () => tell(clock.originUs()));
}
