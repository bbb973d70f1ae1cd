// EBU R128. The library would take a whole song at once, which is 23 MB a minute, so it weighs one
// block at a time, and the blocks are gated here.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { MAX_BLOCK_FRAMES } from '../../native-io/audio/bus.ts';
import { KeysoundQueue } from '../../native-io/audio/keysound-queue.ts';
import { SongTrack, type Background } from '../../native-io/audio/song-track.ts';
import type { SoundBank } from '../../native-io/audio/sound-bank.ts';
import { CHANNELS, SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';
import { exportsOf } from './web-assembly.ts';

/** Its functions free the arrays that they are given. */
interface Meter {
  readonly memory: { readonly buffer: ArrayBuffer };
  __wbindgen_malloc(bytes: number): number;
  ebur128_integrated_stereo(
    rate: number,
    left: number,
    leftFrames: number,
    right: number,
    rightFrames: number,
  ): number;
}

const BLOCK_FRAMES = 0.4 * SAMPLE_RATE;
/** Blocks that are 10 LU under the mean do not count. */
const RELATIVE_GATE = 0.1;

let meter: Meter | undefined;

/** Its own loader needs a bundler. What it imports is only for reporting a panic. */
function openMeter(): Meter {
  const path = createRequire(import.meta.url).resolve('ebur128-wasm/ebur128_wasm_bg.wasm');
  const imports = { './ebur128_wasm_bg.js': new Proxy({}, { get: () => () => 0 }) };
  return exportsOf(readFileSync(path), imports) as Meter;
}

/** In LUFS, of the mix of these cues between two frames. Null for silence. */
export function measureLoudness(
  bank: SoundBank,
  cues: Background,
  fromFrame: number,
  toFrame: number,
): number | null {
  const track = new SongTrack(bank, cues, new KeysoundQueue());
  if (fromFrame > 0) track.moveTo(fromFrame);

  const block = new Float32Array(BLOCK_FRAMES * CHANNELS);
  const powers: number[] = [];
  while (track.position < toFrame) {
    block.fill(0);
    for (let at = 0; at < block.length; at += MAX_BLOCK_FRAMES * CHANNELS)
      track.addTo(block.subarray(at, at + MAX_BLOCK_FRAMES * CHANNELS), { keys: 1, background: 1 });
    const power = 10 ** (loudnessOfBlock(block) / 10);
    if (power > 0) powers.push(power);
  }
  if (powers.length === 0) return null;

  const meanOf = (values: readonly number[]): number =>
    values.reduce((sum, value) => sum + value) / values.length;
  const gate = RELATIVE_GATE * meanOf(powers);
  return 10 * Math.log10(meanOf(powers.filter((power) => power > gate)));
}

/** Minus infinity under the absolute gate. */
function loudnessOfBlock(block: Float32Array): number {
  const wasm = (meter ??= openMeter());
  const [left = 0, right = 0] = [0, 1].map((channel) => {
    const address = wasm.__wbindgen_malloc(BLOCK_FRAMES * Float32Array.BYTES_PER_ELEMENT);
    const samples = new Float32Array(wasm.memory.buffer, address, BLOCK_FRAMES);
    for (let frame = 0; frame < BLOCK_FRAMES; frame++)
      samples[frame] = block[frame * CHANNELS + channel]!;
    return address;
  });
  return wasm.ebur128_integrated_stereo(SAMPLE_RATE, left, BLOCK_FRAMES, right, BLOCK_FRAMES);
}
