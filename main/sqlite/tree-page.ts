// One page of a table or an index, as far as it can be read.
import { isUtf8 } from 'node:buffer';
import { FILE_HEADER_BYTES, type PageFile } from './page-file.ts';

const INDEX_BRANCH = 2;
const TABLE_BRANCH = 5;
const INDEX_LEAF = 10;
const TABLE_LEAF = 13;
/** By a value's type number. */
const INTEGER_BYTES = [0, 1, 2, 3, 4, 6, 8];

export type Value = null | number | string | Buffer;

export interface StoredRow {
  /** Null in an index, and in a table WITHOUT ROWID. */
  readonly rowid: number | null;
  readonly values: readonly Value[];
}

export interface TreePage {
  readonly rows: readonly StoredRow[];
  readonly children: readonly number[];
  /** False if any cell is unreadable. Its neighbours may then be wrong at their edges. */
  readonly isWhole: boolean;
}

export function readTreePage(file: PageFile, number: number): TreePage {
  const page = file.page(number);
  const start = number === 1 ? FILE_HEADER_BYTES : 0;
  const type = page[start] ?? 0;
  const isBranch = type === INDEX_BRANCH || type === TABLE_BRANCH;
  if (!isBranch && type !== INDEX_LEAF && type !== TABLE_LEAF)
    return { rows: [], children: [], isWhole: false };

  const rows: StoredRow[] = [];
  const children = isBranch ? [page.readUInt32BE(start + 8)] : [];
  const pointersAt = start + (isBranch ? 12 : 8);
  const cellCount = page.readUInt16BE(start + 3);
  const cellsAt = pointersAt + 2 * cellCount;
  let isWhole = cellsAt <= page.length;

  for (let pointer = pointersAt; pointer < Math.min(cellsAt, page.length); pointer += 2) {
    try {
      const at = page.readUInt16BE(pointer);
      if (at < cellsAt) throw new RangeError('The cell lies in the header');
      if (isBranch) children.push(page.readUInt32BE(at));
      if (type !== TABLE_BRANCH)
        rows.push(readCell(file, new Cursor(page, isBranch ? at + 4 : at), type === TABLE_LEAF));
    } catch {
      isWhole = false;
    }
  }
  return { rows, children, isWhole };
}

class Cursor {
  readonly #bytes: Buffer;
  at: number;

  constructor(bytes: Buffer, at = 0) {
    this.#bytes = bytes;
    this.at = at;
  }

  varint(): number {
    for (let value = 0; ;) {
      const byte = this.#bytes.readUInt8(this.at++);
      value = value * 128 + (byte & 127);
      if (byte < 128) return value;
    }
  }

  take(count: number): Buffer {
    if (this.at + count > this.#bytes.length) throw new RangeError('It runs past the end');
    return this.#bytes.subarray(this.at, (this.at += count));
  }
}

function readCell(file: PageFile, cell: Cursor, hasRowid: boolean): StoredRow {
  const size = cell.varint();
  const rowid = hasRowid ? cell.varint() : null;
  const parts = [cell.take(bytesOnPage(size, file.pageBytes, hasRowid))];

  const seen = new Set<number>();
  for (let left = size - (parts[0]?.length ?? 0), from = cell; left > 0;) {
    const next = from.take(4).readUInt32BE();
    if (seen.has(next)) throw new RangeError('Its overflow leads round in a circle');
    seen.add(next);
    from = new Cursor(file.page(next));
    parts.push(file.page(next).subarray(4, 4 + left));
    left -= file.pageBytes - 4;
  }
  return { rowid, values: readRecord(Buffer.concat(parts)) };
}

/** How much of a row is on its own page. The rest is on a chain of others. */
function bytesOnPage(size: number, pageBytes: number, hasRowid: boolean): number {
  const shareOf = (parts: number): number => Math.floor(((pageBytes - 12) * parts) / 255) - 23;
  const [least, most] = [shareOf(32), hasRowid ? pageBytes - 35 : shareOf(64)];
  if (size <= most) return size;
  const filling = least + ((size - least) % (pageBytes - 4));
  return filling <= most ? filling : least;
}

function readRecord(record: Buffer): Value[] {
  const header = new Cursor(record);
  const bodyAt = header.varint();
  const body = new Cursor(record, bodyAt);
  const values: Value[] = [];

  while (header.at < bodyAt) values.push(readValue(header.varint(), body));
  if (body.at !== record.length) throw new RangeError('Its values do not add up to its size');
  return values;
}

function readValue(type: number, body: Cursor): Value {
  if (type === 0) return null;
  if (type === 6) return Number(body.take(8).readBigInt64BE());
  if (type === 7) return body.take(8).readDoubleBE();
  if (type === 8 || type === 9) return type - 8;
  const integerBytes = INTEGER_BYTES[type];
  if (integerBytes) return body.take(integerBytes).readIntBE(0, integerBytes);
  if (type < 12) throw new RangeError('No value has this type');

  const bytes = body.take((type - 12) >> 1);
  if (type % 2 === 0) return bytes;
  if (!isUtf8(bytes) || bytes.includes(0)) throw new RangeError('This is not text');
  return bytes.toString();
}
