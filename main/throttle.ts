/** Does something at once when asked, and then at most once in each interval. No request is lost. */
export class Throttle {
  readonly #intervalMs: number;
  readonly #action: () => void;
  #timer: NodeJS.Timeout | null = null;
  #isDue = false;

  constructor(intervalMs: number, action: () => void) {
    this.#intervalMs = intervalMs;
    this.#action = action;
  }

  request(): void {
    this.#isDue = this.#timer !== null;
    if (this.#isDue) return;

    this.#timer = setTimeout(() => {
      this.#timer = null;
      if (this.#isDue) this.request();
    }, this.#intervalMs);
    this.#action();
  }

  cancel(): void {
    clearTimeout(this.#timer ?? undefined);
    this.#timer = null;
  }
}
