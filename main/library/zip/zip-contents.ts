import { createHash } from 'node:crypto';
import iconv from 'iconv-lite';
import { getFileNameLowLevel, type Entry, type ZipFile } from 'yauzl';
import { isChartFile } from '../../charts/load-chart.ts';
import { encodingOf } from '../../storage/text-file.ts';
import { checkExpansion } from './expansion.ts';

const ZIP_LIMITS = { entries: 500_000, unpackedBytes: 64 * 2 ** 30 } as const;

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const UNIX_TYPE_MASK = 0o170000;
const UNIX_LINK = 0o120000;

/** A leading slash, or a Windows drive. */
const ABSOLUTE = /^(\/|[a-z]:\/)/i;

export interface ZippedFile {
  readonly entry: Entry;
  /** Its folders and its name, none of which leads out of where it is unpacked. */
  readonly names: readonly string[];
}

export interface ZipContents {
  /** The one folder that holds everything, if there is one. The files' names leave it out. */
  readonly topFolder: string | null;
  readonly files: readonly ZippedFile[];
  readonly unpackedBytes: number;
  /** The same for zips of the same files. */
  readonly fingerprint: string;
}

/** Throws unless the zip has charts, and is safe to unpack. */
export async function readContents(zip: ZipFile): Promise<ZipContents> {
  if (zip.entryCount > ZIP_LIMITS.entries) {
    throw new Error(`the zip has more than ${ZIP_LIMITS.entries} entries`);
  }
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);

  const encoding = encodingOf(unmarkedNamesOf(entries));
  const files = entries.flatMap((entry) => fileOf(entry, encoding) ?? []);
  if (!files.some(({ names }) => isChartFile(names.at(-1) ?? ''))) {
    throw new Error('the zip holds no charts');
  }

  const unpackedBytes = files.reduce((sum, { entry }) => sum + entry.uncompressedSize, 0);
  checkSize(unpackedBytes, zip.fileSize);

  const fingerprint = createHash('sha256');
  for (const { names, entry } of files) {
    fingerprint.update(JSON.stringify([names, entry.uncompressedSize, entry.crc32]));
  }
  return { ...withoutTopFolder(files), unpackedBytes, fingerprint: fingerprint.digest('hex') };
}

/** All together, as one is too short to tell by. A folder counts once, or it would outweigh the rest. */
function unmarkedNamesOf(entries: readonly Entry[]): Buffer {
  const names = entries
    .filter((entry) => !isMarkedUnicode(entry))
    .flatMap(({ fileNameRaw }) => fileNameRaw.toString('latin1').split('/'));
  return Buffer.from([...new Set(names)].join('\n'), 'latin1');
}

function isMarkedUnicode({ generalPurposeBitFlag, extraFields }: Entry): boolean {
  const isFlagged = (generalPurposeBitFlag & UTF8_FLAG) !== 0;
  return isFlagged || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
}

function fileOf(entry: Entry, encoding: string): ZippedFile | null {
  const { generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
  const decoded = isMarkedUnicode(entry)
    ? getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, true)
    : iconv.decode(fileNameRaw, encoding);
  // Only now: in Shift_JIS, the byte of a backslash is also the second half of many characters.
  const path = decoded.replaceAll('\\', '/');
  const names = path.split('/').filter((name) => name !== '' && name !== '.');

  if (ABSOLUTE.test(path) || names.includes('..') || path.includes('\0')) {
    throw new Error(`the zip has a file that would land outside its folder: ${path}`);
  }
  const isLink = ((entry.externalFileAttributes >>> 16) & UNIX_TYPE_MASK) === UNIX_LINK;
  const isFolder = path.endsWith('/') || names.length === 0;
  const isHidden = names.some((name) => name === '__MACOSX' || name === '.DS_Store');
  if (isLink || isFolder || isHidden) return null;

  if (entry.isEncrypted()) throw new Error('the zip needs a password: unpack it yourself');
  return { entry, names };
}

function checkSize(unpackedBytes: number, zipBytes: number): void {
  if (unpackedBytes > ZIP_LIMITS.unpackedBytes) {
    throw new Error(`the zip unpacks to more than ${ZIP_LIMITS.unpackedBytes / 2 ** 30} GiB`);
  }
  checkExpansion(unpackedBytes, zipBytes);
}

function withoutTopFolder(files: readonly ZippedFile[]): Pick<ZipContents, 'topFolder' | 'files'> {
  const topFolder = files[0]?.names[0] ?? null;
  if (!files.every(({ names }) => names.length > 1 && names[0] === topFolder)) {
    return { topFolder: null, files };
  }
  return { topFolder, files: files.map(({ entry, names }) => ({ entry, names: names.slice(1) })) };
}
