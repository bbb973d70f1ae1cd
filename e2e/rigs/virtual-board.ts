import { EventEmitter, once } from 'node:events';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import type { HidTestbed, UsbIdentity } from './hid-testbed.ts';
import { ReportPty } from './pty.ts';

const POLL_INTERVAL_MS = 5;
const OPEN_TIMEOUT_MS = 30_000;

export interface BoardKind extends UsbIdentity {
  /** Its input report while nobody touches it. */
  readonly restReport: Uint8Array;
  /** The length of its one output report, with the id. */
  readonly outputBytes: number;
}

/** A HID device that the real node-hid finds in any process started with the testbed's `env`. */
export class VirtualBoard {
  /** Every output report so far, read up to POLL_INTERVAL_MS after it was written. */
  readonly outputs: { readonly timeUs: number; readonly report: Buffer }[] = [];

  readonly #testbed: HidTestbed;
  readonly #socket: number;
  readonly #kind: BoardKind;
  readonly #events = new EventEmitter();
  #cable: { pty: ReportPty; timer: NodeJS.Timeout } | undefined;
  #isOpened = false;
  #unread = Buffer.alloc(0);
  #report: Uint8Array;

  constructor(testbed: HidTestbed, socket: number, kind: BoardKind) {
    this.#testbed = testbed;
    this.#socket = socket;
    this.#kind = kind;
    this.#report = kind.restReport;
    this.#connect();
  }

  /** Gives the monotonic time of sending, in microseconds. */
  send(report: Uint8Array) {
    if (!this.#cable) throw new Error(`${this.#kind.name} is unplugged`);

    this.#report = report;
    const timeUs = monotonicClock();
    this.#cable.pty.send(report);
    return timeUs;
  }

  lastOutput() {
    this.poll();
    return this.outputs.at(-1)?.report;
  }

  /** Resolves once some process has this device open. */
  async waitUntilOpened() {
    this.poll();
    if (this.#isOpened) return;

    const signal = AbortSignal.timeout(OPEN_TIMEOUT_MS);
    await once(this.#events, 'opened', { signal }).catch(() => {
      throw new Error(`Nothing opened ${this.#kind.name} in socket ${this.#socket + 1}`);
    });
  }

  /** Plugs it in, at rest. */
  plug() {
    this.unplug();
    this.#report = this.#kind.restReport;
    this.#connect();
  }

  unplug() {
    if (!this.#cable) return;

    this.#testbed.unplug(this.#socket);
    clearInterval(this.#cable.timer);
    this.#cable.pty.close();
    this.#cable = undefined;
    this.#isOpened = false;
  }

  poll() {
    const bytes = this.#cable?.pty.receive();
    const wasOpened = this.#isOpened;
    this.#isOpened = Boolean(bytes);
    if (!bytes) return;

    if (!wasOpened) {
      // A real board reports all the time, so its reader knows where the platter rests.
      this.send(this.#report);
      this.#events.emit('opened');
    }

    const { outputBytes } = this.#kind;
    this.#unread = Buffer.concat([this.#unread, bytes]);
    while (this.#unread.length >= outputBytes) {
      this.outputs.push({
        timeUs: monotonicClock(),
        report: this.#unread.subarray(0, outputBytes),
      });
      this.#unread = this.#unread.subarray(outputBytes);
    }
  }

  #connect() {
    const pty = new ReportPty();
    this.#cable = { pty, timer: setInterval(() => this.poll(), POLL_INTERVAL_MS) };
    this.#testbed.plug(this.#socket, pty.path);
  }
}
