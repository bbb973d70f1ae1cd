import {
  COMMANDS,
  encodeFrame,
  FrameReader,
  POLL_BYTES,
  REPLY_BIT,
  SYNC,
  type Frame,
} from '../../../app/devices/bio2/frames.ts';
import { UiError } from '../../../app/errors.ts';
import { t, type UiText } from '../../../app/ui-text.ts';
import type { SerialLine } from './serial-line.ts';

const RESET = { zeros: 525, breakMs: 1450, settleMs: 1200 };
const SYNC_TRIES = 20;
const SYNC_WAIT_MS = 25;
/** A poll and its reply take 9 ms on the wire. */
const REPLY_TIMEOUT_MS = 100;
const TRIES = 4;
const POLL_PAUSE_MS = 1;

const BROADCAST = 0;
const PRODUCT = { offset: 8, code: 'BI2A' };
/** Without it, only the keys work. */
const INIT_WHOLE_CABINET = 0x2d;

export interface DriverListener {
  onInputs(payload: Uint8Array): void;
  onProblem(problem: UiText | null): void;
}

/** The board did not answer as it should. Any other error is the port's, and ends the driver. */
class BoardFault extends UiError {}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Brings a BIO2 up and polls it. Whatever the line does, every wait has an end. */
export class Bio2Driver {
  /** What the next poll carries: lamps and ticker. */
  outputs: Uint8Array = new Uint8Array(POLL_BYTES.request);

  readonly #line: SerialLine;
  readonly #listener: DriverListener;
  readonly #frames = new FrameReader();
  #awaited: { command: number | 'sync'; settle(reply: Uint8Array | null): void } | null = null;
  #isStopping = false;

  constructor(line: SerialLine, listener: DriverListener) {
    this.#line = line;
    this.#listener = listener;
  }

  /**
   * Resolves after `stop`, with the lamps off, and rejects if the port goes. A board that has been
   * up before is first tried without the reset, which takes almost three seconds.
   */
  run(hasBeenUp: boolean): Promise<void> {
    return Promise.race([this.#listen(), this.#drive(!hasBeenUp)]);
  }

  stop(): void {
    this.#isStopping = true;
  }

  async #drive(needsReset: boolean): Promise<void> {
    while (!this.#isStopping) {
      try {
        if (needsReset) await this.#reset();
        const node = await this.#bringUp();
        this.#listener.onProblem(null);
        needsReset = true;
        await this.#poll(node);
      } catch (error) {
        if (!(error instanceof BoardFault)) throw error;
        this.#listener.onProblem(t`${error.text} Check its cable and its power.`);
        // After a fault the short way is tried first, and then the two take turns.
        needsReset = !needsReset;
      }
    }
  }

  async #reset(): Promise<void> {
    await this.#line.write(new Uint8Array(RESET.zeros));
    await this.#line.setBreak(true);
    await sleep(RESET.breakMs);
    await this.#line.setBreak(false);
    await sleep(RESET.settleMs);
  }

  async #bringUp(): Promise<number> {
    await this.#exchange(Uint8Array.of(SYNC), 'sync', SYNC_TRIES, SYNC_WAIT_MS);
    const [nodeCount = 0] = await this.#ask(BROADCAST, COMMANDS.assignAddresses, Uint8Array.of(0));

    for (let node = 1; node <= nodeCount; node++) {
      const version = await this.#ask(node, COMMANDS.version);
      const code = version.subarray(PRODUCT.offset, PRODUCT.offset + PRODUCT.code.length);
      if (String.fromCharCode(...code) !== PRODUCT.code) continue;

      await this.#ask(node, COMMANDS.start);
      await this.#ask(node, COMMANDS.init, Uint8Array.of(INIT_WHOLE_CABINET));
      return node;
    }
    throw new BoardFault(t`It answers, but none of its nodes is a ${PRODUCT.code}.`);
  }

  async #poll(node: number): Promise<void> {
    while (!this.#isStopping) {
      await this.#ask(node, COMMANDS.poll, this.outputs);
      await sleep(POLL_PAUSE_MS);
    }
    await this.#ask(node, COMMANDS.poll, new Uint8Array(POLL_BYTES.request));
  }

  #ask(
    address: number,
    command: number,
    payload: Uint8Array = new Uint8Array(),
  ): Promise<Uint8Array> {
    const request = encodeFrame({ address, command, sequence: 0, payload });
    return this.#exchange(request, command, TRIES, REPLY_TIMEOUT_MS);
  }

  async #exchange(
    request: Uint8Array,
    command: number | 'sync',
    tries: number,
    timeoutMs: number,
  ): Promise<Uint8Array> {
    for (let left = tries; left > 0; left--) {
      const { promise, resolve, reject } = Promise.withResolvers<Uint8Array | null>();
      const timer = setTimeout(resolve, timeoutMs, null);
      this.#awaited = { command, settle: resolve };
      // Not awaited: a line that takes no bytes is a time-out like any other.
      this.#line.write(request).catch(reject);

      const reply = await promise.finally(() => clearTimeout(timer));
      this.#awaited = null;
      if (reply) return reply;
    }
    throw new BoardFault(t`The board does not answer.`);
  }

  async #listen(): Promise<never> {
    for (;;) {
      const bytes = await this.#line.read();
      if (this.#awaited?.command === 'sync' && bytes.includes(SYNC)) this.#awaited.settle(bytes);
      for (const frame of this.#frames.read(bytes)) this.#receive(frame);
    }
  }

  #receive(frame: Frame | 'bad checksum'): void {
    // The reply is lost, so there is no point in waiting for it.
    if (frame === 'bad checksum') return this.#awaited?.settle(null);

    const { address, command, payload } = frame;
    const isPoll = command === COMMANDS.poll;
    if (isPoll && !(address & REPLY_BIT && payload.length === POLL_BYTES.reply)) return;

    // Even a reply that comes too late for its poll holds presses.
    if (isPoll) this.#listener.onInputs(payload);
    if (command === this.#awaited?.command) this.#awaited.settle(payload);
  }
}
