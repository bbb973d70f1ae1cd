import { createSocket } from 'node:dgram';
import { textOf } from '../../app/errors.ts';
import type { Strip } from '../../app/model/settings/accessory-settings.ts';
import { DDP_PORT, ddpPackets } from '../../app/net/ddp.ts';
import { parseAddress } from '../../app/net/link/address.ts';
import { t, type UiText } from '../../app/ui-text.ts';

/** WLED goes back to its own effect after 2.5 s with no frame. */
const RESEND_US = 800_000;
const LOOK_UP_AGAIN_MS = 5000;

/** Sends one strip its frames, as they change. */
export class StripSender {
  readonly strip: Strip;

  readonly #socket = createSocket('udp4');
  readonly #onProblem: (problem: UiText | null) => void;
  #isConnected = false;
  #retry: NodeJS.Timeout | undefined;
  #sent = { pixels: new Uint8Array() as Uint8Array, atUs: -Infinity, count: 0 };

  constructor(strip: Strip, onProblem: (problem: UiText | null) => void) {
    this.strip = strip;
    this.#onProblem = onProblem;
    // A strip that is switched off is no fault.
    this.#socket.on('error', () => undefined);
    this.#connect();
  }

  show(pixels: Uint8Array, nowUs: number): void {
    const { pixels: before, atUs, count } = this.#sent;
    if (!this.#isConnected || (nowUs < atUs + RESEND_US && Buffer.compare(pixels, before) === 0))
      return;
    this.#sent = { pixels, atUs: nowUs, count: count + 1 };
    for (const packet of ddpPackets(pixels, count)) this.#socket.send(packet);
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#socket.close();
  }

  /** Its name is looked up once, and not for every packet. */
  #connect(): void {
    const { host = '', port = DDP_PORT } = parseAddress(this.strip.address, DDP_PORT) ?? {};
    this.#socket.connect(port, host, (error?: Error) => {
      this.#isConnected = !error;
      this.#onProblem(error ? t`The strip at ${host} cannot be found: ${textOf(error)}` : null);
      if (error) this.#retry = setTimeout(() => this.#connect(), LOOK_UP_AGAIN_MS);
    });
  }
}
