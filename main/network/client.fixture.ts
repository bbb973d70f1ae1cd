import { ScoreClient } from './score-client.ts';

/** A cabinet's way to a test service, over a line that can be cut. */
export function clientOf(service) {
  const line = { isUp: true, losesAnswers: null, serverUrl: 'http://server' };
  const client = new ScoreClient({
    settings: () => ({ serverUrl: line.serverUrl, serverToken: service.token }),
    async request(request) {
      if (!line.isUp) return { failure: 'no route' };
      const outcome = await service.request(request);
      return line.losesAnswers?.(request.url) ? { failure: 'cut off' } : outcome;
    },
  });
  return { client, line };
}

/** As the database thread offers it. */
export function remote(service) {
  return new Proxy(service, {
    get:
      (_, name) =>
      async (...args) =>
        service[name](...args),
  });
}
