import type { SoundId } from '../../app/rules/chart/chart.ts';

/** A power of two, so that the counters may wrap. */
export const QUEUE_CAPACITY = 4096;

export const PLAY = 0;
export const STOP = 1;

const WRITTEN = 0;
const READ = 1;
const COUNTER_BYTES = 2 * Int32Array.BYTES_PER_ELEMENT;
const FIELDS = 4;
const QUEUE_BYTES = COUNTER_BYTES + QUEUE_CAPACITY * FIELDS * Float64Array.BYTES_PER_ELEMENT;

export interface KeysoundReceiver {
  receive(action: number, player: number, sound: SoundId, songTimeUs: number): void;
}

/**
 * A lock-free ring from the IO thread, its only writer, to the audio thread. A command for a time
 * that is already mixed takes effect in the next block; a later one on its exact sample.
 */
export class KeysoundQueue {
  readonly buffer: SharedArrayBuffer;
  readonly #counters: Int32Array;
  readonly #commands: Float64Array;

  constructor(buffer = new SharedArrayBuffer(QUEUE_BYTES)) {
    this.buffer = buffer;
    this.#counters = new Int32Array(buffer, 0, 2);
    this.#commands = new Float64Array(buffer, COUNTER_BYTES);
  }

  play(player: number, sound: SoundId, songTimeUs: number): void {
    this.#push(PLAY, player, sound, songTimeUs);
  }

  stop(player: number, sound: SoundId, songTimeUs: number): void {
    this.#push(STOP, player, sound, songTimeUs);
  }

  /** Hands over everything written so far. Only the audio thread calls this. */
  drain(receiver: KeysoundReceiver): void {
    const commands = this.#commands;
    const written = Atomics.load(this.#counters, WRITTEN);

    for (let read = Atomics.load(this.#counters, READ); read !== written; read = (read + 1) | 0) {
      const at = slotOf(read);
      receiver.receive(commands[at]!, commands[at + 1]!, commands[at + 2]!, commands[at + 3]!);
    }
    Atomics.store(this.#counters, READ, written);
  }

  #push(action: number, player: number, sound: SoundId, songTimeUs: number): void {
    const written = Atomics.load(this.#counters, WRITTEN);
    const waiting = (written - Atomics.load(this.#counters, READ)) | 0;
    // Nobody is listening, and input must never wait for sound.
    if (waiting === QUEUE_CAPACITY) return;

    const at = slotOf(written);
    this.#commands[at] = action;
    this.#commands[at + 1] = player;
    this.#commands[at + 2] = sound;
    this.#commands[at + 3] = songTimeUs;
    Atomics.store(this.#counters, WRITTEN, written + 1);
  }
}

function slotOf(counter: number): number {
  return (counter & (QUEUE_CAPACITY - 1)) * FIELDS;
}
