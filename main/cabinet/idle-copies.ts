import type { Snapshot } from '../../app/cabinet/cabinet.ts';

const IDLE_MS = 20_000;
/** A copy of large records is tens of megabytes, and many a cabinet runs from a flash card. */
const LEAST_INTERVAL_MS = 10 * 60_000;

/** Has the records copied once nobody has played for a while. */
export class IdleCopies {
  readonly #copy: () => Promise<void>;
  #timer: NodeJS.Timeout | null = null;
  #dueAtMs = 0;

  constructor(copy: () => Promise<void>) {
    this.#copy = copy;
  }

  follow({ model, traits: { song } }: Snapshot): void {
    const isIdle = !model.game?.board && song !== 'loading' && song !== 'playing';
    if (isIdle) {
      this.#timer ??= this.#copyLater();
    } else if (this.#timer) {
      clearTimeout(this.#timer);
      this.#timer = null;
    }
  }

  #copyLater(): NodeJS.Timeout {
    const copy = (): void => {
      this.#dueAtMs = performance.now() + LEAST_INTERVAL_MS;
      this.#timer = this.#copyLater();
      void this.#copy();
    };
    return setTimeout(copy, Math.max(IDLE_MS, this.#dueAtMs - performance.now())).unref();
  }
}
