const PAGE_START = 'OggS\0';
const FLAGS_OFFSET = 5;
const HEADER_BYTES = 27;
const FIRST_PAGE = 2;
const LAST_PAGE = 4;

/** Whether the bytes are the pages of one stream from first to last, and nothing else. */
export function isOneWholeOggStream(bytes: Buffer): boolean {
  for (let at = 0; at + HEADER_BYTES <= bytes.length;) {
    const flags = bytes[at + FLAGS_OFFSET]!;
    if (bytes.toString('latin1', at, at + FLAGS_OFFSET) !== PAGE_START) return false;
    if (at === 0 && !(flags & FIRST_PAGE)) return false;

    // The header ends with a count of segments, and their sizes follow it.
    const sizesAt = at + HEADER_BYTES;
    const bodyAt = sizesAt + bytes[sizesAt - 1]!;
    at = bytes.subarray(sizesAt, bodyAt).reduce((end, size) => end + size, bodyAt);
    if (flags & LAST_PAGE) return at === bytes.length;
  }
  return false;
}
