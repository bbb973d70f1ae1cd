import { decoder as createVorbisDecoder } from '@audio/decode-vorbis';
import { decoder as createWavDecoder } from '@audio/decode-wav';
import { fileTypeFromBuffer } from 'file-type';
import { isOneWholeOggStream } from './ogg-pages.ts';
import { findWavChunks } from './wav-chunks.ts';

/** Small enough that a file which expands without end is noticed before it fills the memory. */
const PIECE_BYTES = 16 * 1024;

const SHORT_OGG_BYTES = 4 * PIECE_BYTES;

const WAV_TAGS_OF_MPEG = [0x50, 0x55];
const WAV_TAGS_OF_VORBIS = [0x674f, 0x6750, 0x6751, 0x676f, 0x6770, 0x6771];

export interface Pcm {
  readonly channelData: readonly Float32Array[];
  readonly sampleRate: number;
}

interface StreamDecoder {
  readonly ready?: Promise<void>;
  decode(bytes: Uint8Array): Pcm | Promise<Pcm>;
  flush?(): Pcm | Promise<Pcm>;
  free(): void;
}

/** Starting a decoder costs as much as a short keysound, and this one can take file after file. */
let spareVorbisDecoder: StreamDecoder | undefined;

/** Decodes a file piece by piece. Its content tells the format, as packs often misname their files. */
export async function decodePieces(file: Buffer): Promise<AsyncIterable<Pcm>> {
  const format = (await fileTypeFromBuffer(file))?.ext;
  switch (format) {
    case 'wav':
      return decodeWav(file);
    case 'ogg':
      return decodeVorbis(file);
    case 'flac':
    case 'oga':
      return decodeFlac(file);
    case 'mp2':
    case 'mp3':
      return decodeMpeg(file);
    default:
      throw new Error(`it is ${format ? `${format}, not` : 'not'} WAV, Ogg Vorbis, FLAC or MP3`);
  }
}

function decodeWav(file: Buffer): AsyncIterable<Pcm> {
  const { formatTag, header, data } = findWavChunks(file);
  if (WAV_TAGS_OF_MPEG.includes(formatTag)) return decodeMpeg(data);
  if (WAV_TAGS_OF_VORBIS.includes(formatTag)) return decodeVorbis(data);
  return feed(createWavDecoder(), header, data);
}

// Few songs need these two, and importing them would slow the start of every decoder thread.
async function* decodeFlac(stream: Buffer): AsyncIterable<Pcm> {
  const { FLACDecoder } = await import('@wasm-audio-decoders/flac');
  yield* feed(new FLACDecoder(), stream);
}

async function* decodeMpeg(stream: Buffer): AsyncIterable<Pcm> {
  const { MPEGDecoder } = await import('mpg123-decoder');
  yield* feed(new MPEGDecoder(), stream);
}

async function* decodeVorbis(stream: Buffer): AsyncIterable<Pcm> {
  if (stream.length > SHORT_OGG_BYTES || !isOneWholeOggStream(stream)) {
    yield* feed(await createVorbisDecoder(), stream);
    return;
  }

  // It is put back only if it does not throw.
  const decoder = spareVorbisDecoder ?? (await createVorbisDecoder());
  spareVorbisDecoder = undefined;
  yield await decoder.decode(new Uint8Array(stream));
  spareVorbisDecoder = decoder;
}

async function* feed(decoder: StreamDecoder, ...parts: Uint8Array[]): AsyncIterable<Pcm> {
  await decoder.ready;
  for (const bytes of parts) {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      // A copy, because the decoders count on a `slice` that copies, which a Buffer's does not.
      yield await decoder.decode(new Uint8Array(bytes.subarray(at, at + PIECE_BYTES)));
    }
  }
  if (decoder.flush) yield await decoder.flush();
  decoder.free();
}
