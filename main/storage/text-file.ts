import { readFile, stat } from 'node:fs/promises';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { messageOf } from '../../app/errors.ts';

const CAUSES = new Map([
  ['ENOENT', 'the file does not exist'],
  ['ENOTDIR', 'the file does not exist'],
  ['EACCES', 'no permission to read the file'],
  ['EPERM', 'no permission to read the file'],
]);

export function errorCodeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** An error whose message is `PATH: cause`. */
export function fileError(path: string, error: unknown): Error {
  const cause = CAUSES.get(errorCodeOf(error) ?? '') ?? messageOf(error);
  return new Error(`${path}: ${cause}`, { cause: error });
}

/** Reads a regular file that is neither empty nor over the limit. */
export async function readBytes(path: string, limitBytes: number): Promise<Buffer> {
  const file = await stat(path);

  if (file.isDirectory()) throw new Error('this is a folder, not a file');
  if (!file.isFile()) throw new Error('this is not a regular file');
  if (file.size === 0) throw new Error('the file is empty');
  if (file.size > limitBytes) {
    throw new Error(`the file is too large: the limit is ${limitBytes / 2 ** 20} MiB`);
  }
  return readFile(path);
}

export function decodeText(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp932', 'cp949'],
    noMatchEncoding: 'cp932',
    emptyInputEncoding: 'cp932',
  });
  return iconv.decode(bytes, encoding ?? 'cp932');
}
