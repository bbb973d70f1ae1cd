import { DEFAULT_VOLUMES } from '../../app/devices/sound/output.ts';
import type { SoundCue } from '../../app/rules/chart/chart.ts';
import { MAX_BLOCK_FRAMES } from '../../native-io/audio/bus.ts';
import { KeysoundQueue } from '../../native-io/audio/keysound-queue.ts';
import { LIMITER_DELAY_FRAMES } from '../../native-io/audio/limiter.ts';
import { Mixer } from '../../native-io/audio/mixer.ts';
import { packBackground, SongTrack } from '../../native-io/audio/song-track.ts';
import { soundDurationUs, type SoundBank } from '../../native-io/audio/sound-bank.ts';
import { CHANNELS, frameAt } from '../../native-io/audio/stream/frames.ts';

/** The frames from song time 0 until the last sound has died away. */
export function mixLength(bank: SoundBank, cues: readonly SoundCue[]): number {
  const endOf = ({ timeUs, sound }: SoundCue): number =>
    frameAt(timeUs) + frameAt(soundDurationUs(bank, sound)) + bank.runOnFrames[sound]!;
  return cues.reduce((frames, cue) => Math.max(frames, endOf(cue)), 0);
}

/** The first `frames` of the cues through the cabinet's mixer. Each block overwrites the last. */
export function* mixOffline(
  bank: SoundBank,
  cues: readonly SoundCue[],
  frames: number,
  gain = 1,
): Iterable<Float32Array> {
  const mixer = new Mixer(DEFAULT_VOLUMES);
  // A single player's keysounds share their voices with the background, so one list serves both.
  mixer.add(new SongTrack(bank, packBackground(cues), new KeysoundQueue(), gain));

  const buffer = new Float32Array(MAX_BLOCK_FRAMES * CHANNELS);
  mixer.mix(buffer.subarray(0, LIMITER_DELAY_FRAMES * CHANNELS));

  for (let left = frames; left > 0; left -= MAX_BLOCK_FRAMES) {
    const block = buffer.subarray(0, left * CHANNELS);
    mixer.mix(block);
    yield block;
  }
}
