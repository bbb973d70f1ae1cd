import { EventEmitter, once } from 'node:events';
import {
  LAMP_REPORT_BYTES,
  litButtonsOf,
  USUAL_DESCRIPTOR,
  usualReport,
} from '../../app/hid/descriptors.fixture.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { HidTestbed } from './hid-testbed.ts';
import { ReportPty } from './report-pty.ts';

const POLL_INTERVAL_MS = 5;
const OPEN_TIMEOUT_MS = 30_000;

export interface LampState {
  /** When the rig read it, up to POLL_INTERVAL_MS after it was written. */
  readonly timeUs: number;
  readonly buttons: readonly number[];
}

/**
 * Controllers of the usual layout that the real node-hid finds in any process started with `env`.
 * Buttons 1 to 7 are the keys and 9 to 12 are E1 to E4. Whatever moves a control sends one report
 * before it returns, and returns the monotonic time of that, in microseconds.
 */
export class VirtualController {
  readonly env: Record<string, string>;
  /** Every controller of the rig, the first included. */
  readonly all: readonly VirtualController[];
  /** Every lamp report so far, refreshes included. */
  readonly lampHistory: LampState[] = [];

  readonly #testbed: HidTestbed;
  readonly #index: number;
  readonly #events = new EventEmitter();
  #cable: { pty: ReportPty; timer: NodeJS.Timeout } | undefined;
  #isOpened = false;
  #unread = Buffer.alloc(0);
  #buttons = new Set<number>();
  #position = 0;

  /** Plugs in `count` controllers and gives the first. The others are in its `all`. */
  static async start(count = 1) {
    const testbed = await HidTestbed.start(count, USUAL_DESCRIPTOR);
    const all: VirtualController[] = [];
    while (all.length < count) all.push(new VirtualController(testbed, all));
    return all[0];
  }

  private constructor(testbed: HidTestbed, all: VirtualController[]) {
    this.env = testbed.env;
    this.all = all;
    this.#testbed = testbed;
    this.#index = all.length;
    this.plug();
  }

  /** Holds these buttons and no others. */
  set(buttons: readonly number[]) {
    this.#buttons = new Set(buttons);
    return this.#send();
  }

  press(button: number) {
    return this.set([...this.#buttons, button]);
  }

  release(button: number) {
    return this.set([...this.#buttons].filter((held) => held !== button));
  }

  /** Turns the platter, clockwise if positive. It has 256 steps; a scratch takes two. */
  turn(steps: number) {
    this.#position = (this.#position + steps) & 0xff;
    return this.#send();
  }

  litButtons() {
    this.#poll();
    return this.lampHistory.at(-1)?.buttons ?? [];
  }

  /** Resolves once some process has this controller open. */
  async waitUntilOpened() {
    this.#poll();
    if (this.#isOpened) return;

    await once(this.#events, 'opened', { signal: AbortSignal.timeout(OPEN_TIMEOUT_MS) }).catch(
      () => {
        throw new Error(`Nothing opened virtual controller ${this.#index + 1}`);
      },
    );
  }

  /** Plugs it in with no button held. */
  plug() {
    this.unplug();
    const pty = new ReportPty();
    this.#cable = { pty, timer: setInterval(() => this.#poll(), POLL_INTERVAL_MS) };
    this.#testbed.plug(this.#index, pty.path);
  }

  unplug() {
    if (!this.#cable) return;

    this.#testbed.unplug(this.#index);
    clearInterval(this.#cable.timer);
    this.#cable.pty.close();
    this.#cable = undefined;
    this.#isOpened = false;
    this.#buttons.clear();
  }

  /** Ends the whole rig. */
  async close() {
    for (const controller of this.all) controller.unplug();
    await this.#testbed.close();
  }

  #send() {
    if (!this.#cable) throw new Error(`Virtual controller ${this.#index + 1} is unplugged`);

    const report = usualReport(this.#buttons, this.#position);
    const timeUs = monotonicClock();
    this.#cable.pty.send(report);
    return timeUs;
  }

  #poll() {
    const bytes = this.#cable?.pty.receive();
    const wasOpened = this.#isOpened;
    this.#isOpened = Boolean(bytes);
    if (!bytes) return;

    if (!wasOpened) {
      // A real board reports all the time, so its reader knows where the platter rests.
      this.#send();
      this.#events.emit('opened');
    }

    this.#unread = Buffer.concat([this.#unread, bytes]);
    while (this.#unread.length >= LAMP_REPORT_BYTES) {
      const buttons = litButtonsOf(this.#unread.subarray(0, LAMP_REPORT_BYTES));
      this.lampHistory.push({ timeUs: monotonicClock(), buttons });
      this.#unread = this.#unread.subarray(LAMP_REPORT_BYTES);
    }
  }
}
