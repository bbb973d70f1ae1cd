import { closeSync, openSync, readFileSync, readSync, statSync, type Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { textOf, UiError } from '../../app/errors.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { onDisk } from './disk-names.ts';

/** For settings, mappings and the like. */
export const SMALL_FILE_BYTES = 2 ** 20;

const LONG_ASCII = /([\t-~]{4})[\t-~]{16,}/g;

const CAUSES = new Map([
  ['ENOENT', t`the file does not exist`],
  ['ENOTDIR', t`the file does not exist`],
  ['EACCES', t`no permission to read the file`],
  ['EPERM', t`no permission to read the file`],
]);

export function errorCodeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function causeOfReading(error: unknown): UiText {
  return CAUSES.get(errorCodeOf(error) ?? '') ?? textOf(error);
}

/** An error whose message is `PATH: cause`. */
export function fileError(path: string, error: unknown): Error {
  return new UiError(t`${path}: ${causeOfReading(error)}`, { cause: error });
}

/** Reads a regular file that is neither empty nor over the limit. */
export async function readBytes(path: string, limitBytes: number): Promise<Buffer> {
  checkReadable(await stat(onDisk(path)), limitBytes);
  return readFile(onDisk(path));
}

/** For songs. All waits for a disk share four threads, and a drive that hangs would take them. */
export function readBytesSync(path: string, limitBytes: number): Buffer {
  checkReadable(statSync(onDisk(path)), limitBytes);
  return readFileSync(onDisk(path));
}

/** The first bytes of a file, or all of a shorter one. */
export function readHeadSync(path: string, mostBytes: number): Buffer {
  const head = Buffer.alloc(mostBytes);
  const descriptor = openSync(path, 'r');
  try {
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

function checkReadable(file: Stats, limitBytes: number): void {
  if (file.isDirectory()) throw new UiError(t`this is a folder, not a file`);
  if (!file.isFile()) throw new UiError(t`this is not a regular file`);
  if (file.size === 0) throw new UiError(t`the file is empty`);
  if (file.size > limitBytes) {
    throw new UiError(t`the file is too large: the limit is ${limitBytes / 2 ** 20} MiB`);
  }
}

export async function readText(path: string, limitBytes: number): Promise<string> {
  return decodeText(await readBytes(path, limitBytes));
}

export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes));
}

export function encodingOf(bytes: Buffer): string {
  // The detector takes a text that begins with `BMS` for a bitmap. Pairs keep UTF-16 in step.
  const start = /^(\w\w)*/.exec(bytes.toString('latin1', 0, 64))?.[0].length;
  // Plain ASCII says nothing of the encoding, and is nearly all of a chart.
  const sample = bytes.toString('latin1', start).replaceAll(LONG_ASCII, '$1\n');
  const { encoding } = chardet.detect(Buffer.from(sample, 'latin1'), {
    includeEncodings: ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp932', 'cp949'],
    noMatchEncoding: 'cp932',
    emptyInputEncoding: 'cp932',
    // A bmson's title may come after all its notes.
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  return encoding ?? 'cp932';
}
