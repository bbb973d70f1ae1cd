import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import type { StoredSound } from './sound-bank.ts';

const MIB = 2 ** 20;
/** Two and a quarter hours of stereo. Only what is used takes up memory. */
const MAX_STORE_BYTES = 1536 * MIB;

const SAMPLE_BYTES = Int16Array.BYTES_PER_ELEMENT;
/** The store begins with the count of bytes that are taken. */
const HEADER_BYTES = Uint32Array.BYTES_PER_ELEMENT;

const FULL_SCALE = 32_767;
/** Lossy codecs overshoot 1 a little. Anything far beyond is damage, and is clipped. */
const MAX_PEAK = 4;

/**
 * One stretch of shared memory that several threads append sounds to. Being a single mapping, it
 * goes back to the system whole once no thread refers to it.
 */
export function createSampleStore(maxBytes = MAX_STORE_BYTES): SharedArrayBuffer {
  const store = new SharedArrayBuffer(HEADER_BYTES, { maxByteLength: maxBytes });
  new Uint32Array(store, 0, 1)[0] = HEADER_BYTES;
  return store;
}

/** Every sample so far, in a view of fixed length, which is faster than one that tracks growth. */
export function samplesOf(store: SharedArrayBuffer): Int16Array {
  return new Int16Array(store, 0, store.byteLength / SAMPLE_BYTES);
}

/** Scales the sound to its own peak, so that 16 bits serve a whisper as well as an overshoot. */
export function storeSound(
  store: SharedArrayBuffer,
  channels: readonly Float32Array[],
): StoredSound {
  const frames = channels[0]!.length;
  const sampleCount = frames * channels.length;
  const firstByte = reserve(store, sampleCount * SAMPLE_BYTES);
  const samples = new Int16Array(store, firstByte, sampleCount);

  const peak = Math.min(MAX_PEAK, Math.max(...channels.map(peakOf)));
  const scale = peak / FULL_SCALE;
  channels.forEach((channel, index) => {
    quantize(channel, scale, samples.subarray(index), channels.length);
  });

  return { firstSample: firstByte / SAMPLE_BYTES, frames, channels: channels.length, scale };
}

/** The reverse of `storeSound`. */
export function channelsOf(
  store: SharedArrayBuffer,
  { firstSample, frames, channels, scale }: StoredSound,
): Float32Array[] {
  const samples = new Int16Array(store, firstSample * SAMPLE_BYTES, frames * channels);
  return Array.from({ length: channels }, (_, index) => {
    const channel = new Float32Array(frames);
    for (let frame = 0; frame < frames; frame++)
      channel[frame] = samples[frame * channels + index]! * scale;
    return channel;
  });
}

function reserve(store: SharedArrayBuffer, bytes: number): number {
  const taken = new Uint32Array(store, 0, 1);

  for (;;) {
    const start = Atomics.load(taken, 0);
    const end = start + bytes;
    if (end > store.maxByteLength) {
      throw new UiError(t`the song's sounds exceed ${store.maxByteLength / MIB} MiB once decoded`);
    }
    if (Atomics.compareExchange(taken, 0, start, end) === start) {
      growTo(store, end);
      return start;
    }
  }
}

function growTo(store: SharedArrayBuffer, bytes: number): void {
  try {
    store.grow(bytes);
  } catch (error) {
    // Growing also fails when another thread has just grown it further.
    if (store.byteLength < bytes) throw error;
  }
}

function peakOf(channel: Float32Array): number {
  let peak = 0;
  for (let frame = 0; frame < channel.length; frame++) {
    const level = Math.abs(channel[frame]!);
    if (level > peak) peak = level;
  }
  return peak;
}

function quantize(channel: Float32Array, scale: number, into: Int16Array, stride: number): void {
  const factor = 1 / scale;
  for (let frame = 0; frame < channel.length; frame++) {
    const sample = Math.floor(channel[frame]! * factor + 0.5);
    into[frame * stride] = Math.max(-FULL_SCALE, Math.min(FULL_SCALE, sample));
  }
}
