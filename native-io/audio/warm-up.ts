import { DEFAULT_OUTPUT, DEFAULT_VOLUMES } from '../../app/devices/sound/output.ts';
import { cueSound, synthesizeCues } from './cue-sounds.ts';
import { CHANNELS, US_PER_FRAME } from './stream/frames.ts';
import { KeysoundQueue } from './keysound-queue.ts';
import { Mixer } from './mixer.ts';
import { packBackground, SongTrack } from './song-track.ts';

const BLOCKS = 400;
const PLAYERS = 8;
const BLOCKS_PER_PRESS = 3;

/** Mixes a throwaway song, so that V8 has compiled the mixer before a real one depends on it. */
export function warmUpMixer(): void {
  const [mono, stereo] = [cueSound('fail'), cueSound('test-left')];
  const background = packBackground([{ timeUs: 0, sound: stereo }]);
  const keysounds = new KeysoundQueue();
  const track = new SongTrack(synthesizeCues(), background, keysounds);
  const mixer = new Mixer(DEFAULT_VOLUMES);
  mixer.add(track);
  track.moveTo(-1);

  const block = new Float32Array(DEFAULT_OUTPUT.bufferFrames * CHANNELS);
  for (let count = 0; count < BLOCKS; count++) {
    if (count % BLOCKS_PER_PRESS === 0) {
      const timeUs = (track.position + count) * US_PER_FRAME;
      keysounds.play(count % PLAYERS, count % 2 === 0 ? mono : stereo, timeUs);
    }
    mixer.mix(block);
  }
}
