import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';

const RIFF_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const MIN_FORMAT_BYTES = 16;

/** Offsets in the format chunk, from its name. */
const FORMAT = {
  tag: 8,
  channels: 10,
  sampleRate: 12,
  blockBytes: 20,
  sampleBits: 22,
  innerTag: 32,
};
const EXTENSIBLE = 0xfffe;
/** Integers, floats, A-law and µ-law. */
const TAGS_OF_PLAIN_SAMPLES = [1, 3, 6, 7];

export interface WavChunks {
  readonly formatTag: number;
  readonly sampleRate: number;
  /** The file's header with the format chunk and the data chunk's header, and nothing between. */
  readonly header: Uint8Array;
  readonly data: Buffer;
}

/**
 * Picks out the two chunks that matter, in whatever order they come. The WAV decoder trips over
 * that, over padding and over a wrong block size, and knows nothing of MP3 or Ogg inside a WAV.
 */
export function findWavChunks(file: Buffer): WavChunks {
  let format: Buffer | undefined;
  let data: Buffer | undefined;

  for (let at = RIFF_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= file.length && !(format && data);) {
    const id = file.toString('latin1', at, at + 4);
    const size = file.readUInt32LE(at + 4);
    const body = at + CHUNK_HEADER_BYTES;

    if (id === 'fmt ' && size >= MIN_FORMAT_BYTES && body + size <= file.length)
      format = Buffer.from(file.subarray(at, body + size));
    // A recorder that was cut short leaves the size at 0, and so does an editor that has no sound to save.
    if (id === 'data')
      data = file.subarray(
        body,
        size === 0 && !isChunkOrTagAt(file, body) ? undefined : body + size,
      );

    at = body + size;
    // Not every program writes the pad byte that the format asks for.
    if (size % 2 === 1 && file[at] === 0) at++;
  }
  if (!format || !data) throw new UiError(t`the WAV file has no format or no data`);

  const outerTag = format.readUInt16LE(FORMAT.tag);
  const formatTag =
    outerTag === EXTENSIBLE && format.length > FORMAT.innerTag + 1
      ? format.readUInt16LE(FORMAT.innerTag)
      : outerTag;
  if (TAGS_OF_PLAIN_SAMPLES.includes(formatTag)) mendBlockSize(format);

  const header = Buffer.concat([
    file.subarray(0, RIFF_HEADER_BYTES),
    format,
    Buffer.from('data\0\0\0\0'),
  ]);
  return { formatTag, sampleRate: format.readUInt32LE(FORMAT.sampleRate), header, data };
}

function isChunkOrTagAt(file: Buffer, at: number): boolean {
  if (/^(TAG|ID3|APETAGEX)/.test(file.toString('latin1', at, at + 8))) return true;
  const hasName =
    /^[\w ]{4}$/.test(file.toString('latin1', at, at + 4)) &&
    at + CHUNK_HEADER_BYTES <= file.length;
  return hasName && at + CHUNK_HEADER_BYTES + file.readUInt32LE(at + 4) <= file.length;
}

/** Other players go by the bits and the channels, so nobody notices a block size that is wrong. */
function mendBlockSize(format: Buffer): void {
  const channels = format.readUInt16LE(FORMAT.channels);
  const bits = format.readUInt16LE(FORMAT.sampleBits);
  const isInFourBytes = bits > 16 && format.readUInt16LE(FORMAT.blockBytes) === 4 * channels;
  const sampleBytes = isInFourBytes && bits < 32 ? 4 : Math.ceil(bits / 8);
  format.writeUInt16LE((8 * sampleBytes) & 0xffff, FORMAT.sampleBits);
  format.writeUInt16LE((channels * sampleBytes) & 0xffff, FORMAT.blockBytes);
}
