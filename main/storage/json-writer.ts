import { replaceFile } from './replace-file.ts';

/** Keeps a JSON file up to date. Each write replaces it whole, and the latest value always lands. */
export class JsonWriter {
  readonly #path: string;
  readonly #onError: (error: unknown) => void;
  #waiting: object | null = null;
  #writing: Promise<void> = Promise.resolve();

  constructor(path: string, onError: (error: unknown) => void) {
    this.#path = path;
    this.#onError = onError;
  }

  write(value: object): void {
    // A held key changes a setting faster than a disk can sync, so only the newest value waits.
    if (this.#waiting === null) this.#writing = this.#writing.then(() => this.#writeWaiting());
    this.#waiting = value;
  }

  flush(): Promise<void> {
    return this.#writing;
  }

  async #writeWaiting(): Promise<void> {
    const text = `${JSON.stringify(this.#waiting, null, 2)}\n`;
    this.#waiting = null;
    await replaceFile(this.#path, text).catch(this.#onError);
  }
}
