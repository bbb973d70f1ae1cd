import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { DOWNLOAD_LIMITS } from './download-file.ts';
import { WebClient } from './web-client.ts';

/** A server on loopback. A route is a body, or a function that answers by itself. */
export async function serveRoutes(routes: Record<string, unknown>) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, range: request.headers.range });
    const route = routes[request.url];
    if (typeof route === 'function') route(request, response);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  const { port } = server.address();
  return { requests, port, urlOf: (path: string) => `http://127.0.0.1:${port}${path}` };
}

export function quickDownloading(changes = {}, limits = {}) {
  return {
    web: new WebClient(),
    limits: { ...DOWNLOAD_LIMITS, retryDelayMs: 0, ...limits },
    unpaused: async () => {},
    checkRoom: async () => {},
    onProgress() {},
    ...changes,
  };
}
