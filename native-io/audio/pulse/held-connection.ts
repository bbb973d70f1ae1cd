import type { Pointer } from '../portaudio/c-api.ts';

export interface Connection {
  readonly loop: Pointer;
  readonly context: Pointer;
}

/**
 * The audio thread's connection to the sound server, in shared memory. A thread that is terminated
 * runs no more script, so its owner has to close what it leaves.
 */
export class HeldConnection {
  readonly buffer: SharedArrayBuffer;
  readonly #cells: BigUint64Array;

  constructor(buffer = new SharedArrayBuffer(2 * BigUint64Array.BYTES_PER_ELEMENT)) {
    this.buffer = buffer;
    this.#cells = new BigUint64Array(buffer);
  }

  read(): Connection | null {
    const [loop = 0n, context = 0n] = this.#cells;
    return context === 0n ? null : { loop, context };
  }

  write(connection: Connection | null): void {
    this.#cells.set([connection?.loop ?? 0n, connection?.context ?? 0n]);
  }
}
