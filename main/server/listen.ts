import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { messageOf } from '../../app/errors.ts';
import { errorCodeOf } from '../storage/text-file.ts';
import type { Caller } from './guards.ts';
import type { Identity } from './identity.ts';

const MOST_CONNECTIONS = 2000;
const PATIENCE = {
  headersTimeout: 10_000,
  requestTimeout: 60_000,
  connectionsCheckingInterval: 2000,
};

/** The first byte that a TLS client sends. No HTTP request begins with it. */
const TLS_HANDSHAKE = 0x16;

const CAUSES = new Map([
  ['EADDRINUSE', 'another program has that port. Give another with --port'],
  ['EADDRNOTAVAIL', 'this machine does not have that address'],
  ['EACCES', 'no permission to use that port'],
]);

/** One port speaks both TLS, for cabinets, and plain HTTP, for phones and proxies. */
export async function listen(
  service: Hono<Caller>,
  identity: Identity,
  host: string,
  port: number,
): Promise<{ server: Server; url: string }> {
  const answer = getRequestListener((request, { incoming }) =>
    service.fetch(request, { address: incoming.socket.remoteAddress ?? '' }),
  );
  const server = createServer(PATIENCE, (request, response) => void answer(request, response));
  server.maxConnections = MOST_CONNECTIONS;
  alsoSpeakTls(server, identity);

  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    const cause = CAUSES.get(errorCodeOf(error) ?? '') ?? messageOf(error);
    throw new Error(`Cannot listen on ${host}, port ${port}: ${cause}.`);
  });
  const bound = server.address() as AddressInfo;
  return { server, url: `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}` };
}

/** The HTTP server gets each connection once it is known which kind it is, and so keeps its limits. */
function alsoSpeakTls(server: Server, identity: Identity): void {
  const [ownListener] = server.listeners('connection') as ((socket: Socket) => void)[];
  const speakHttp = (socket: Socket): void => ownListener?.call(server, socket);
  const options = { ...identity, handshakeTimeout: PATIENCE.headersTimeout };
  const tls = createTlsServer(options, speakHttp).on('tlsClientError', (_, socket) =>
    socket.destroy(),
  );

  server.removeAllListeners('connection').on('connection', (socket: Socket) => {
    const drop = (): void => void socket.destroy();
    socket.setTimeout(PATIENCE.headersTimeout).on('timeout', drop).on('error', drop);
    socket.once('end', drop).once('data', (first: Buffer) => {
      socket.setTimeout(0).off('timeout', drop).off('end', drop).pause().unshift(first);
      if (first[0] === TLS_HANDSHAKE) tls.emit('connection', socket);
      else speakHttp(socket.resume());
    });
  });
}
