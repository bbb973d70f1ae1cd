import type { IncomingMessage } from 'node:http';
import { pipeline, type Transform } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import { decodeText, readText } from '../../storage/text-file.ts';
import { checkStatus, isWebUrl, type WebAddress, type WebClient } from '../web/web-client.ts';

const LARGEST_DOCUMENT_MIB = 32;
const LARGEST_DOCUMENT_BYTES = LARGEST_DOCUMENT_MIB * 2 ** 20;

/** A host that keeps a file compressed sends it so, asked or not. */
const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

/** Its address is what its links are relative to. */
export interface TextDocument extends WebAddress {
  readonly text: string;
}

export async function readDocument(
  address: WebAddress,
  web: WebClient,
  signal: AbortSignal,
): Promise<TextDocument> {
  if (!isWebUrl(address.url))
    return { ...address, text: await readText(fileURLToPath(address.url), LARGEST_DOCUMENT_BYTES) };

  const response = await web.get(address, signal, { 'Accept-Encoding': 'gzip' });
  checkStatus(response);
  const { body, ...from } = response;

  const chunks: Uint8Array[] = [];
  let byteCount = 0;
  for await (const chunk of decoded(body)) {
    byteCount += chunk.length;
    if (byteCount > LARGEST_DOCUMENT_BYTES) {
      throw new UiError(t`the file is too large: the limit is ${LARGEST_DOCUMENT_MIB} MiB`);
    }
    chunks.push(chunk);
  }
  return { text: decodeText(Buffer.concat(chunks)), ...from };
}

function decoded(body: IncomingMessage): AsyncIterable<Uint8Array> {
  const decoder = DECODERS.get(body.headers['content-encoding']?.toLowerCase() ?? '');
  // A failure of either stream reaches whoever reads the last.
  return decoder ? pipeline(body, decoder(), () => undefined) : body;
}
