import { buffer } from 'node:stream/consumers';
import iconv from 'iconv-lite';
import { ZipFile } from 'yazl';

const CENTRAL_HEADER = Buffer.from('PK\x01\x02', 'latin1');
export const CENTRAL = { flags: 8, crc32: 16, unpackedSize: 24, name: 46 };

export type Zipped = [name: string, contents: string, mode?: number];

/** yazl writes only safe names in flagged UTF-8, so the real ones are written over stand-ins. */
export async function zipOf(
  files: Zipped[],
  encoding = 'cp932',
  patch = (header: Buffer): unknown => header,
) {
  const zip = new ZipFile();
  const names = files.map(([name]) => iconv.encode(name, encoding));
  for (const [index, [, contents, mode]] of files.entries()) {
    zip.addBuffer(Buffer.from(contents), 'x'.repeat(names[index].length), mode ? { mode } : {});
  }
  zip.end();
  const bytes = await buffer(zip.outputStream);

  let at = -1;
  for (const name of names) {
    at = bytes.indexOf(CENTRAL_HEADER, at + 1);
    bytes.writeUInt16LE(0, at + CENTRAL.flags);
    name.copy(bytes, at + CENTRAL.name);
  }
  patch(bytes.subarray(at));
  return bytes;
}
