import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { messageOf } from '../../app/errors.ts';
import { errorCodeOf } from '../storage/text-file.ts';
import type { Caller } from './guards.ts';

const MOST_CONNECTIONS = 2000;
const PATIENCE = {
  headersTimeout: 10_000,
  requestTimeout: 60_000,
  connectionsCheckingInterval: 2000,
};

const CAUSES = new Map([
  ['EADDRINUSE', 'another program has that port. Give another with --port'],
  ['EADDRNOTAVAIL', 'this machine does not have that address'],
  ['EACCES', 'no permission to use that port'],
]);

export async function listen(
  service: Hono<Caller>,
  host: string,
  port: number,
): Promise<{ server: Server; url: string }> {
  const answer = getRequestListener((request, { incoming }) =>
    service.fetch(request, { address: incoming.socket.remoteAddress ?? '' }),
  );
  const server = createServer(PATIENCE, (request, response) => void answer(request, response));
  server.maxConnections = MOST_CONNECTIONS;

  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    const cause = CAUSES.get(errorCodeOf(error) ?? '') ?? messageOf(error);
    throw new Error(`Cannot listen on ${host}, port ${port}: ${cause}.`);
  });
  const bound = server.address() as AddressInfo;
  return { server, url: `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}` };
}
