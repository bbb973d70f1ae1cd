import { createServer, type Socket } from 'node:net';
import { freemem, totalmem } from 'node:os';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { WebSocketServer, type WebSocket } from 'ws';
import { textOf } from '../../app/errors.ts';
import { SpiceControls } from '../../app/net/spice/spice-controls.ts';
import { lightModules } from '../../app/net/spice/spice-lights.ts';
import { panelModules } from '../../app/net/spice/spice-panel.ts';
import type { SpiceModule, SpicePorts } from '../../app/net/spice/spice-ports.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { LARGEST_REQUEST_BYTES, SpiceConnection } from './spice-connection.ts';

const SPICE_LIMITS = {
  clients: 16,
  requestsASecond: 2000,
  wrongPasswordsAMinute: 10,
  silentMs: 30_000,
};
/** A client that does not read its replies is dropped. */
const MOST_UNSENT_BYTES = 2 ** 20;

export interface SpiceOptions {
  readonly port: number;
  readonly password: string;
  readonly isOnNetwork: boolean;
  readonly version: string;
}

interface Client {
  readonly address: string;
  readonly sendsFrames: boolean;
  unsentBytes(): number;
  send(reply: Uint8Array): void;
  end(): void;
}

/** Companion apps offer their IIDX controller only to this model. */
function infoModule(version: string): SpiceModule {
  return {
    avs: () => [{ model: 'LDJ', dest: 'J', spec: 'A', rev: 'A', ext: '0000000000', services: '' }],
    launcher: () => [
      {
        version: `Vblank ${version}`,
        compile_date: '',
        compile_time: '',
        system_time: new Date().toISOString(),
        args: [],
      },
    ],
    memory() {
      const figures = Object.entries({
        total: totalmem(),
        total_used: totalmem() - freemem(),
        used: process.memoryUsage.rss(),
      });
      return [
        Object.fromEntries(
          ['mem', 'vmem'].flatMap((kind) =>
            figures.map(([name, bytes]) => [`${kind}_${name}`, bytes]),
          ),
        ),
      ];
    },
  };
}

/** SpiceAPI on a TCP port, and as WebSocket on the next. */
export class SpiceServer {
  readonly controls: SpiceControls;

  readonly #password: string;
  readonly #modules: Record<string, SpiceModule>;
  readonly #tcp = createServer({ noDelay: true }, (socket) => this.#onSocket(socket));
  readonly #web: WebSocketServer;
  readonly #clients = new Set<Client>();
  readonly #wrongPasswords = new RateLimiterMemory({
    points: SPICE_LIMITS.wrongPasswordsAMinute,
    duration: 60,
  });

  constructor(
    { port, password, isOnNetwork, version }: SpiceOptions,
    ports: SpicePorts,
    onProblem: (problem: UiText) => void,
  ) {
    const host = isOnNetwork ? '0.0.0.0' : '127.0.0.1';
    this.controls = new SpiceControls(ports);
    const { buttons, analogs } = this.controls;
    this.#password = password;
    this.#modules = {
      buttons,
      analogs,
      ...lightModules(ports),
      ...panelModules(ports),
      info: infoModule(version),
    };

    this.#tcp.listen(port, host);
    this.#web = new WebSocketServer({ host, port: port + 1, maxPayload: LARGEST_REQUEST_BYTES });
    this.#web.on('connection', (socket, request) => this.#onWebSocket(socket, request.socket));
    this.#tcp.on('error', (error) =>
      onProblem(t`SpiceAPI cannot use port ${port}: ${textOf(error)}`),
    );
    this.#web.on('error', (error) =>
      onProblem(t`SpiceAPI cannot use port ${port + 1}: ${textOf(error)}`),
    );
  }

  /** Whatever was held or lit is let go. */
  close(): void {
    for (const name of ['buttons', 'analogs', 'lights']) this.#modules[name]?.['write_reset']?.([]);
    this.#modules['iidx']?.['ticker_reset']?.([]);
    for (const client of this.#clients) client.end();
    this.#tcp.close();
    this.#web.close();
  }

  #onSocket(socket: Socket): void {
    const client = {
      address: socket.remoteAddress ?? '',
      sendsFrames: false,
      unsentBytes: () => socket.writableLength,
      send: (reply: Uint8Array) => socket.write(reply),
      end: () => socket.destroySoon(),
    };
    socket.setKeepAlive(true, SPICE_LIMITS.silentMs).on('data', this.#serve(client));
    socket.on('error', () => undefined).on('close', () => this.#clients.delete(client));
  }

  #onWebSocket(socket: WebSocket, tcp: Socket): void {
    const client = {
      address: tcp.remoteAddress ?? '',
      sendsFrames: true,
      unsentBytes: () => socket.bufferedAmount,
      send: (reply: Uint8Array) => socket.send(reply),
      end: () => socket.terminate(),
    };
    // ws never notices a phone that has gone to sleep, which would keep its place for ever.
    tcp.setKeepAlive(true, SPICE_LIMITS.silentMs);
    socket.on('message', this.#serve(client));
    socket.on('error', () => undefined).on('close', () => this.#clients.delete(client));
  }

  /** Gives the listener for what it sends. */
  #serve(client: Client): (bytes: Buffer) => void {
    const connection = new SpiceConnection(this.#password, this.#modules);
    const requests = new RateLimiterMemory({ points: SPICE_LIMITS.requestsASecond, duration: 1 });
    const isAdmitted = this.#wrongPasswords
      .get(client.address)
      .then((tries) => tries?.remainingPoints !== 0);
    if (this.#clients.add(client).size > SPICE_LIMITS.clients) client.end();
    // One that has never shown the password must not keep a place.
    setTimeout(() => connection.hasPassword || client.end(), SPICE_LIMITS.silentMs).unref();

    const receive = async (bytes: Buffer): Promise<void> => {
      if (!(await isAdmitted)) throw new Error('too many wrong passwords');
      const replies = connection.receive(bytes, client.sendsFrames);
      for (const reply of replies) client.send(reply);
      if (connection.isBroken && !connection.hasPassword)
        await this.#wrongPasswords.penalty(client.address);
      if (connection.isBroken || client.unsentBytes() > MOST_UNSENT_BYTES) client.end();
      await requests.consume('', replies.length);
    };
    return (bytes) => void receive(bytes).catch(() => client.end());
  }
}
