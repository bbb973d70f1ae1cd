import { availableParallelism } from 'node:os';
import { clamp } from '../../app/clamp.ts';
import type { StoredSound } from '../../native-io/audio/sound-bank.ts';
import { log } from '../log.ts';
import { ThreadPool } from '../thread-pool.ts';

/** Two at least, so that a preview never waits for a long file that is being loaded ahead. */
const MAX_THREADS = clamp(availableParallelism() - 1, 2, 4);
/** A damaged file can send a decoder round in circles. The longest sound allowed takes far less. */
const DECODE_TIMEOUT_MS = 120_000;

export interface DecodeRequest {
  readonly path: string;
  /** A sample store, which the sound is appended to. */
  readonly store: SharedArrayBuffer;
}

export type DecodeReply = { readonly sound: StoredSound } | { readonly error: string };

/** Threads that decode sound files. */
export class DecoderPool {
  readonly #threads: ThreadPool<DecodeRequest, DecodeReply>;

  constructor(threadUrl: URL) {
    this.#threads = new ThreadPool({
      url: threadUrl,
      name: 'decoder',
      mostThreads: MAX_THREADS,
      longestJobMs: DECODE_TIMEOUT_MS,
      onStopped: (cause) => log.error('A decoder thread stopped:', cause),
    });
  }

  /** Rejects with the cause if the file cannot be decoded, or is aborted before it is done. */
  async decode(request: DecodeRequest, signal?: AbortSignal): Promise<StoredSound> {
    const reply = await this.#threads.run(request, signal);
    if ('error' in reply) throw new Error(reply.error);
    return reply.sound;
  }

  isComputing(): boolean {
    return this.#threads.isComputing();
  }

  close(): Promise<void> {
    return this.#threads.close();
  }
}
