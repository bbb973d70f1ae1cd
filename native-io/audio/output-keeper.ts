import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../../app/errors.ts';
import {
  allowsDevice,
  standInFor,
  type Driver,
  type OutputChoice,
  type OutputDevice,
  type PlayingStatus,
} from '../../app/sound/output.ts';
import type { Clock } from '../../app/timing/clock.ts';
import type { AudioBackend, AudioOutput } from './audio-output.ts';
import { CHANNELS } from './frames.ts';

const LOOK_FOR_CHOSEN_DEVICE_US = 3_000_000;
/** Trying means a moment of silence, and most refusals last. */
const RETRY_REFUSED_US = 30_000_000;

export type Backends = Readonly<Record<Driver, AudioBackend>>;

export interface Stream {
  readonly output: AudioOutput;
  readonly block: Float32Array;
  readonly status: PlayingStatus;
}

/** Keeps a stream open on the chosen output or, while that cannot be had, on the next best. */
export class OutputKeeper {
  stream: Stream | null = null;
  /** The stream is not what it should be any more. */
  isStale = false;

  readonly #backends: Backends;
  readonly #clock: Clock;
  #choice: OutputChoice;
  #wasRefused = false;
  #nextLookUs = 0;
  #listings = 0;

  constructor(choice: OutputChoice, backends: Backends, clock: Clock) {
    this.#choice = choice;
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

  async open(): Promise<void> {
    const choice = this.#choice;
    const standIn = standInFor(choice);
    this.isStale = false;
    this.#wasRefused = false;

    try {
      this.stream = await this.#openOn(choice, null);
    } catch (error) {
      if (isDeepStrictEqual(choice, standIn)) throw error;
      this.stream = await this.#openOn(standIn, `does not open: ${messageOf(error)}`);
      this.#wasRefused = true;
      this.#nextLookUs = this.#clock() + RETRY_REFUSED_US;
    }
  }

  async close(): Promise<void> {
    const { stream } = this;
    this.stream = null;
    await stream?.output.close();
  }

  /** To be called all the while that another output stands in. */
  lookForChosen(isQuiet: boolean): void {
    const nowUs = this.#clock();
    if (nowUs < this.#nextLookUs) return;
    if (this.#wasRefused) {
      this.isStale ||= isQuiet;
      return;
    }

    const choice = this.#choice;
    this.#nextLookUs = nowUs + LOOK_FOR_CHOSEN_DEVICE_US;
    void this.#list(choice).then((outputs) => {
      this.isStale ||= outputs.some((device) => allowsDevice(choice, device));
    });
  }

  /** What the driver and library of a choice can reach. */
  async listOutputs(choice: OutputChoice): Promise<OutputDevice[]> {
    const outputs = await this.#list(choice);
    // ALSA leaves out a device that is busy, even with our own stream.
    const inUse = this.stream?.status.driver === choice.driver && this.stream.output.device;
    if (inUse && !outputs.some((device) => isDeepStrictEqual(device, inUse))) outputs.push(inUse);
    return outputs;
  }

  #list(choice: OutputChoice): Promise<OutputDevice[]> {
    this.#listings++;
    return this.#backends[choice.driver].listOutputs(choice).finally(() => this.#listings--);
  }

  async #openOn(choice: OutputChoice, refusal: string | null): Promise<Stream> {
    const { driver, bufferFrames } = choice;
    const output = await this.#backends[driver].open(choice);
    const { device, latencyUs } = output;
    const problem = refusal ?? (allowsDevice(choice, device) ? null : 'is not there');

    const status: PlayingStatus = {
      state: 'playing',
      driver,
      hostApi: device.hostApi,
      device: device.name,
      bufferFrames,
      latencyUs,
      fallback: problem && `The chosen output ${problem}`,
    };
    return { output, block: new Float32Array(bufferFrames * CHANNELS), status };
  }
}
