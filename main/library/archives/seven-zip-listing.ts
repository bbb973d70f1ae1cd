// Reads what `7z l -slt` prints: for each entry, a block of `Field = value` lines.
import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { UiError } from '../../../app/errors.ts';
import { NOT_AN_ARCHIVE, type ArchiveEntry } from './entries.ts';

/** Windows' attributes come first, as in `RD` for a folder that is read-only, and then Unix's. */
const FOLDER_ATTRIBUTES = /^\w*D/;
const LINK_ATTRIBUTES = /\bl[-r][-w]/;
const SHIFT_JIS_PAIR = /[\x81-\x9f\xe0-\xfc][^]/g;

/** The blocks hold a byte in each character, since an old RAR's names come as they were stored. */
export function entriesOf(blocks: readonly string[]): ArchiveEntry[] {
  const paths = blocks.map((block) => fieldOf(block, 'Path'));
  const blockByPath = new Map(paths.map((path, index) => [path, blocks[index]]));
  // A 7z may have no attributes, and its folders then look like empty files.
  const parents = new Set(paths.map((path) => posix.dirname(path)));

  return blocks.map((block) => {
    const field = (name: string): string => fieldOf(block, name);
    const bytes = Number(field('Size'));
    if (!Number.isSafeInteger(bytes) || bytes < 0) throw new UiError(NOT_AN_ARCHIVE);

    const isFolder =
      field('Folder') === '+' ||
      FOLDER_ATTRIBUTES.test(field('Attributes')) ||
      (bytes === 0 && parents.has(field('Path')));
    // RAR 5 states a size for its links, though no bytes come for them.
    const isBareLink = field('Symbolic Link') !== '' || field('Hard Link') !== '';
    // It also stores equal files once, and only the first has their checksum.
    const crc = fieldOf(blockByPath.get(field('Copy Link')) ?? block, 'CRC');
    return {
      name: nameOf(field('Path')),
      bytes: isBareLink ? 0 : bytes,
      crc: crc ? parseInt(crc, 16) : null,
      isFile: !isFolder && !isBareLink && !LINK_ATTRIBUTES.test(field('Attributes')),
      isEncrypted: field('Encrypted') === '+',
    };
  });
}

function fieldOf(block: string, name: string): string {
  // With the flag `m`, a carriage return within a name would start a field.
  return new RegExp(`(?:^|\n)${name} = ([^\n]*)`).exec(block)?.[1] ?? '';
}

/** 7-Zip has made a slash of each backslash, even of one that is half a Shift_JIS character. */
function nameOf(path: string): string | Buffer {
  const bytes = Buffer.from(path, 'latin1');
  if (isUtf8(bytes)) return bytes.toString();
  const mended = path.replaceAll(SHIFT_JIS_PAIR, (pair) => pair.replace('/', '\\'));
  return Buffer.from(mended, 'latin1');
}
