// The zip libraries either lack Zip64 or take many times as long for 100,000 small files.
// The layout is that of PKWARE's APPNOTE.TXT, section 4.3.
import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { constants, crc32, deflateRawSync } from 'node:zlib';

const ZIP64_VERSION = 45;
const UTF8_NAMES = 0x800;
const DEFLATED = 8;
/** In a field of four bytes, this says that the value is in the Zip64 field. */
const SEE_ZIP64 = 0xffffffff;
/** 1 January 1980. The manifest has the time that counts. */
const DOS_DATE = 0x21;

type Field = readonly [bytes: 2 | 4 | 8, value: number];

interface Entry {
  readonly name: Buffer;
  readonly method: number;
  readonly offset: number;
  crc: number;
  bytes: number;
  packedBytes: number;
}

export class ZipWriter implements Disposable {
  readonly #descriptor: number;
  readonly #directory: Buffer[] = [];
  #size = 0;

  constructor(path: string) {
    this.#descriptor = openSync(path, 'w');
  }

  add(name: string, chunks: Iterable<Buffer>, isDeflated: boolean): void {
    const method = isDeflated ? DEFLATED : 0;
    const entry = {
      name: Buffer.from(name),
      method,
      offset: this.#size,
      crc: 0,
      bytes: 0,
      packedBytes: 0,
    };
    this.#size += localHeaderOf(entry).length;

    for (const chunk of chunks) {
      entry.crc = crc32(chunk, entry.crc);
      entry.bytes += chunk.length;
      // Pieces that each end on a flush make one stream.
      const finishFlush = constants.Z_SYNC_FLUSH;
      entry.packedBytes += this.#append(
        isDeflated ? deflateRawSync(chunk, { level: 1, finishFlush }) : chunk,
      );
    }
    if (isDeflated) entry.packedBytes += this.#append(LAST_BLOCK);

    this.#writeAt(entry.offset, localHeaderOf(entry));
    this.#directory.push(directoryHeaderOf(entry));
  }

  /** The zip is on the disk when this returns. */
  finish(): void {
    const [start, count] = [this.#size, this.#directory.length];
    const bytes = this.#append(Buffer.concat(this.#directory));
    const end = this.#size;

    // prettier-ignore
    this.#append(pack(
      [4, 0x06064b50], [8, 44], [2, ZIP64_VERSION], [2, ZIP64_VERSION], [8, 0], [8, count], [8, count], [8, bytes], [8, start],
      [4, 0x07064b50], [4, 0], [8, end], [4, 1],
      [4, 0x06054b50], [4, 0], [2, 0xffff], [2, 0xffff], [4, SEE_ZIP64], [4, SEE_ZIP64], [2, 0],
    ));
    fsyncSync(this.#descriptor);
  }

  [Symbol.dispose](): void {
    closeSync(this.#descriptor);
  }

  #append(bytes: Buffer): number {
    this.#writeAt(this.#size, bytes);
    this.#size += bytes.length;
    return bytes.length;
  }

  #writeAt(offset: number, bytes: Buffer): void {
    for (let done = 0; done < bytes.length;)
      done += writeSync(this.#descriptor, bytes, done, bytes.length - done, offset + done);
  }
}

const LAST_BLOCK = deflateRawSync(Buffer.alloc(0));

function localHeaderOf(entry: Entry): Buffer {
  const zip64 = pack([2, 1], [2, 16], [8, entry.bytes], [8, entry.packedBytes]);
  return Buffer.concat([pack([4, 0x04034b50], ...sharedFieldsOf(entry, zip64)), entry.name, zip64]);
}

function directoryHeaderOf(entry: Entry): Buffer {
  const zip64 = pack([2, 1], [2, 24], [8, entry.bytes], [8, entry.packedBytes], [8, entry.offset]);
  // No comment, disk number or attributes lie between the shared fields and the offset.
  const fields = pack(
    [4, 0x02014b50],
    [2, ZIP64_VERSION],
    ...sharedFieldsOf(entry, zip64),
    [2, 0],
    [8, 0],
    [4, SEE_ZIP64],
  );
  return Buffer.concat([fields, entry.name, zip64]);
}

function sharedFieldsOf({ name, method, crc }: Entry, zip64: Buffer): Field[] {
  // prettier-ignore
  return [
    [2, ZIP64_VERSION], [2, UTF8_NAMES], [2, method], [2, 0], [2, DOS_DATE], [4, crc],
    [4, SEE_ZIP64], [4, SEE_ZIP64], [2, name.length], [2, zip64.length],
  ];
}

function pack(...fields: readonly Field[]): Buffer {
  const packed = Buffer.alloc(fields.reduce((sum, [bytes]) => sum + bytes, 0));
  let at = 0;
  for (const [bytes, value] of fields) {
    packed.writeUIntLE(value, at, Math.min(bytes, 6));
    at += bytes;
  }
  return packed;
}
