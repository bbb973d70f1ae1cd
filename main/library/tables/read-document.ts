import { fileURLToPath } from 'node:url';
import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import { decodeText, readText } from '../../storage/text-file.ts';
import { checkStatus, isWebUrl, type WebAddress, type WebClient } from '../web/web-client.ts';

const LARGEST_DOCUMENT_MIB = 32;
const LARGEST_DOCUMENT_BYTES = LARGEST_DOCUMENT_MIB * 2 ** 20;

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

  const response = await web.get(address, signal);
  checkStatus(response);
  const { body, ...from } = response;

  const chunks: Uint8Array[] = [];
  let byteCount = 0;
  for await (const chunk of body as AsyncIterable<Uint8Array>) {
    byteCount += chunk.length;
    if (byteCount > LARGEST_DOCUMENT_BYTES) {
      throw new UiError(t`the file is too large: the limit is ${LARGEST_DOCUMENT_MIB} MiB`);
    }
    chunks.push(chunk);
  }
  return { text: decodeText(Buffer.concat(chunks)), ...from };
}
