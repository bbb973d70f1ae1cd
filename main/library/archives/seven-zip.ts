// 7-Zip, in WebAssembly, only ever writes to its standard output. Files are made by our own code.
import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import createSevenZip from '7z-wasm';
import { UiError } from '../../../app/errors.ts';
import { readHeadSync } from '../../storage/text-file.ts';
import { checkEntryCount, NEEDS_PASSWORD, NOT_AN_ARCHIVE, type ArchiveEntry } from './entries.ts';
import { entriesOf } from './seven-zip-listing.ts';

export type ArchiveType = 'zip' | '7z' | 'rar' | 'rar5';

const SIGNATURES = new Map<string, ArchiveType>([
  ['7z\xbc\xaf\x27\x1c', '7z'],
  ['Rar!\x1a\x07\x00', 'rar'],
  ['Rar!\x1a\x07\x01', 'rar5'],
]);
const MOST_LISTING_BYTES = 256 * 2 ** 20;

interface Stream {
  stream_ops: object;
}

/** By its content, since downloads are often misnamed. */
export function archiveTypeOf(path: string): ArchiveType {
  const start = readHeadSync(path, 8);
  return (
    [...SIGNATURES].find(([signature]) => start.toString('latin1').startsWith(signature))?.[1] ??
    'zip'
  );
}

export async function listWithSevenZip(path: string, type: ArchiveType): Promise<ArchiveEntry[]> {
  const chunks: Buffer[] = [];
  let listedBytes = 0;
  const problem = await run(path, type, ['l', '-slt', '-ba'], (chunk) => {
    if ((listedBytes += chunk.length) > MOST_LISTING_BYTES) checkEntryCount(Infinity);
    chunks.push(Buffer.from(chunk));
  });
  if (problem !== null)
    throw new UiError(/password|encrypted/i.test(problem) ? NEEDS_PASSWORD : NOT_AN_ARCHIVE);

  const blocks = Buffer.concat(chunks)
    .toString('latin1')
    .split('\n\n')
    .filter((block) => block.startsWith('Path = '));
  checkEntryCount(blocks.length);
  return entriesOf(blocks);
}

/** Hands over the bytes of all entries, end to end. Gives 7-Zip's complaint, if it has one. */
export function streamWithSevenZip(
  path: string,
  type: ArchiveType,
  onBytes: (chunk: Uint8Array) => void,
): Promise<string | null> {
  return run(path, type, ['x', '-so'], onBytes);
}

async function run(
  path: string,
  type: ArchiveType,
  command: string[],
  onOutput: (chunk: Uint8Array) => void,
): Promise<string | null> {
  const complaints: string[] = [];
  const { exitCode } = process;
  const sevenZip = await createSevenZip({
    stdin: () => null as never,
    printErr: (line) => complaints.push(line),
  });
  const { FS } = sevenZip;
  const real = realpathSync(path);
  FS.mkdir('/in');
  FS.mount(sevenZip.NODEFS, { root: dirname(real) }, '/in');
  FS.symlink(`/in/${basename(real)}`, '/archive');

  // Its own standard output takes one byte at a time.
  const output = (FS as unknown as { getStream(descriptor: number): Stream }).getStream(1);
  output.stream_ops = {
    write(_: Stream, memory: Int8Array, offset: number, length: number): number {
      onOutput(new Uint8Array(memory.buffer, memory.byteOffset + offset, length));
      return length;
    },
  };

  // Its types leave out the exit code.
  const { callMain } = sevenZip as unknown as { callMain: (args: string[]) => number };
  try {
    // With a password given, it never asks for one.
    const status = callMain([...command, `-t${type}`, '-p-', '-bsp0', '/archive']);
    return status === 0 ? null : complaints.filter(Boolean).join(' ');
  } catch (error) {
    // It throws a bare number where its C++ would have thrown.
    if (error instanceof Error) throw error;
    return complaints.join(' ') || 'encrypted or damaged';
  } finally {
    process.exitCode = exitCode;
  }
}
