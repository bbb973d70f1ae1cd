import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

async function listenOnce(wanted: number) {
  const server = createServer().listen(wanted, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The one after it is free too. */
export async function freePort(): Promise<number> {
  const port = await listenOnce(0);
  return listenOnce(port + 1).then(() => port, freePort);
}
