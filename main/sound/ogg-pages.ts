const PAGE_START = 'OggS\0';
const FLAGS_OFFSET = 5;
const HEADER_BYTES = 27;
const FIRST_PAGE = 2;
const LAST_PAGE = 4;

export interface OggStream {
  readonly bytes: Buffer;
  /** Whether it has its pages from first to last, and nothing else. */
  readonly isWhole: boolean;
}

/** A chained file is several streams, one after the other, each with a format of its own. */
export function* oggStreamsOf(file: Buffer): Generator<OggStream> {
  let start = 0;
  let lastFlags = FIRST_PAGE;
  let at = 0;

  while (
    at + HEADER_BYTES <= file.length &&
    file.toString('latin1', at, at + FLAGS_OFFSET) === PAGE_START
  ) {
    const flags = file[at + FLAGS_OFFSET]!;
    if (flags & FIRST_PAGE && !(lastFlags & FIRST_PAGE)) {
      yield streamOf(file.subarray(start, at), lastFlags);
      start = at;
    }
    lastFlags = flags;

    // The header ends with a count of segments, and their sizes follow it.
    const sizesAt = at + HEADER_BYTES;
    const bodyAt = sizesAt + file[sizesAt - 1]!;
    at = file.subarray(sizesAt, bodyAt).reduce((end, size) => end + size, bodyAt);
  }
  yield streamOf(file.subarray(start), at === file.length ? lastFlags : 0);
}

function streamOf(bytes: Buffer, lastFlags: number): OggStream {
  return { bytes, isWhole: Boolean(bytes[FLAGS_OFFSET]! & FIRST_PAGE && lastFlags & LAST_PAGE) };
}
