// Downloads a file, and goes on from where a break or an earlier run left it.
import { appendFile, open, readFile, rm, stat, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import { errorCodeOf } from '../../storage/text-file.ts';
import { checkStatus, WebRefusal, type WebAddress, type WebClient } from './web-client.ts';

export const DOWNLOAD_LIMITS = {
  bytes: 4 * 2 ** 30,
  /** With no byte for so long, the connection counts as broken. */
  silenceMs: 30_000,
  /** For one file, pauses aside. */
  totalMs: 2 * 3_600_000,
  /** In a row, with nothing gained. */
  tries: 3,
  retryDelayMs: 1000,
};

export interface Downloading {
  readonly web: WebClient;
  readonly limits: typeof DOWNLOAD_LIMITS;
  /** Resolves at once, unless downloads are paused. */
  readonly unpaused: () => Promise<void>;
  /** Throws if the disk lacks room for so much more. */
  readonly checkRoom: (bytes: number) => Promise<void>;
  readonly onProgress: (bytes: number, totalBytes: number | null) => void;
}

/** Gives the address that it came from in the end. After a failure, `path` holds what can be resumed. */
export async function downloadFile(
  address: WebAddress,
  path: string,
  downloading: Downloading,
): Promise<WebAddress> {
  const { tries, retryDelayMs } = downloading.limits;
  const time = { leftMs: downloading.limits.totalMs };
  let mostBytes = await sizeOf(path);

  for (let failures = 1; ; failures++) {
    try {
      const from = await downloadRest(address, path, downloading, time);
      await rm(versionPathOf(path), { force: true });
      return from;
    } catch (error) {
      if (error instanceof WebRefusal) await discardDownload(path);
      const bytes = await sizeOf(path);
      if (bytes > mostBytes) [mostBytes, failures] = [bytes, 0];
      if (error instanceof WebRefusal || failures >= tries || time.leftMs <= 0) throw error;
      await sleep(retryDelayMs * failures);
    }
  }
}

export async function discardDownload(path: string): Promise<void> {
  for (const file of [path, versionPathOf(path)]) await rm(file, { force: true });
}

async function downloadRest(
  address: WebAddress,
  path: string,
  downloading: Downloading,
  time: { leftMs: number },
): Promise<WebAddress> {
  const { web, limits, unpaused, onProgress } = downloading;
  const stop = new AbortController();

  /** Only the time spent waiting for the server counts. */
  async function fromServer<Value>(ask: () => Promise<Value>): Promise<Value> {
    await unpaused();
    const startMs = performance.now();
    const cause =
      time.leftMs < limits.silenceMs ? t`it takes too long` : t`the server has stopped sending`;
    const timer = setTimeout(
      () => stop.abort(new UiError(cause)),
      Math.min(limits.silenceMs, time.leftMs),
    );
    try {
      return await ask();
    } catch (error) {
      stop.signal.throwIfAborted();
      throw errorCodeOf(error) === 'ECONNRESET'
        ? new UiError(t`the connection broke`, { cause: error })
        : error;
    } finally {
      clearTimeout(timer);
      time.leftMs -= performance.now() - startMs;
    }
  }

  try {
    const held = await sizeOf(path);
    const version = await readFile(versionPathOf(path), 'latin1').catch(() => null);
    const headers =
      held > 0 && version !== null
        ? { Range: `bytes=${held}-`, ...(version && { 'If-Range': version }) }
        : {};
    const response = await fromServer(() => web.get(address, stop.signal, headers));
    const { body, ...from } = response;

    const start = Number(/^bytes (\d+)-/.exec(body.headers['content-range'] ?? '')?.[1] ?? 0);
    if (body.statusCode === 416 || (start !== 0 && start !== held)) {
      await discardDownload(path);
      throw new UiError(t`the server cannot go on from where it stopped`);
    }
    checkStatus(response);

    const total = body.headers['content-length']
      ? start + Number(body.headers['content-length'])
      : null;
    checkSize(total ?? 0, limits.bytes);
    await downloading.checkRoom((total ?? start) - start);
    await using file = await open(path, start === 0 ? 'w' : 'a');
    await writeFile(versionPathOf(path), versionOf(body), 'latin1');

    const chunks = (body as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
    for (let bytes = start; ;) {
      const next = await fromServer(() => chunks.next()).catch(async (error: unknown) => {
        // What came just before the break is still in the stream's buffer.
        await appendFile(file, (body.read() as Buffer | null) ?? '');
        throw error;
      });
      if (next.done) return from;
      checkSize((bytes += next.value.length), limits.bytes);
      if (total === null) await downloading.checkRoom(next.value.length);
      await appendFile(file, next.value);
      onProgress(bytes, total);
    }
  } finally {
    stop.abort();
  }
}

/** What tells the server that the file is still the one that we have a part of. A weak tag cannot. */
function versionOf({ headers }: IncomingMessage): string {
  return (headers.etag?.startsWith('"') ? headers.etag : headers['last-modified']) ?? '';
}

function checkSize(bytes: number, limitBytes: number): void {
  if (bytes > limitBytes)
    throw new WebRefusal(t`the file is too large: the limit is ${limitBytes / 2 ** 30} GiB`);
}

function versionPathOf(path: string): string {
  return `${path}.version`;
}

async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => null))?.size ?? 0;
}
