// Times each block of the real mixer under 256 stereo voices, and prints `MixTimes`.
import { DEFAULT_OUTPUT, DEFAULT_VOLUMES } from '../../../app/devices/sound/output.ts';
import { median, quantile } from '../../../app/statistics.ts';
import { denseLoad } from './dense-load.ts';
import { CHANNELS, SAMPLE_RATE } from '../../../native-io/audio/stream/frames.ts';
import { KeysoundQueue } from '../../../native-io/audio/keysound-queue.ts';
import { Mixer } from '../../../native-io/audio/mixer.ts';
import { packBackground, SongTrack } from '../../../native-io/audio/song-track.ts';
import { warmUpMixer } from '../../../native-io/audio/warm-up.ts';
import type { MixTimes } from './run-headless.ts';

const VOICES = 256;
const SECONDS = 10;
const { bufferFrames } = DEFAULT_OUTPUT;
const BLOCK_MS = (1000 * bufferFrames) / SAMPLE_RATE;

warmUpMixer();
const { bank, background } = denseLoad(VOICES, SECONDS);
const mixer = new Mixer(DEFAULT_VOLUMES);
mixer.add(new SongTrack(bank, packBackground(background), new KeysoundQueue()));

const block = new Float32Array(bufferFrames * CHANNELS);
const percents = Array.from({ length: (1000 * SECONDS) / BLOCK_MS }, () => {
  const startMs = performance.now();
  mixer.mix(block);
  return (100 * (performance.now() - startMs)) / BLOCK_MS;
});

const times: MixTimes = { medianPercent: median(percents), p99Percent: quantile(percents, 0.99) };
console.log(JSON.stringify(times));
