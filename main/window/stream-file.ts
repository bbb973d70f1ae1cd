import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { onDisk } from '../storage/disk-names.ts';

/** The one form of range that a media element asks for. Any other gets the whole file. */
const RANGE = /^bytes=(\d+)-(\d*)$/;

/** Answers a request for a file, or for a range of it, reading no more than is taken. */
export async function streamFile(
  path: string,
  rangeHeader: string | null,
  headers: Record<string, string>,
): Promise<Response> {
  const { size } = await stat(onDisk(path));
  const range = RANGE.exec(rangeHeader ?? '');
  const start = Number(range?.[1] ?? 0);
  const end = Math.min(range?.[2] ? Number(range[2]) : Infinity, size - 1);
  if (start > end) {
    return new Response(null, { status: 416, headers: { 'Content-Range': `bytes */${size}` } });
  }

  return new Response(
    ReadableStream.from<Uint8Array>(createReadStream(onDisk(path), { start, end })),
    {
      status: range ? 206 : 200,
      headers: {
        ...headers,
        'Accept-Ranges': 'bytes',
        'Content-Length': String(end - start + 1),
        ...(range && { 'Content-Range': `bytes ${start}-${end}/${size}` }),
      },
    },
  );
}
