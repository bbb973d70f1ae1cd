import { randomBytes } from 'node:crypto';
import { createReadStream, type ReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { WebSocket } from 'ws';
import { textOf } from '../../app/errors.ts';
import { Channel, greetingOf, KEY_BYTES } from '../../app/net/phone/channel.ts';
import {
  CHUNK_BYTES,
  fromPhoneSchema,
  NOT_PAIRED,
  type ToPhone,
} from '../../app/net/phone/phone-messages.ts';
import type { PhoneNews } from './thread-messages.ts';
import { Upload } from './upload.ts';

const HANDSHAKE_MS = 5000;
const PING_MS = 15_000;
/** Chunks are not counted: each has to be asked for. */
const COMMANDS_A_SECOND = 30;
const MOST_WAITING_FRAMES = 64;
const MOST_UNSENT_BYTES = 2 ** 22;

export interface ConnectionPorts {
  readonly key: string;
  readonly transferFolder: string;
  /** For a key from a QR code. It gives the lasting one, or null if the code has been used meanwhile. */
  readonly pair: ((name: string) => string | null) | null;
  tell(news: PhoneNews): void;
}

/** One phone's socket. Nothing reaches the cabinet until a frame has proved the key. */
export class PhoneConnection {
  isOpen = false;

  readonly #socket: WebSocket;
  readonly #ports: ConnectionPorts;
  readonly #rate = new RateLimiterMemory({ points: COMMANDS_A_SECOND, duration: 1 });
  #channel: Channel | null = null;
  #upload: Upload | null = null;
  #download: { stream: ReadStream; chunks: AsyncIterator<Buffer>; leftBytes: number } | null = null;

  constructor(socket: WebSocket, ports: ConnectionPorts) {
    this.#socket = socket;
    this.#ports = ports;

    let [work, waitingCount, hasAnswered] = [Promise.resolve(), 0, true];
    socket.on('message', (frame: Buffer) => {
      if (++waitingCount > MOST_WAITING_FRAMES) return socket.terminate();
      work = work
        .then(() => this.#receive(frame))
        .catch(() => this.close())
        .finally(() => waitingCount--);
    });

    const handshake = setTimeout(() => this.isOpen || socket.terminate(), HANDSHAKE_MS);
    // A phone that goes to sleep says nothing.
    const pings = setInterval(() => {
      if (hasAnswered) socket.ping();
      else socket.terminate();
      hasAnswered = false;
    }, PING_MS);
    socket.on('pong', () => (hasAnswered = true)).on('error', () => undefined);
    socket.on('close', () => {
      clearTimeout(handshake);
      clearInterval(pings);
      void work
        .then(() => this.#endTransfers())
        .finally(() => this.isOpen && ports.tell({ kind: 'closed' }));
    });
  }

  send(content: ToPhone | Uint8Array): void {
    if (this.#socket.bufferedAmount > MOST_UNSENT_BYTES) this.#socket.terminate();
    else if (this.#channel) this.#socket.send(this.#channel.seal(content));
  }

  sendFile(path: string): Promise<void> {
    return this.#transfer(async () => {
      const { size } = await stat(path);
      this.#download?.stream.destroy();
      const stream = createReadStream(path, { highWaterMark: CHUNK_BYTES });
      this.#download = { stream, chunks: stream[Symbol.asyncIterator](), leftBytes: size };
      this.send({ kind: 'file', name: basename(path), bytes: size });
    });
  }

  close(isUnpaired = !this.isOpen): void {
    this.#socket.close(isUnpaired ? NOT_PAIRED : undefined);
  }

  async #receive(frame: Buffer): Promise<void> {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (!this.#channel) {
      const secret = randomBytes(KEY_BYTES);
      this.#channel = new Channel('cabinet', this.#ports.key, secret, frame);
      this.#socket.send(greetingOf(secret));
      return;
    }

    const content = this.#channel.open(frame);
    if (content instanceof Uint8Array) return this.#transfer(() => this.#takeChunk(content));
    const message = fromPhoneSchema.parse(content);
    if (this.isOpen === (message.kind === 'open')) throw new Error('out of turn');
    if (message.kind !== 'next') await this.#rate.consume('');

    switch (message.kind) {
      case 'open':
        this.#open(message.name);
        break;
      case 'upload':
        return this.#transfer(async () => {
          await this.#endTransfers();
          this.#upload = await Upload.begin(
            this.#ports.transferFolder,
            message.name,
            message.bytes,
          );
          this.send({ kind: 'next' });
        });
      case 'download':
        this.#ports.tell(message);
        break;
      case 'next':
        return this.#transfer(() => this.#giveChunk());
      default:
        this.#ports.tell({ kind: 'command', command: message });
    }
  }

  #open(name: string): void {
    const key = this.#ports.pair?.(name);
    if (key === null) throw new Error('the code has been used');
    if (key !== undefined) this.send({ kind: 'paired', key });
    this.isOpen = true;
    this.#ports.tell({ kind: 'opened' });
  }

  async #takeChunk(chunk: Uint8Array): Promise<void> {
    const upload = this.#upload;
    if (!upload) {
      this.close();
      return;
    }
    if (await upload.add(chunk)) {
      this.#upload = null;
      this.#ports.tell({ kind: 'uploaded', path: upload.path });
    }
    this.send({ kind: 'next' });
  }

  async #giveChunk(): Promise<void> {
    const download = this.#download;
    const next = await download?.chunks.next();
    if (!download || !next || next.done) {
      this.close();
      return;
    }
    // The phone asks no further, and a file that is open cannot be deleted on every disk.
    if ((download.leftBytes -= next.value.length) <= 0) download.stream.destroy();
    this.send(next.value);
  }

  async #transfer(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      await this.#endTransfers();
      this.send({ kind: 'failure', cause: textOf(error) });
    }
  }

  async #endTransfers(): Promise<void> {
    const upload = this.#upload;
    this.#download?.stream.destroy();
    this.#upload = this.#download = null;
    await upload?.abandon().catch(() => undefined);
  }
}
