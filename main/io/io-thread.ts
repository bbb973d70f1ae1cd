import { isDeepStrictEqual } from 'node:util';
import { getHidapiVersion } from 'node-hid';
import type { Snapshot } from '../../app/cabinet/cabinet.ts';
import type { UiText } from '../../app/ui-text.ts';
import type {
  IoCommand,
  IoReport,
  IoSetup,
  StandingOrders,
} from '../../native-io/io/io-messages.ts';
import { SupervisedThread } from '../threads/supervised-thread.ts';

export interface IoListener {
  onReport(report: IoReport): void;
  /** The thread died or hung, and everything that it held is gone. Another follows. */
  onStopped(cause: UiText): void;
}

/** Node forgets an addon with the last thread that has it, and then cannot load node-hid again. */
function keepHidLoaded(): void {
  try {
    getHidapiVersion();
  } catch {
    // The keyboard still plays, and the thread says why no controller does.
  }
}

/** The main process's end of the IO thread. */
export class IoThread {
  readonly #thread: SupervisedThread<object, IoCommand, IoReport>;
  #setup: IoSetup;

  constructor(url: URL, setup: IoSetup, listener: IoListener) {
    keepHidLoaded();
    this.#setup = setup;
    this.#thread = new SupervisedThread({
      url,
      name: 'io',
      heartbeat: 'reported',
      workerData: () => this.#setup,
      onReport: (report) => {
        if (report.kind === 'heartbeat') this.#thread.beat();
        listener.onReport(report);
      },
      onStopped: (cause) => listener.onStopped(cause),
    });
  }

  get isRunning(): boolean {
    return this.#thread.isRunning;
  }

  send(command: IoCommand): void {
    this.#thread.send(command);
  }

  follow({ model: { mappings }, traits, lights }: Snapshot): void {
    this.order({
      mappings,
      lights,
      attention: traits.attention ?? null,
      isInSong: traits.song === 'playing',
    });
  }

  /** Passes on whichever orders are new. */
  order(orders: Partial<StandingOrders>): void {
    const before = this.#setup.orders;
    const changes = Object.entries(orders).filter(
      ([name, order]) => !isDeepStrictEqual(order, before[name as keyof StandingOrders]),
    );
    this.#setup = { ...this.#setup, orders: { ...before, ...orders } };
    if (changes.length > 0) this.send({ kind: 'orders', changes: Object.fromEntries(changes) });
  }

  /** Gives the thread the time to turn the lamps off. */
  close(): Promise<void> {
    return this.#thread.close();
  }
}
