// Reads a database's pages without SQLite, which gives up a whole table for one bad page.
// The layout is that of https://sqlite.org/fileformat2.html.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { errorCodeOf } from '../storage/text-file.ts';
import { hasBytes } from './sqlite-files.ts';

const MAGIC = 'SQLite format 3\0';
export const FILE_HEADER_BYTES = 100;
const USUAL_PAGE_BYTES = 4096;
const WAL_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;

/** A database file with its write-ahead log laid over it. */
export class PageFile {
  readonly pageBytes: number;
  readonly #pages = new Map<number, Buffer>();

  constructor(path: string) {
    const bytes = readableBytesOf(path);
    const stated = headerOf(bytes)?.readUInt16BE(16) ?? 0;
    this.pageBytes = stated >= 512 && (stated & (stated - 1)) === 0 ? stated : USUAL_PAGE_BYTES;

    // The cells of a page that is cut short lie at its lost end, so it is of no use.
    for (let end = this.pageBytes; end <= bytes.length; end += this.pageBytes)
      this.#pages.set(end / this.pageBytes, bytes.subarray(end - this.pageBytes, end));
    this.#applyLog(readableBytesOf(`${path}-wal`));
  }

  get numbers(): Iterable<number> {
    return this.#pages.keys();
  }

  /** `PRAGMA user_version`, or null if the header is gone. */
  get version(): number | null {
    return headerOf(this.page(1))?.readUInt32BE(60) ?? null;
  }

  /** From 1. One that is not there is empty, so that any read of it throws. */
  page(number: number): Buffer {
    return this.#pages.get(number) ?? Buffer.alloc(0);
  }

  /** They still hold rows that have been deleted. */
  freePages(): Set<number> {
    const free = new Set<number>();
    let number = headerOf(this.page(1))?.readUInt32BE(32) ?? 0;

    while (this.#pages.has(number) && !free.has(number)) {
      const trunk = this.page(number);
      const leafCount = trunk.readUInt32BE(4);
      if (8 + 4 * leafCount > trunk.length) break;
      free.add(number);
      for (let leaf = 0; leaf < leafCount; leaf++) free.add(trunk.readUInt32BE(8 + 4 * leaf));
      number = trunk.readUInt32BE(0);
    }
    return free;
  }

  #applyLog(log: Buffer): void {
    const salt = log.subarray(16, 24);
    const frameBytes = FRAME_HEADER_BYTES + this.pageBytes;
    const uncommitted = new Map<number, Buffer>();

    for (let at = WAL_HEADER_BYTES; at + frameBytes <= log.length; at += frameBytes) {
      // Frames with another salt are left over from before the last checkpoint.
      if (!log.subarray(at + 8, at + 16).equals(salt)) return;
      uncommitted.set(log.readUInt32BE(at), log.subarray(at + FRAME_HEADER_BYTES, at + frameBytes));

      const isCommit = log.readUInt32BE(at + 4) !== 0;
      if (!isCommit) continue;
      for (const [number, page] of uncommitted) this.#pages.set(number, page);
      uncommitted.clear();
    }
  }
}

/** What the disk cannot read is left as zeros, like any other damage. */
function readableBytesOf(path: string): Buffer {
  if (!hasBytes(path)) return Buffer.alloc(0);
  const bytes = Buffer.alloc(statSync(path).size);
  const descriptor = openSync(path, 'r');
  try {
    for (let at = 0; at < bytes.length; at += USUAL_PAGE_BYTES)
      readIfAble(descriptor, bytes.subarray(at, at + USUAL_PAGE_BYTES), at);
  } finally {
    closeSync(descriptor);
  }
  return bytes;
}

function readIfAble(descriptor: number, into: Buffer, position: number): void {
  try {
    readSync(descriptor, into, { position });
  } catch (error) {
    if (errorCodeOf(error) !== 'EIO') throw error;
  }
}

function headerOf(bytes: Buffer): Buffer | null {
  const isThere = bytes.length >= FILE_HEADER_BYTES && bytes.toString('latin1', 0, 16) === MAGIC;
  return isThere ? bytes : null;
}
