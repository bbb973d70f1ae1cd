import { readFileSync, statSync } from 'node:fs';
import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { CHANNELS } from '../../native-io/audio/stream/frames.ts';
import { onDisk } from '../storage/disk-names.ts';
import { decodePieces } from './codecs.ts';
import type { Pcm } from './pcm.ts';
import { resample } from './resample.ts';

const MAX_FILE_MIB = 256;
const MAX_MINUTES = 20;
/** Twenty minutes of stereo at 96 kHz. */
const MAX_SAMPLES = MAX_MINUTES * 60 * 96_000 * CHANNELS;
const MAX_SAMPLE_RATE = 768_000;

/** The file's sound at the mixer's rate, as one or two channels. */
export async function readSoundFile(path: string): Promise<Float32Array[]> {
  if (statSync(onDisk(path)).size > MAX_FILE_MIB * 2 ** 20) {
    throw new UiError(t`it is larger than ${MAX_FILE_MIB} MiB`);
  }
  return decodeSound(readFileSync(onDisk(path)));
}

export async function decodeSound(file: Buffer): Promise<Float32Array[]> {
  const parts = (await decodeRuns(file)).map((pieces) =>
    resample(
      fewestChannels(joined(pieces.map(({ channelData }) => channelData))),
      pieces[0]!.sampleRate,
    ),
  );
  return joined(parts);
}

/** A run ends where a chained file changes its rate or its channels. */
async function decodeRuns(file: Buffer): Promise<Pcm[][]> {
  const runs: Pcm[][] = [];
  let [seconds, samples] = [0, 0];

  for await (const piece of await decodePieces(file)) {
    const { channelData, sampleRate } = piece;
    const frames = channelData[0]?.length;
    if (!frames) continue;
    checkLimits(
      sampleRate,
      (seconds += frames / sampleRate),
      (samples += frames * channelData.length),
    );

    const run = runs.at(-1);
    if (run?.[0]?.sampleRate === sampleRate && run[0].channelData.length === channelData.length)
      run.push(piece);
    else runs.push([piece]);
  }
  if (runs.length === 0) throw new UiError(t`it holds no sound`);
  return runs;
}

function checkLimits(sampleRate: number, seconds: number, samples: number): void {
  if (sampleRate < 1 || sampleRate > MAX_SAMPLE_RATE) {
    throw new UiError(t`its sample rate of ${sampleRate} Hz is out of range`);
  }
  if (seconds > MAX_MINUTES * 60) {
    throw new UiError(t`it is longer than ${MAX_MINUTES} minutes`);
  }
  if (samples > MAX_SAMPLES) {
    throw new UiError(t`it has more than ${MAX_SAMPLES} samples`);
  }
}

/** Parts of one channel go to both, if others have two. */
function joined(parts: readonly (readonly Float32Array[])[]): Float32Array[] {
  if (parts.length === 1) return [...parts[0]!];
  const frames = parts.reduce((sum, [first]) => sum + first!.length, 0);
  const channelCount = parts.reduce((most, { length }) => Math.max(most, length), 0);

  return Array.from({ length: channelCount }, (_, channel) => {
    const whole = new Float32Array(frames);
    let at = 0;
    for (const part of parts) {
      whole.set(part[channel] ?? part[0]!, at);
      at += part[0]!.length;
    }
    return whole;
  });
}

/** Twin channels become one, and so does surround, whose order differs from format to format. */
function fewestChannels(channels: readonly Float32Array[]): readonly Float32Array[] {
  const [first, second] = channels;
  if (channels.length > CHANNELS) {
    const sumAt = (frame: number): number => channels.reduce((sum, each) => sum + each[frame]!, 0);
    return [first!.map((_, frame) => sumAt(frame) / CHANNELS)];
  }
  return second?.every((sample, frame) => sample === first![frame]) ? [second] : channels;
}
