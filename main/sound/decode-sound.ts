import { readFileSync, statSync } from 'node:fs';
import { CHANNELS } from '../../native-io/audio/stream/frames.ts';
import { decodePieces, type Pcm } from './codecs.ts';
import { resample } from './resample.ts';

const MAX_FILE_MIB = 256;
const MAX_MINUTES = 20;
/** Twenty minutes of stereo at 96 kHz. */
const MAX_SAMPLES = MAX_MINUTES * 60 * 96_000 * CHANNELS;
const MAX_SAMPLE_RATE = 768_000;

/** The file's sound at the mixer's rate, as one or two channels. */
export async function readSoundFile(path: string): Promise<Float32Array[]> {
  if (statSync(path).size > MAX_FILE_MIB * 2 ** 20) {
    throw new Error(`it is larger than ${MAX_FILE_MIB} MiB`);
  }
  return decodeSound(readFileSync(path));
}

export async function decodeSound(file: Buffer): Promise<Float32Array[]> {
  const { channelData, sampleRate } = await decodeWhole(file);
  return resample(fewestChannels(channelData), sampleRate);
}

async function decodeWhole(file: Buffer): Promise<Pcm> {
  const pieces: Pcm[] = [];
  let frames = 0;

  for await (const piece of await decodePieces(file)) {
    if (!piece.channelData[0]?.length) continue;
    pieces.push(piece);
    frames += piece.channelData[0].length;
    checkLimits(pieces[0]!, frames);
  }

  if (pieces[0] === undefined) throw new Error('it holds no sound');
  if (pieces.length === 1) return pieces[0];

  const { channelData, sampleRate } = pieces[0];
  return {
    channelData: channelData.map((_, channel) => join(pieces, channel, frames)),
    sampleRate,
  };
}

function checkLimits({ channelData, sampleRate }: Pcm, frames: number): void {
  if (sampleRate < 1 || sampleRate > MAX_SAMPLE_RATE) {
    throw new Error(`its sample rate of ${sampleRate} Hz is out of range`);
  }
  if (frames / sampleRate > MAX_MINUTES * 60) {
    throw new Error(`it is longer than ${MAX_MINUTES} minutes`);
  }
  if (frames * channelData.length > MAX_SAMPLES) {
    throw new Error(`it has more than ${MAX_SAMPLES} samples`);
  }
}

function join(pieces: readonly Pcm[], channel: number, frames: number): Float32Array {
  const whole = new Float32Array(frames);
  let at = 0;
  for (const { channelData } of pieces) {
    const piece = channelData[channel] ?? channelData[0]!;
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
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
