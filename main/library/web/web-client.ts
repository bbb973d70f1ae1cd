// fetch cannot be told which addresses to refuse, so this is on node:http.
import { lookup } from 'node:dns';
import { get as getPlain, type IncomingMessage } from 'node:http';
import { get as getSecure } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import { isLocalAddress } from './local-addresses.ts';

const MOST_REDIRECTS = 10;
/** Node would give up each of a host's addresses after 250 ms, less than a round trip to Japan may take. */
const CONNECT_ATTEMPT_MS = 2000;
const REDIRECTS = [301, 302, 303, 307, 308];
/** Request Timeout and Too Many Requests. */
const PASSING_REFUSALS = [408, 429];
const POINTS_HOME = t`it comes from the internet, and points at this machine or its network`;

export interface WebAddress {
  readonly url: URL;
  /** True only if the user gave it, or it came by files and local servers alone. */
  readonly mayBeLocal: boolean;
}

/** Its address is the last of any redirects, with the trust that its own links get. */
export interface WebResponse extends WebAddress {
  readonly body: IncomingMessage;
}

/** To ask again would get the same answer. */
export class WebRefusal extends UiError {}

export function isWebUrl(url: URL): boolean {
  return url.protocol === 'http:' || url.protocol === 'https:';
}

export class WebClient {
  readonly #isLocal: (ip: string) => boolean;

  constructor(isLocal: (ip: string) => boolean = isLocalAddress) {
    this.#isLocal = isLocal;
  }

  async get(
    address: WebAddress,
    signal: AbortSignal,
    headers: Record<string, string> = {},
  ): Promise<WebResponse> {
    let { url, mayBeLocal } = address;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const { body, ip } = await this.#request({ url, mayBeLocal }, signal, headers);
      mayBeLocal &&= ip !== undefined && this.#isLocal(ip);
      const { location } = body.headers;
      if (!REDIRECTS.includes(body.statusCode ?? 0) || !location) return { url, mayBeLocal, body };

      body.destroy();
      // Node reads a header as Latin-1, and servers write names in UTF-8.
      const next = URL.parse(Buffer.from(location, 'latin1').toString(), url.href);
      if (!next || !isWebUrl(next))
        throw new WebRefusal(t`it leads to something that is not a web address`);
      url = next;
    }
    throw new WebRefusal(t`it is redirected more than ${MOST_REDIRECTS} times`);
  }

  #request(
    { url, mayBeLocal }: WebAddress,
    signal: AbortSignal,
    headers: Record<string, string>,
  ): Promise<{ body: IncomingMessage; ip: string | undefined }> {
    return new Promise((resolve, reject) => {
      const host = url.hostname.replaceAll(/[[\]]/g, '');
      if (!mayBeLocal && isIP(host) && this.#isLocal(host)) throw new WebRefusal(POINTS_HOME);

      const options = {
        signal,
        // A kept connection would be used without a look-up.
        agent: false,
        autoSelectFamilyAttemptTimeout: CONNECT_ATTEMPT_MS,
        headers: { 'User-Agent': 'Vblank', ...headers },
        ...(!mayBeLocal && { lookup: this.#lookUpPublic }),
      };
      (url.protocol === 'https:' ? getSecure : getPlain)(url, options, (body) =>
        resolve({ body, ip: body.socket.remoteAddress }),
      ).on('error', (error: NodeJS.ErrnoException) => {
        const unreachable = new UiError(
          t`the server cannot be reached (${error.message || String(error.code)})`,
          { cause: error },
        );
        reject(
          signal.aborted
            ? (signal.reason as Error)
            : error instanceof WebRefusal
              ? error
              : unreachable,
        );
      });
    });
  }

  /** The addresses that are checked are the very ones that are connected to. */
  readonly #lookUpPublic: LookupFunction = (host, options, done) =>
    lookup(host, options, (error, found, family) => {
      const ips = error
        ? []
        : typeof found === 'string'
          ? [found]
          : found.map(({ address }) => address);
      done(
        ips.some((ip) => this.#isLocal(ip)) ? new WebRefusal(POINTS_HOME) : error,
        found,
        family,
      );
    });
}

/** Throws unless the server has sent what was asked for. */
export function checkStatus({ body }: WebResponse): void {
  const { statusCode = 0, statusMessage = '' } = body;
  if (statusCode === 200 || statusCode === 206) return;
  body.destroy();
  const text = t`the server answered ${`${statusCode} ${statusMessage}`.trimEnd()}`;
  const mayPass = statusCode >= 500 || PASSING_REFUSALS.includes(statusCode);
  throw mayPass ? new UiError(text) : new WebRefusal(text);
}
