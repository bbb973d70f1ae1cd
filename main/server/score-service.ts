import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type Context } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { Refusal, REFUSALS } from '../../app/net/scores/api.ts';
import { cabinetRoutes, type CabinetRoutePorts } from './cabinet-routes.ts';
import { identify, type Caller, type REQUESTS_A_SECOND } from './guards.ts';
import { publicRoutes, type PublicRoutePorts } from './public-routes.ts';

const OWN_FILES_ONLY = secureHeaders({
  contentSecurityPolicy: { defaultSrc: ["'self'"], baseUri: ["'none'"], formAction: ["'none'"] },
  // Whether a host has TLS for good is for its proxy to say.
  strictTransportSecurity: false,
  // Browsers refuse these two over plain HTTP.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export interface ServicePorts extends CabinetRoutePorts, PublicRoutePorts {
  readonly pageFolder: string;
  readonly rates: typeof REQUESTS_A_SECOND;
  readonly onFailure: (error: Error) => void;
}

/** All that a score server answers, apart from any socket. */
export function scoreService(ports: ServicePorts): Hono<Caller> {
  const service = new Hono<Caller>();
  service
    .use(OWN_FILES_ONLY, identify(ports.store, ports.rates))
    .route('/v1', cabinetRoutes(ports))
    .route('/v1', publicRoutes(ports))
    .get('*', serveStatic({ root: ports.pageFolder }))
    .notFound((context) => refuse(context, new Refusal('not-found', 'There is no such route.')))
    .onError((error, context) => {
      if (error instanceof Refusal) return refuse(context, error);
      ports.onFailure(error);
      return refuse(
        context,
        new Refusal('failure', 'The score server has a fault: see its output.'),
      );
    });
  return service;
}

function refuse(context: Context, { code, message, details }: Refusal): Response {
  // A cabinet keeps what is refused as a failure, and goes on to the next. A released one would stop
  // its whole queue at a code that it does not know.
  const error = code === 'not-allowed' ? 'failure' : code;
  return context.json({ error, message, ...details }, REFUSALS[code]);
}
