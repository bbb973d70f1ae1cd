// Archives with no compression. No free program writes RAR, or a 7z as other systems do.
import { crc32 } from 'node:zlib';

// Every number but these is under 128, and so is one byte in both formats.
function uint32(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

const sized = (bytes: Iterable<number>) => [[...bytes].length, ...bytes];

/** RAR 4. */
export function rarOf(files: [name: string | Buffer, text: string][], statedCrc = crc32) {
  const block = (type: number, flags: number, body: Buffer) => {
    const bytes = Buffer.concat([
      Buffer.of(0, 0, type, flags, flags >> 8, body.length + 7, 0),
      body,
    ]);
    bytes.writeUInt16LE(crc32(bytes.subarray(2)) & 0xffff);
    return bytes;
  };
  const entries = files.flatMap(([name, text]) => {
    const fields = Buffer.alloc(25);
    for (const at of [0, 4]) fields.writeUInt32LE(text.length, at);
    fields.writeUInt32LE(statedCrc(text), 9);
    fields.set([20, 0x30, Buffer.byteLength(name), 0, 0x20], 17);
    return [block(0x74, 0x8200, Buffer.concat([fields, Buffer.from(name)])), Buffer.from(text)];
  });
  return Buffer.concat([
    Buffer.from('Rar!\x1a\x07\0'),
    block(0x73, 0, Buffer.alloc(6)),
    ...entries,
  ]);
}

const LINK_KINDS = { symbolic: 1, hard: 4, copy: 5 };
type Link = { kind: keyof typeof LINK_KINDS; target: string };

/** As in WinRAR's, a link states the size of its text, but has no data and a checksum of 0. */
export function rar5Of(files: [name: string, text: string, link?: Link][]) {
  const block = (...fields: number[]) => {
    const header = Buffer.from(sized(fields));
    return [...uint32(crc32(header)), ...header];
  };
  const entries = files.flatMap(([name, text, link]) => {
    const data = Buffer.from(link ? '' : text);
    const extra = link
      ? sized([5, LINK_KINDS[link.kind], 0, ...sized(Buffer.from(link.target))])
      : [];
    const sizes = link ? [3, extra.length, 0] : [2, data.length];
    const fields = [
      4,
      text.length,
      0x20,
      ...uint32(crc32(data)),
      0,
      0,
      ...sized(Buffer.from(name)),
    ];
    return [...block(2, ...sizes, ...fields, ...extra), ...data];
  });
  const signature = Buffer.from('Rar!\x1a\x07\x01\0');
  return Buffer.from([...signature, ...block(1, 0, 0), ...entries, ...block(5, 0, 0)]);
}

/** A folder, and one file in it. */
export function sevenZipOf(folder: string, attributes: number | null, name: string, text: string) {
  const packed = [6, 0, 1, 9, text.length, 0];
  const copyCoder = [7, 11, 1, 0, 1, 1, 0, 12, text.length, 0];
  const names = Buffer.from(`${folder}\0${folder}/${name}\0`, 'utf16le');
  const header = Buffer.from([
    ...[1, 4, ...packed, ...copyCoder, 0],
    ...[5, 2, 14, ...sized([0x80]), 17, ...sized([0, ...names])],
    ...(attributes === null ? [] : [21, ...sized([1, 0, ...uint32(attributes), ...uint32(0x20)])]),
    ...[0, 0],
  ]);
  const start = Buffer.concat([text.length, 0, header.length, 0, crc32(header)].map(uint32));
  const signature = Buffer.from('7z\xbc\xaf\x27\x1c\0\x04', 'latin1');
  return Buffer.concat([signature, uint32(crc32(start)), start, Buffer.from(text), header]);
}
