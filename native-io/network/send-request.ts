import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectSecurely } from 'node:tls';
import { textOf, UiError } from '../../app/errors.ts';
import { fingerprintIn, fingerprintOf } from '../../app/net/scores/token.ts';
import { t } from '../../app/ui-text.ts';
import type { HttpOutcome, HttpRequest } from './network-messages.ts';

/** The bests of a player who has played 100,000 charts. */
const LARGEST_ANSWER_BYTES = 32 * 2 ** 20;
/** For each address of a host but the last. Node's own 250 ms is too short for a far server. */
const ADDRESS_ATTEMPT_MS = 1000;

/** It never rejects, and follows no redirect: a PIN goes to the address that the operator gave. */
export async function sendRequest(request: HttpRequest): Promise<HttpOutcome> {
  const { token, method, body, timeoutMs } = request;
  const signal = AbortSignal.timeout(timeoutMs);
  let socket: Socket | undefined;
  try {
    const url = new URL(request.url);
    socket = await connectTo(url, fingerprintIn(token ?? ''), signal);
    const type = typeof body === 'string' ? 'application/json' : 'application/octet-stream';
    const headers = {
      host: url.host,
      ...(token !== null && { authorization: `Bearer ${token}` }),
      'user-agent': 'Vblank',
      'content-type': type,
      // A server that is to close would cut off its own refusal of a body that is still arriving.
      connection: 'keep-alive',
    };
    const path = url.pathname + url.search;
    const sending = httpRequest({ method, path, headers, createConnection: () => socket });
    // Once there is a response, that is what fails.
    sending.on('error', () => undefined).end(body);
    const [response] = (await once(sending, 'response')) as [IncomingMessage];
    return { status: response.statusCode ?? 0, text: await bodyOf(response) };
  } catch (error) {
    if (signal.aborted) return { failure: t`it does not answer in time` };
    // A host with two addresses fails with a list that has no message.
    return { failure: textOf(error instanceof AggregateError ? error.errors[0] : error) };
  } finally {
    socket?.destroy();
  }
}

/**
 * A token with a fingerprint takes TLS whatever the address says. Nothing is sent until the other end has
 * shown that certificate or, as a proxy does, one that an authority has signed for its name.
 */
async function connectTo(url: URL, fingerprint: string, signal: AbortSignal): Promise<Socket> {
  const isHttps = url.protocol === 'https:';
  const host = url.hostname.replaceAll(/[[\]]/g, '');
  const address = {
    host,
    port: Number(url.port || (isHttps ? 443 : 80)),
    signal,
    autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS,
  };
  if (!isHttps && fingerprint === '') return connect(address);

  const servername = isIP(host) ? undefined : host;
  const socket = connectSecurely({ ...address, servername, rejectUnauthorized: false });
  await once(socket, 'secureConnect').catch((error: unknown) => {
    const isPlain = String((error as { code?: string }).code).startsWith('ERR_SSL');
    throw isPlain ? new UiError(t`it does not speak TLS, which this token needs`) : error;
  });
  if (socket.authorized) return socket;
  if (fingerprintOf(socket.getPeerCertificate().fingerprint256) === fingerprint) return socket;

  socket.destroy();
  throw new UiError(
    fingerprint === ''
      ? t`its certificate is not trusted (${String(socket.authorizationError)})`
      : t`its certificate is not the one that the token names. Check the token and the address`,
  );
}

async function bodyOf(response: AsyncIterable<Uint8Array>): Promise<string> {
  const pieces: Uint8Array[] = [];
  let bytes = 0;
  for await (const piece of response) {
    bytes += piece.length;
    if (bytes > LARGEST_ANSWER_BYTES) throw new UiError(t`its answer is too large`);
    pieces.push(piece);
  }
  return Buffer.concat(pieces).toString();
}
