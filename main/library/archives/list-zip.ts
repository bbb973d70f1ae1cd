// 7-Zip would take the second byte of many a Shift_JIS character for a slash, so yauzl lists zips.
import { getFileNameLowLevel, openPromise, type Entry } from 'yauzl';
import { UiError } from '../../../app/errors.ts';
import { errorCodeOf } from '../../storage/text-file.ts';
import { checkEntryCount, NOT_AN_ARCHIVE, type ArchiveEntry } from './entries.ts';

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const UNIX_TYPE_MASK = 0o170000;
const UNIX_LINK = 0o120000;

export async function listZip(path: string): Promise<ArchiveEntry[]> {
  const zip = await openPromise(path, {
    autoClose: false,
    decodeStrings: false,
    validateEntrySizes: false,
  }).catch((error: unknown) => {
    throw errorCodeOf(error) === undefined ? new UiError(NOT_AN_ARCHIVE, { cause: error }) : error;
  });
  try {
    checkEntryCount(zip.entryCount);
    const entries: ArchiveEntry[] = [];
    for await (const entry of zip.eachEntry()) {
      entries.push({
        name: nameOf(entry),
        bytes: entry.uncompressedSize,
        crc: entry.crc32,
        isFile: ((entry.externalFileAttributes >>> 16) & UNIX_TYPE_MASK) !== UNIX_LINK,
        isEncrypted: entry.isEncrypted(),
      });
    }
    return entries;
  } finally {
    zip.close();
  }
}

function nameOf({
  generalPurposeBitFlag: flags,
  fileNameRaw,
  extraFields,
}: Entry): string | Buffer {
  const isUnicode =
    (flags & UTF8_FLAG) !== 0 || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
  return isUnicode ? getFileNameLowLevel(flags, fileNameRaw, extraFields, true) : fileNameRaw;
}
