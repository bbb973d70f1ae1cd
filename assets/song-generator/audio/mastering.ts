import { amplified, gainOf, peakOf, samplesIn, type Sound } from '../synth/sound.ts';
import { type Cue, type Keysound, soundsOf } from './keysounds.ts';
import { recordKeysound } from './recording.ts';

export type Recordings = ReadonlyMap<Keysound, Sound>;

/** Leaves room for the overshoot of lossy coding. */
const SONG_PEAK_DB = -1;

/** Records every keysound, at the one gain that makes their sum peak just under full scale. */
export function masterKeysounds(cues: readonly Cue[], bpm: number): Recordings {
  const takes = soundsOf(cues).map((sound) => [sound, recordKeysound(sound, 60 / bpm)] as const);
  const gain = gainOf(SONG_PEAK_DB) / peakOf(mixDown(cues, new Map(takes)));

  return new Map(takes.map(([sound, take]) => [sound, amplified(take, gain)]));
}

/** The song as a BMS player plays it: each keysound has one voice, which its next cue cuts. */
export function mixDown(cues: readonly Cue[], recordings: Recordings): Sound {
  const ends = cues.map(
    (cue) => samplesIn(cue.startSeconds) + recordings.get(cue.sound)![0].length,
  );
  const length = Math.max(...ends);
  const mix = [new Float32Array(length), new Float32Array(length)] as const;
  const nextStarts = new Map<Keysound, number>();

  for (const { sound, startSeconds } of cues.toReversed()) {
    const start = samplesIn(startSeconds);
    const room = (nextStarts.get(sound) ?? length) - start;
    nextStarts.set(sound, start);

    recordings.get(sound)!.forEach((samples, channel) => {
      const track = mix[channel]!;
      const audible = Math.min(room, samples.length);
      for (let index = 0; index < audible; index++) track[start + index]! += samples[index]!;
    });
  }
  return mix;
}
