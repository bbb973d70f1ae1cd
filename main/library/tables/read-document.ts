import { fileURLToPath } from 'node:url';
import { messageOf } from '../../../app/errors.ts';
import { decodeText, readText } from '../../storage/text-file.ts';

const LARGEST_DOCUMENT_MIB = 32;
const LARGEST_DOCUMENT_BYTES = LARGEST_DOCUMENT_MIB * 2 ** 20;

export interface TextDocument {
  readonly text: string;
  /** After any redirects: what its links are relative to. */
  readonly url: URL;
}

export function isWebUrl(url: URL): boolean {
  return url.protocol === 'http:' || url.protocol === 'https:';
}

export async function readDocument(url: URL, signal: AbortSignal): Promise<TextDocument> {
  if (isWebUrl(url)) return download(url, signal);
  return { text: await readText(fileURLToPath(url), LARGEST_DOCUMENT_BYTES), url };
}

async function download(url: URL, signal: AbortSignal): Promise<TextDocument> {
  // fetch follows no redirect that leaves the web.
  const response = await fetch(url, { signal }).catch((error: unknown) => {
    signal.throwIfAborted();
    const reason = messageOf((error as Error).cause ?? error) || 'no connection';
    throw new Error(`the server cannot be reached (${reason})`, { cause: error });
  });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status} ${response.statusText}`.trimEnd());
  }

  const chunks: Uint8Array[] = [];
  let byteCount = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    byteCount += chunk.length;
    if (byteCount > LARGEST_DOCUMENT_BYTES) {
      throw new Error(`the file is too large: the limit is ${LARGEST_DOCUMENT_MIB} MiB`);
    }
    chunks.push(chunk);
  }
  return { text: decodeText(Buffer.concat(chunks)), url: new URL(response.url) };
}
