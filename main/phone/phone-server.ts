import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIPv4 } from 'node:net';
import { extname, join } from 'node:path';
import type { Duplex } from 'node:stream';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { WebSocketServer } from 'ws';
import { textOf } from '../../app/errors.ts';
import { KEY_BYTES } from '../../app/net/phone/channel.ts';
import { CHUNK_BYTES } from '../../app/net/phone/phone-messages.ts';
import { t } from '../../app/ui-text.ts';
import { PhoneConnection } from './phone-connection.ts';
import type { PhoneAccess, PhoneNews, PhoneReport } from './thread-messages.ts';

export const PHONE_LIMITS = { sockets: 64, connectionsOfAPhone: 4, requestsAMinute: 120 };

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
};
const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self' ws:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
};

export interface PhoneFolders {
  readonly pageFolder: string;
  readonly transferFolder: string;
}

/** Serves the phone's page at `/ID/`, and its socket. Any other request is dropped with no answer. */
export class PhoneServer {
  readonly connections = new Map<
    number,
    { readonly id: string; readonly connection: PhoneConnection }
  >();

  readonly #folders: PhoneFolders;
  readonly #report: (report: PhoneReport) => void;
  readonly #files: ReadonlyMap<string, Buffer>;
  readonly #http = createServer({
    headersTimeout: 5000,
    requestTimeout: 5000,
    connectionsCheckingInterval: 1000,
  });
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: CHUNK_BYTES + 1024 });
  readonly #rate = new RateLimiterMemory({ points: PHONE_LIMITS.requestsAMinute, duration: 60 });
  #access: PhoneAccess;
  #usedOffer = '';
  #count = 0;

  constructor(
    folders: PhoneFolders,
    access: PhoneAccess,
    host: string,
    report: (report: PhoneReport) => void,
  ) {
    const names = readdirSync(folders.pageFolder).filter((name) => extname(name) in TYPES);
    this.#files = new Map(
      names.map((name) => [name, readFileSync(join(folders.pageFolder, name))]),
    );
    this.#folders = folders;
    this.#access = access;
    this.#report = report;

    this.#http.maxConnections = PHONE_LIMITS.sockets;
    this.#http
      .on('request', (request, response) => void this.#onRequest(request, response))
      .on('upgrade', (request, socket, head) => void this.#onUpgrade(request, socket, head))
      .on('clientError', (_, socket) => socket.destroy())
      .on('error', (error) =>
        report({
          kind: 'problem',
          problem: t`Phones cannot use port ${access.port}: ${textOf(error)}`,
        }),
      )
      .listen(access.port, host, () => report({ kind: 'problem', problem: null }));
  }

  follow(access: PhoneAccess): void {
    const gone = this.#access.phones.filter(
      ({ id }) => !access.phones.some((each) => each.id === id),
    );
    this.#access = access;
    for (const { id, connection } of this.connections.values())
      if (gone.some((each) => each.id === id)) connection.close(true);
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#http.close().closeAllConnections();
  }

  /** A name in Host could be anybody's, pointed here to get round the browser's rules. */
  async #callerOf({
    url = '',
    headers,
    socket,
  }: IncomingMessage): Promise<{ id: string; key: string; file: string } | null> {
    const [, id, file = ''] = url.split('/');
    const [address = '', port] = headers.host?.split(':') ?? [];
    const isOurHost = isIPv4(address) && port === String(this.#access.port);
    const isOurOrigin =
      headers.origin === undefined || headers.origin === `http://${headers.host ?? ''}`;
    const isInTime = await this.#rate
      .consume(socket.remoteAddress ?? '')
      .then(Boolean, () => false);
    const { phones, offer } = this.#access;
    const phone = [...phones, offer].find((each) => each?.id === id);
    return phone && isOurHost && isOurOrigin && isInTime
      ? { ...phone, file: file || 'index.html' }
      : null;
  }

  async #onRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const name = (await this.#callerOf(request))?.file ?? '';
    const file = request.method === 'GET' && this.#files.get(name);
    if (file)
      response.writeHead(200, { ...HEADERS, 'Content-Type': TYPES[extname(name)] }).end(file);
    else response.destroy();
  }

  async #onUpgrade(request: IncomingMessage, raw: Duplex, head: Buffer): Promise<void> {
    raw.on('error', () => undefined);
    const caller = await this.#callerOf(request);
    if (caller?.file !== 'socket' || request.headers.origin === undefined)
      return void raw.destroy();

    const { id, key } = caller;
    const isOffer = !this.#access.phones.some((each) => each.id === id);
    this.#sockets.handleUpgrade(request, raw, head, (socket) => {
      const number = ++this.#count;
      const tell = (news: PhoneNews): void => {
        if (news.kind === 'opened') this.#makeRoom(id);
        this.#report({ ...news, connection: number });
      };
      const pair = isOffer ? (name: string) => this.#pair(id, name, tell) : null;
      const connection = new PhoneConnection(socket, {
        key,
        pair,
        tell,
        transferFolder: this.#folders.transferFolder,
      });
      this.connections.set(number, { id, connection });
      socket.on('close', () => this.connections.delete(number));
    });
  }

  /** A phone's oldest tabs go. Only those that have proved its key count. */
  #makeRoom(id: string): void {
    const own = [...this.connections.values()].filter(
      (each) => each.id === id && each.connection.isOpen,
    );
    for (const { connection } of own.slice(0, -PHONE_LIMITS.connectionsOfAPhone))
      connection.close();
  }

  #pair(id: string, name: string, tell: (news: PhoneNews) => void): string | null {
    if (this.#access.offer?.id !== id || this.#usedOffer === id) return null;
    this.#usedOffer = id;
    const phone = {
      id,
      name: name.replace(/[^\p{L}\p{N} -]/gu, '').trim() || 'Phone',
      key: randomBytes(KEY_BYTES).toString('hex'),
    };
    tell({ kind: 'paired', phone });
    return phone.key;
  }
}
