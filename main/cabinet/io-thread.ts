import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../app/errors.ts';
import type {
  IoCommand,
  IoReport,
  IoSetup,
  StandingOrders,
} from '../../native-io/io/io-messages.ts';

const RESTART_DELAY_MS = 1000;
const CLOSE_TIMEOUT_MS = 2000;

export interface IoListener {
  onReport(report: IoReport): void;
  /** The thread died, and everything that it held is gone. Another follows. */
  onStopped(cause: string): void;
}

/** The main process's end of the IO thread. */
export class IoThread {
  readonly #url: URL;
  readonly #listener: IoListener;
  #setup: IoSetup;
  #thread: Worker | null = null;
  #isClosed = false;

  constructor(url: URL, setup: IoSetup, listener: IoListener) {
    this.#setup = setup;
    this.#url = url;
    this.#listener = listener;
    this.#start();
  }

  get isRunning(): boolean {
    return this.#thread !== null;
  }

  send(command: IoCommand): void {
    this.#thread?.postMessage(command);
  }

  /** Passes on whichever orders are new. */
  follow(orders: StandingOrders): void {
    const before = this.#setup.orders;
    const changes = Object.entries(orders).filter(
      ([name, order]) => !isDeepStrictEqual(order, before[name as keyof StandingOrders]),
    );
    this.#setup = { ...this.#setup, orders };
    if (changes.length > 0) this.send({ kind: 'orders', changes: Object.fromEntries(changes) });
  }

  /** Gives the thread the time to turn the lamps off. */
  async close(): Promise<void> {
    this.#isClosed = true;
    if (!this.#thread) return;
    this.send({ kind: 'close' });
    await Promise.race([once(this.#thread, 'exit'), delay(CLOSE_TIMEOUT_MS, null, { ref: false })]);
  }

  #start(): void {
    if (this.#isClosed) return;
    let cause = 'it ended by itself';

    this.#thread = new Worker(this.#url, { name: 'io', workerData: this.#setup })
      .on('message', (report: IoReport) => this.#listener.onReport(report))
      .on('error', (error) => (cause = messageOf(error)))
      .on('exit', () => {
        this.#thread = null;
        if (this.#isClosed) return;
        this.#listener.onStopped(cause);
        setTimeout(() => this.#start(), RESTART_DELAY_MS);
      });
  }
}
