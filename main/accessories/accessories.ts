import { isDeepStrictEqual } from 'node:util';
import type { Cabinet, Snapshot } from '../../app/cabinet/cabinet.ts';
import type { CabinetInput } from '../../app/devices/input/cabinet-input.ts';
import { isClosedNow } from '../../app/model/purse.ts';
import { withSlider } from '../../app/model/sliders.ts';
import type { SpiceAction } from '../../app/net/spice/spice-ports.ts';
import { t } from '../../app/ui-text.ts';
import type {
  AccessoryOrders,
  AccessoryReport,
} from '../../native-io/accessories/accessory-messages.ts';
import type { LiveState } from '../../native-io/io/live-state.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { tellFacts, type CabinetPort } from '../effects.ts';
import type { IoThread } from '../io/io-thread.ts';
import { threadUrl } from '../paths.ts';
import { SupervisedThread } from '../threads/supervised-thread.ts';

const SPICE_SOURCE = 'spiceapi';

export interface AccessoryPorts {
  readonly cabinet: Cabinet;
  readonly port: CabinetPort;
  readonly io: IoThread;
  readonly live: LiveState;
  readonly version: string;
}

/** Runs the thread of SpiceAPI and the LED strips, once either is set. */
export class Accessories {
  readonly #ports: AccessoryPorts;
  /** What its clients hold down, which has to be let go if it stops. */
  readonly #held = new Set<CabinetInput>();
  #thread: SupervisedThread<object, AccessoryOrders, AccessoryReport> | null = null;
  #orders: AccessoryOrders | null = null;

  constructor(ports: AccessoryPorts) {
    this.#ports = ports;
  }

  /** A phone may be testing a strip too. */
  follow({ model, traits, lights }: Snapshot, testedByPhone: number | undefined): void {
    const { settings, sliders } = model;
    const { spiceApiPort: port, spiceApiPassword: password, ledStrips: strips } = settings;
    const spice =
      settings.isSpiceApiOn && password !== null
        ? {
            port,
            password,
            isOnNetwork: settings.isSpiceApiOnNetwork,
            version: this.#ports.version,
          }
        : null;
    if (!this.#thread && !spice && strips.length === 0) return;

    const facts = {
      ticker: lights.ticker,
      sliders,
      takesCoins: settings.coinMode === 'pay' && !isClosedNow(model),
      mayService: settings.operatorPin === null || settings.spiceApiMayService,
    };
    const orders = {
      spice,
      facts,
      strips,
      testedStrip: traits.testedStrip ?? testedByPhone ?? null,
    };
    if (isDeepStrictEqual(orders, this.#orders)) return;
    this.#orders = orders;
    this.#thread?.send(orders);
    this.#thread ??= this.#start();
  }

  async close(): Promise<void> {
    await this.#thread?.close();
  }

  #start(): SupervisedThread<object, AccessoryOrders, AccessoryReport> {
    const { port, io, live } = this.#ports;
    return new SupervisedThread({
      url: threadUrl('accessories'),
      name: 'accessories',
      heartbeat: 'none',
      workerData: () => live.memory,
      firstCommands: () => (this.#orders ? [this.#orders] : []),
      onReport: (report) =>
        report.kind === 'action'
          ? this.#act(report.action, report.timeUs)
          : tellFacts(port, 'machine', report.problems),
      onStopped: (cause) => {
        for (const input of this.#held)
          this.#act({ kind: 'input', input, value: 0 }, monotonicClock());
        io.order({ overrides: undefined });
        port.warn(t`The thread of SpiceAPI and the LED strips stopped and starts again: ${cause}`);
      },
    });
  }

  #act(action: SpiceAction, timeUs: number): void {
    const { cabinet, io } = this.#ports;
    switch (action.kind) {
      case 'input': {
        const { input, value } = action;
        this.#held[value === 0 ? 'delete' : 'add'](input);
        return io.send({ kind: 'input', change: { input, value, timeUs, source: SPICE_SOURCE } });
      }
      case 'slider':
        return cabinet.change((model) => withSlider(model, { ...action, hasMoved: true }));
      case 'card':
        return cabinet.tell('onCard', { side: action.side, card: action.card });
      case 'digit':
        return cabinet.tell('onDigit', action.digit);
      case 'credits':
        return cabinet.addServiceCredits(action.count);
      case 'overrides':
        return io.order({ overrides: action.overrides });
    }
  }
}
