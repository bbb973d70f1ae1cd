import { fork, type ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import type { OutputChoice } from '../../../app/devices/sound/output.ts';
import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import { nullDevice } from '../../null-device.ts';
import { ownStopControl } from '../../threads/stop-control.ts';
import {
  RECEIPT_BYTES,
  RECEIPT_FD,
  type DeviceAnswers,
  type DeviceReply,
} from './device-protocol.ts';

const REPLY_TIMEOUT_MS = 15_000;

/**
 * The audio thread's handle on a process that lists devices, or holds naudiodon.
 *
 * When a device disappears, naudiodon's pending write never returns and neither does its `quit`:
 * each loss would take one of libuv's four threads for good, and the cabinet could no longer exit.
 * A process can be killed. It also keeps naudiodon's and ALSA's chatter off our standard streams,
 * and its writes from queueing behind our file reads.
 */
export class DeviceProcess {
  /** Resolves once the process has ended, for whatever reason. */
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;

  constructor(entry: URL) {
    this.#child = fork(entry, {
      stdio: ['pipe', nullDevice(), nullDevice(), 'pipe', 'ipc'],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      execArgv: ['--max-semi-space-size=1'],
    });
    ownStopControl.hold(this.#child);
    this.ended = new Promise((resolve) => {
      this.#child.on('exit', () => resolve()).on('error', () => resolve());
    });
    // A broken pipe means that the process has ended, which `ended` tells.
    for (const pipe of this.#child.stdio) pipe?.on('error', () => undefined);
  }

  /** One request at a time. A failure ends the process, as it leaves PortAudio half initialized. */
  async ask<Type extends keyof DeviceAnswers>(
    type: Type,
    choice: OutputChoice,
  ): Promise<DeviceAnswers[Type]> {
    const timeout = setTimeout(() => void this.kill(), REPLY_TIMEOUT_MS);
    const reply = await new Promise<DeviceReply<DeviceAnswers[Type]>>((resolve) => {
      this.#child.once('message', resolve).send({ type, choice });
      void this.ended.then(() => resolve({ error: t`PortAudio did not answer` }));
    });
    clearTimeout(timeout);

    if ('answer' in reply) return reply.answer;
    await this.kill();
    throw new UiError(reply.error);
  }

  sendBlock(block: Float32Array): void {
    this.#child.stdin?.write(block);
  }

  onReceipt(listener: (receipt: Buffer) => void): void {
    const pipe = this.#child.stdio[RECEIPT_FD] as Readable;
    pipe.on('readable', () => {
      for (let receipt; (receipt = pipe.read(RECEIPT_BYTES) as Buffer | null);) listener(receipt);
    });
  }

  kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    return this.ended;
  }
}
