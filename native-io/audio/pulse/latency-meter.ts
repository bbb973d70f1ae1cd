import type { Clock } from '../../../app/rules/timing/clock.ts';
import type { Pointer } from '../portaudio/c-api.ts';
import { OPERATION_RUNNING, US_PER_BYTE, type PulseApi } from './c-api.ts';

const ASK_EVERY_US = 250_000;
const READINGS = 8;

/**
 * Follows how long a block takes from its write to the speaker, which only the server knows: a
 * Bluetooth device adds 100 ms or more. An answer can come late but never early, so the least of
 * the recent readings counts.
 */
export class LatencyMeter {
  /** NaN until the first answer. */
  latencyUs = NaN;

  readonly #api: PulseApi;
  readonly #stream: Pointer;
  readonly #leastDeviceUs: number;
  readonly #clock: Clock;
  #readingsUs: number[] = [];
  #question: Pointer | null = null;
  #nextAskUs = 0;

  constructor(api: PulseApi, stream: Pointer, leastDeviceUs: number, clock: Clock) {
    this.#leastDeviceUs = leastDeviceUs;
    this.#api = api;
    this.#stream = stream;
    this.#clock = clock;
  }

  /** To be called whenever the server may have answered. `startUs` is when byte 0 was written. */
  update(startUs: number): void {
    const api = this.#api;
    const nowUs = this.#clock();
    if (this.#question === null) {
      if (nowUs >= this.#nextAskUs) this.#question = api.askForTiming(this.#stream, null, null);
      return;
    }
    if (api.getOperationState(this.#question) === OPERATION_RUNNING) return;

    this.close();
    const timing = api.getTiming(this.#stream);
    if (!timing) return;
    const deviceUs = Math.max(timing.sinkUs, this.#leastDeviceUs);
    const readingUs = nowUs + deviceUs - timing.readIndex * US_PER_BYTE - startUs;
    this.#readingsUs = [...this.#readingsUs.slice(1 - READINGS), readingUs];
    if (this.#readingsUs.length < READINGS) return;

    this.latencyUs = Math.round(Math.min(...this.#readingsUs));
    this.#nextAskUs = nowUs + ASK_EVERY_US;
  }

  /** For a stream that has been moved to another device. */
  startOver(): void {
    this.close();
    this.latencyUs = NaN;
    this.#readingsUs = [];
    this.#nextAskUs = 0;
  }

  close(): void {
    if (this.#question !== null) this.#api.freeOperation(this.#question);
    this.#question = null;
  }
}
