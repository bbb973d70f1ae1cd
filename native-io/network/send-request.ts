import { messageOf } from '../../app/errors.ts';
import type { HttpOutcome, HttpRequest } from './network-messages.ts';

/** The bests of a player who has played 100,000 charts. */
const LARGEST_ANSWER_BYTES = 32 * 2 ** 20;

/** It never rejects. */
export async function sendRequest(request: HttpRequest): Promise<HttpOutcome> {
  const { url, token, method, body, timeoutMs } = request;
  try {
    const type = typeof body === 'string' ? 'application/json' : 'application/octet-stream';
    const response = await fetch(url, {
      method,
      body,
      headers: { authorization: `Bearer ${token}`, 'content-type': type },
      // A PIN goes to the address that the operator gave, and nowhere else.
      redirect: 'error',
      signal: AbortSignal.timeout(timeoutMs),
    });

    const pieces: Uint8Array[] = [];
    let bytes = 0;
    for await (const piece of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      bytes += piece.length;
      if (bytes > LARGEST_ANSWER_BYTES) throw new Error('its answer is too large');
      pieces.push(piece);
    }
    return { status: response.status, text: Buffer.concat(pieces).toString() };
  } catch (error) {
    return { failure: messageOf(rootOf(error)) };
  }
}

/** `fetch` wraps the cause, and a host with two addresses fails with a list that has no message. */
function rootOf(error: unknown): unknown {
  const cause = (error as Error).cause ?? error;
  return cause instanceof AggregateError ? cause.errors[0] : cause;
}
