import { BEAT_US } from '../../app/operator/calibration.ts';
import { cueSound, synthesizeCues } from '../../native-io/audio/cue-sounds.ts';
import { SongClock } from '../../native-io/audio/song-clock.ts';
import type { Speaker } from '../sound/speaker.ts';

/** An hour of clicks. */
const BEATS = 6000;
const LEAD_IN_US = 1_000_000;
const FADE_OUT_MS = 50;

/** The clicks to tap along to. They play as a song, so they have just the latency of one. */
export class Metronome {
  readonly #speaker: Speaker;
  #clock: SongClock | null = null;

  constructor(speaker: Speaker) {
    this.#speaker = speaker;
  }

  /** The monotonic time at which the first click is heard. */
  get originUs(): number | null {
    return this.#clock?.originUs() ?? null;
  }

  setRunning(shouldRun: boolean): void {
    if (shouldRun === (this.#clock !== null)) return;
    if (!shouldRun) {
      this.#clock = null;
      return this.#speaker.stopSong(FADE_OUT_MS);
    }

    const sound = cueSound('move');
    const background = Array.from({ length: BEATS }, (_, beat) => ({
      timeUs: beat * BEAT_US,
      sound,
    }));
    const song = { bank: synthesizeCues(), background, leadInUs: LEAD_IN_US };
    this.#clock = new SongClock(this.#speaker.startSong(song).clock);
  }
}
