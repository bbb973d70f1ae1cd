import { createHash } from 'node:crypto';
import iconv from 'iconv-lite';
import { UiError } from '../../../app/errors.ts';
import { SKIN_ENTRY } from '../../../app/skin/choice.ts';
import { t } from '../../../app/ui-text.ts';
import { isChartFile } from '../../charts/load-chart.ts';
import { isHiddenName } from '../../storage/disk-names.ts';
import { encodingOf } from '../../storage/text-file.ts';
import { NEEDS_PASSWORD, type ArchiveEntry } from './entries.ts';
import { checkExpansion } from './expansion.ts';

const MOST_UNPACKED_BYTES = 64 * 2 ** 30;

/** A leading slash, or a Windows drive. */
const ABSOLUTE = /^(\/|[a-z]:\/)/i;

export interface PackedFile {
  readonly entry: ArchiveEntry;
  /** Its folders and its name, none of which leads out of where it is unpacked. */
  readonly names: readonly string[];
}

export interface ArchiveContents {
  /** The one folder that holds everything, if there is one. The files' names leave it out. */
  readonly topFolder: string | null;
  readonly files: readonly PackedFile[];
  readonly unpackedBytes: number;
  /** The same for archives of the same files. */
  readonly fingerprint: string;
}

export type Holding = 'charts' | 'skin';

export const HOLDS_NO_SKIN = t`the archive holds no skin`;

/** Throws unless the archive holds what is wanted, and is safe to unpack. */
export function contentsOf(
  entries: readonly ArchiveEntry[],
  archiveBytes: number,
  holding: Holding = 'charts',
): ArchiveContents {
  const encoding = encodingOf(unmarkedNamesOf(entries));
  const files = entries.flatMap((entry) => fileOf(entry, encoding) ?? []);
  const unpacked = withoutTopFolder(files);
  const has = (isWanted: (name: string) => boolean): boolean =>
    unpacked.files.some(({ names }) => isWanted(names.at(-1) ?? '') && !names.some(isHiddenName));
  const isSkin = !has(isChartFile) && has((name) => SKIN_ENTRY.test(name));
  if (holding === 'skin' ? !isSkin : !has(isChartFile))
    throw new UiError(holding === 'skin' ? HOLDS_NO_SKIN : t`the archive holds no charts`);

  const unpackedBytes = entries.reduce((sum, { bytes }) => sum + bytes, 0);
  if (!(unpackedBytes <= MOST_UNPACKED_BYTES)) {
    throw new UiError(t`the archive unpacks to more than ${MOST_UNPACKED_BYTES / 2 ** 30} GiB`);
  }
  checkExpansion(unpackedBytes, archiveBytes);

  const fingerprint = createHash('sha256');
  for (const { names, entry } of files)
    fingerprint.update(JSON.stringify([names, entry.bytes, entry.crc]));
  return { ...unpacked, unpackedBytes, fingerprint: fingerprint.digest('hex') };
}

/** All together, as one is too short to tell by. A folder counts once, or it would outweigh the rest. */
function unmarkedNamesOf(entries: readonly ArchiveEntry[]): Buffer {
  const names = entries.flatMap(({ name }) =>
    typeof name === 'string' ? [] : name.toString('latin1').split('/'),
  );
  return Buffer.from([...new Set(names)].join('\n'), 'latin1');
}

function fileOf(entry: ArchiveEntry, encoding: string): PackedFile | null {
  // Only now: in Shift_JIS, the byte of a backslash is also the second half of many characters.
  const path = decodedName(entry.name, encoding).replaceAll('\\', '/');
  const names = path.split('/').filter((name) => name !== '' && name !== '.');

  if (ABSOLUTE.test(path) || names.includes('..') || path.includes('\0')) {
    throw new UiError(t`the archive has a file that would land outside its folder: ${path}`);
  }
  const isFolder = path.endsWith('/') || names.length === 0;
  const isHidden = names.some((name) => name === '__MACOSX' || name === '.DS_Store');
  if (!entry.isFile || isFolder || isHidden) return null;

  if (entry.isEncrypted) throw new UiError(NEEDS_PASSWORD);
  return { entry, names };
}

/** A step that is not text in that encoding keeps its bytes, one to a character, as it does in a chart. */
function decodedName(name: string | Buffer, encoding: string): string {
  if (typeof name === 'string') return name;
  const steps = name
    .toString('latin1')
    .split('/')
    .map((raw) => {
      const text = iconv.decode(Buffer.from(raw, 'latin1'), encoding);
      return text.includes('\ufffd') ? raw : text;
    });
  return steps.join('/');
}

function withoutTopFolder(
  files: readonly PackedFile[],
): Pick<ArchiveContents, 'topFolder' | 'files'> {
  const topFolder = files[0]?.names[0] ?? null;
  if (!files.every(({ names }) => names.length > 1 && names[0] === topFolder)) {
    return { topFolder: null, files };
  }
  return { topFolder, files: files.map(({ entry, names }) => ({ entry, names: names.slice(1) })) };
}
