export const CHECK_INTERVAL_MS = 250;
/** Leaves half of the five seconds in which a hung part has to be back. */
export const HANG_MS = 2500;
/** Until the first beat. It doubles with each start that fails, so the slowest machine gets there. */
export const START_MS = 15_000;

/**
 * Tells when a heartbeat stops. It counts its own checks and reads no clock, so a stall of the main
 * thread or of the whole machine is one missed check, however long it lasts.
 */
export class Watchdog {
  readonly #onHang: () => void;
  readonly #hasBeaten: () => boolean;
  #timer: NodeJS.Timeout | undefined;
  #leftMs = 0;
  #startMs = START_MS;
  #isStarting = false;

  /** `hasBeaten` is for a heartbeat that has to be looked at, and cannot call `beat`. */
  constructor(onHang: () => void, hasBeaten = (): boolean => false) {
    this.#onHang = onHang;
    this.#hasBeaten = hasBeaten;
  }

  /** Watches something that is just starting, until its first hang. */
  start(): void {
    this.#leftMs = this.#startMs;
    this.#isStarting = true;
    this.#timer ??= setInterval(() => this.#check(), CHECK_INTERVAL_MS).unref();
  }

  beat(): void {
    this.#leftMs = HANG_MS;
    this.#startMs = START_MS;
    this.#isStarting = false;
  }

  /** As a beat, but it does not cut the time for starting short. */
  excuse(): void {
    this.#leftMs = Math.max(this.#leftMs, HANG_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #check(): void {
    if (this.#hasBeaten()) return this.beat();
    this.#leftMs -= CHECK_INTERVAL_MS;
    if (this.#leftMs > 0) return;
    if (this.#isStarting) this.#startMs *= 2;
    this.stop();
    this.#onHang();
  }
}
