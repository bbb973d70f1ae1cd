import { isDeepStrictEqual } from 'node:util';
import {
  allowsDevice,
  DEFAULT_OUTPUT,
  standInFor,
  type Driver,
  type OutputChoice,
  type OutputDevice,
  type PlayingStatus,
} from '../../app/devices/sound/output.ts';
import { tuningOf, type Tunings } from '../../app/devices/sound/tuning.ts';
import { textOf } from '../../app/errors.ts';
import type { Clock } from '../../app/rules/timing/clock.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import type { AudioBackend, AudioOutput } from './stream/audio-output.ts';
import { CHANNELS } from './stream/frames.ts';

const LOOK_FOR_CHOSEN_DEVICE_US = 3_000_000;
const LOOK_AT_DEFAULT_US = 500_000;
/** Trying means a moment of silence, and most refusals last. */
const RETRY_REFUSED_US = 30_000_000;

export type Backends = Readonly<Record<Driver, AudioBackend>>;

export interface Stream {
  readonly output: AudioOutput;
  readonly block: Float32Array;
  readonly status: Omit<PlayingStatus, 'latencyUs'>;
}

/** Keeps a stream open on the chosen output or, while that cannot be had, on the next best. */
export class OutputKeeper {
  stream: Stream | null = null;
  /** The stream is not what it should be any more. */
  isStale = false;

  readonly #backends: Backends;
  readonly #clock: Clock;
  #choice: OutputChoice;
  #tunings: Tunings;
  #wantsOtherSize = false;
  #wasRefused = false;
  #nextLookUs = 0;
  #listings = 0;

  constructor(start: { output: OutputChoice; tunings: Tunings }, backends: Backends, clock: Clock) {
    this.#choice = start.output;
    this.#tunings = start.tunings;
    this.#backends = backends;
    this.#clock = clock;
  }

  get isListing(): boolean {
    return this.#listings > 0;
  }

  choose(choice: OutputChoice): void {
    this.#choice = choice;
    this.isStale = true;
  }

  retune(tunings: Tunings): void {
    this.#tunings = tunings;
    const { output, status } = this.stream ?? {};
    if (!output || status?.driver !== 'automatic') return;
    const { bufferFrames, device } = output;
    this.#wantsOtherSize = bufferFrames !== (tuningOf(tunings, device)?.frames ?? bufferFrames);
  }

  async open(): Promise<void> {
    const choice = this.#choice;
    this.isStale = this.#wantsOtherSize = this.#wasRefused = false;
    this.#nextLookUs = 0;

    try {
      this.stream = await this.#openOn(choice, null);
    } catch (error) {
      this.stream = await this.#openStandIn(choice, error);
      this.#wasRefused = true;
      this.#nextLookUs = this.#clock() + RETRY_REFUSED_US;
    }
    // New sizes may have come while it opened.
    this.retune(this.#tunings);
  }

  async close(): Promise<void> {
    const { stream } = this;
    this.stream = null;
    await stream?.output.close();
  }

  /** To be called before each block. Makes the stream stale if another can take its place now. */
  review({ output, status }: Stream, isInPlay: boolean, isQuiet: boolean): void {
    this.isStale ||= this.#wantsOtherSize && isQuiet;

    const nowUs = this.#clock();
    if (nowUs < this.#nextLookUs) return;
    if (this.#wasRefused) {
      this.isStale ||= isQuiet;
    } else if (status.fallback !== null) {
      this.#nextLookUs = nowUs + LOOK_FOR_CHOSEN_DEVICE_US;
      this.#lookForChosen();
    } else if (!isInPlay) {
      this.isStale ||= output.isOutdated();
      this.#nextLookUs = this.#clock() + LOOK_AT_DEFAULT_US;
    }
  }

  /** What the driver and library of a choice can reach. */
  async listOutputs(choice: OutputChoice): Promise<OutputDevice[]> {
    const outputs = await this.#list(choice);
    // ALSA leaves out a device that is busy, even with our own stream.
    const inUse = this.stream?.status.driver === choice.driver && this.stream.output.device;
    if (inUse && !outputs.some((device) => isDeepStrictEqual(device, inUse))) outputs.push(inUse);
    return outputs;
  }

  #lookForChosen(): void {
    const choice = this.#choice;
    void this.#list(choice).then((outputs) => {
      this.isStale ||= outputs.some((device) => allowsDevice(choice, device));
    });
  }

  #list(choice: OutputChoice): Promise<OutputDevice[]> {
    this.#listings++;
    return this.#backends[choice.driver].listOutputs(choice).finally(() => this.#listings--);
  }

  /** naudiodon is absent where it could not be compiled, so Automatic is tried after it. */
  async #openStandIn(choice: OutputChoice, refusal: unknown): Promise<Stream> {
    for (const standIn of [standInFor(choice), DEFAULT_OUTPUT]) {
      if (isDeepStrictEqual(choice, standIn)) continue;
      const problem = t`The chosen output does not open: ${textOf(refusal)}`;
      const stream = await this.#openOn(standIn, problem).catch(() => null);
      if (stream) return stream;
    }
    throw refusal;
  }

  async #openOn(choice: OutputChoice, refusal: UiText | null): Promise<Stream> {
    const { driver } = choice;
    const output = await this.#backends[driver].open(choice, (device) =>
      driver === 'automatic' ? tuningOf(this.#tunings, device)?.frames : choice.bufferFrames,
    );
    const { device, bufferFrames } = output;
    const problem =
      refusal ?? (allowsDevice(choice, device) ? null : t`The chosen output is not there`);

    const status: Stream['status'] = {
      state: 'playing',
      driver,
      hostApi: device.hostApi,
      device: device.name,
      bufferFrames,
      fallback: problem,
    };
    return { output, block: new Float32Array(bufferFrames * CHANNELS), status };
  }
}
