import { decoder as createVorbisDecoder } from '@audio/decode-vorbis';
import { decoder as createWavDecoder } from '@audio/decode-wav';
import { fileTypeFromBuffer } from 'file-type';
import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { decodeGsm } from './gsm.ts';
import { oggStreamsOf, type OggStream } from './ogg-pages.ts';
import type { Pcm } from './pcm.ts';
import { findWavChunks } from './wav-chunks.ts';

/** Small enough that a file which expands without end is noticed before it fills the memory. */
const PIECE_BYTES = 16 * 1024;

const SHORT_OGG_BYTES = 4 * PIECE_BYTES;

const ID3_HEADER_BYTES = 10;

const WAV_TAG_OF_GSM = 0x31;
const WAV_TAGS_OF_MPEG = [0x50, 0x55];
const WAV_TAGS_OF_VORBIS = [0x674f, 0x6750, 0x6751, 0x676f, 0x6770, 0x6771];

interface StreamDecoder {
  readonly ready?: Promise<void>;
  decode(bytes: Uint8Array): Pcm | Promise<Pcm>;
  flush?(): Pcm | Promise<Pcm>;
  free(): void;
}

/** Starting a decoder costs as much as a short keysound, and this one can take file after file. */
let spareVorbisDecoder: StreamDecoder | undefined;

/** Decodes a file piece by piece. Its content tells the format, as packs often misname their files. */
export async function decodePieces(whole: Buffer): Promise<Iterable<Pcm> | AsyncIterable<Pcm>> {
  const file = withoutPrefix(whole);
  const format = (await fileTypeFromBuffer(file))?.ext;
  switch (format) {
    case 'wav':
      return decodeWav(file);
    case 'ogg':
    case 'oga':
    case 'opus':
      return decodeOgg(file);
    case 'flac':
      return decodeFlac(file);
    case 'mp2':
    case 'mp3':
      return decodeMpeg(file);
    default:
      throw new UiError(
        format ? t`it is ${format}, not WAV, Ogg, FLAC or MP3` : t`it is not WAV, Ogg, FLAC or MP3`,
      );
  }
}

/** Taggers put ID3 in front of any format, and some leave zeros behind it, or in its place. */
function withoutPrefix(file: Buffer): Buffer {
  for (let at = 0; ;) {
    while (file[at] === 0) at++;
    if (file.toString('latin1', at, at + 3) !== 'ID3') return file.subarray(at);
    const size = file
      .subarray(at + 6, at + ID3_HEADER_BYTES)
      .reduce((sum, byte) => sum * 128 + (byte & 127), 0);
    at += ID3_HEADER_BYTES + size;
  }
}

function decodeWav(file: Buffer): Iterable<Pcm> | AsyncIterable<Pcm> {
  const { formatTag, sampleRate, header, data } = findWavChunks(file);
  // Charts use an empty sound to silence a voice.
  if (data.length === 0) return [{ channelData: [new Float32Array(1)], sampleRate }];
  if (formatTag === WAV_TAG_OF_GSM) return decodeGsm(data, sampleRate);
  if (WAV_TAGS_OF_MPEG.includes(formatTag)) return decodeMpeg(data);
  if (WAV_TAGS_OF_VORBIS.includes(formatTag)) return decodeOgg(data);
  return feed(createWavDecoder(), header, data);
}

async function* decodeOgg(file: Buffer): AsyncIterable<Pcm> {
  for (const stream of oggStreamsOf(file)) {
    const firstPacket = stream.bytes.toString('latin1', 0, 64);
    if (firstPacket.includes('OpusHead')) yield* decodeOpus(stream.bytes);
    else if (firstPacket.includes('FLAC')) yield* decodeFlac(stream.bytes);
    else yield* decodeVorbis(stream);
  }
}

// Few songs need these three, and importing them would slow the start of every decoder thread.
async function* decodeFlac(stream: Buffer): AsyncIterable<Pcm> {
  const { FLACDecoder } = await import('@wasm-audio-decoders/flac');
  yield* feed(new FLACDecoder(), stream);
}

async function* decodeOpus(stream: Buffer): AsyncIterable<Pcm> {
  const { decoder } = await import('@audio/decode-opus');
  yield* feed(await decoder(), stream);
}

async function* decodeMpeg(stream: Buffer): AsyncIterable<Pcm> {
  const { MPEGDecoder } = await import('mpg123-decoder');
  yield* feed(new MPEGDecoder(), stream);
}

async function* decodeVorbis({ bytes: stream, isWhole }: OggStream): AsyncIterable<Pcm> {
  if (stream.length > SHORT_OGG_BYTES || !isWhole) {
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
