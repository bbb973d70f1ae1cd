const RIFF_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const MIN_FORMAT_BYTES = 16;

export interface WavChunks {
  readonly formatTag: number;
  /** The file's header with the format chunk and the data chunk's header, and nothing between. */
  readonly header: Uint8Array;
  readonly data: Buffer;
}

/**
 * Picks out the two chunks that matter. The WAV decoder trips over the padding after a chunk of odd
 * size, and knows nothing of the MP3 and Ogg streams that some packs wrap in a WAV.
 */
export function findWavChunks(file: Buffer): WavChunks {
  let format: Buffer | undefined;

  for (let at = RIFF_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= file.length;) {
    const id = file.toString('latin1', at, at + 4);
    const size = file.readUInt32LE(at + 4);
    const body = at + CHUNK_HEADER_BYTES;

    if (id === 'fmt ' && size >= MIN_FORMAT_BYTES) format = file.subarray(at, body + size);
    if (id === 'data' && format) {
      const riff = file.subarray(0, RIFF_HEADER_BYTES);
      return {
        formatTag: format.readUInt16LE(CHUNK_HEADER_BYTES),
        header: Buffer.concat([riff, format, file.subarray(at, body)]),
        // A recorder that was cut short leaves the size at 0.
        data: file.subarray(body, size === 0 ? undefined : body + size),
      };
    }

    at = body + size;
    // Not every program writes the pad byte that the format asks for.
    if (size % 2 === 1 && file[at] === 0) at++;
  }
  throw new Error('the WAV file has no format or no data');
}
