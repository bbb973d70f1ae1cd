import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { clamp } from '../../app/clamp.ts';
import type { StoredSound } from '../../native-io/audio/sound-bank.ts';

/** Two at least, so that a preview never waits for a long file that is being loaded ahead. */
const MAX_THREADS = clamp(availableParallelism() - 1, 2, 4);
/** A WebAssembly heap never shrinks, so only the end of its thread gives the memory back. */
const IDLE_MS = 500;
/** A damaged file can send a decoder round in circles. The longest sound allowed takes far less. */
const DECODE_TIMEOUT_MS = 120_000;
/** A keysound is done sooner than a new thread would start. A long file is not waited for. */
const ABORT_GRACE_MS = 100;

export interface DecodeRequest {
  readonly path: string;
  /** A sample store, which the sound is appended to. */
  readonly store: SharedArrayBuffer;
}

export type DecodeReply = { readonly sound: StoredSound } | { readonly error: string };

interface Job extends PromiseWithResolvers<StoredSound> {
  readonly request: DecodeRequest;
  readonly signal: AbortSignal | undefined;
}

interface Decoder {
  readonly thread: Worker;
  job: Job | null;
  /** Ends the thread when it has been idle, or busy with one file, for too long. */
  timer?: NodeJS.Timeout;
}

/** Threads that decode sound files. They start when there is work, and end when there is none. */
export class DecoderPool {
  readonly #threadUrl: URL;
  readonly #decoders = new Set<Decoder>();
  readonly #waiting: Job[] = [];
  #isClosed = false;

  constructor(threadUrl: URL) {
    this.#threadUrl = threadUrl;
  }

  /** Rejects with the cause if the file cannot be decoded, or is aborted before it is done. */
  decode(request: DecodeRequest, signal?: AbortSignal): Promise<StoredSound> {
    if (this.#isClosed) return Promise.reject(closedError());

    const job = { request, signal, ...Promise.withResolvers<StoredSound>() };
    this.#waiting.push(job);
    this.#dispatch();
    return job.promise;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const job of this.#waiting.splice(0)) job.reject(closedError());
    await Promise.all([...this.#decoders].map((decoder) => this.#end(decoder, closedError())));
  }

  #dispatch(): void {
    for (let job = this.#waiting[0]; job; job = this.#waiting[0]) {
      if (job.signal?.aborted) {
        job.reject(job.signal.reason);
      } else {
        const decoder = this.#freeDecoder();
        if (decoder === undefined) return;
        this.#assign(decoder, job);
      }
      this.#waiting.shift();
    }
  }

  #freeDecoder(): Decoder | undefined {
    const idle = [...this.#decoders].find((decoder) => decoder.job === null);
    return idle ?? (this.#decoders.size < MAX_THREADS ? this.#startDecoder() : undefined);
  }

  #startDecoder(): Decoder {
    const thread = new Worker(this.#threadUrl, { name: 'decoder' });
    const decoder: Decoder = { thread, job: null };
    this.#decoders.add(decoder);

    thread
      .on('message', (reply: DecodeReply) => this.#finish(decoder, reply))
      .on('error', (error) => void this.#end(decoder, error))
      .on('exit', () => void this.#end(decoder, new Error('the decoder stopped')));
    return decoder;
  }

  #assign(decoder: Decoder, job: Job): void {
    decoder.job = job;
    decoder.thread.postMessage(job.request);
    this.#endAfter(decoder, DECODE_TIMEOUT_MS);

    const onAbort = (): void => this.#endAfter(decoder, ABORT_GRACE_MS);
    const stopListening = (): void => job.signal?.removeEventListener('abort', onAbort);
    job.signal?.addEventListener('abort', onAbort);
    job.promise.then(stopListening, stopListening);
  }

  #finish(decoder: Decoder, reply: DecodeReply): void {
    if ('sound' in reply) decoder.job?.resolve(reply.sound);
    else decoder.job?.reject(new Error(reply.error));

    decoder.job = null;
    this.#endAfter(decoder, IDLE_MS);
    this.#dispatch();
  }

  #endAfter(decoder: Decoder, delayMs: number): void {
    clearTimeout(decoder.timer);
    decoder.timer = setTimeout(() => {
      void this.#end(
        decoder,
        decoder.job?.signal?.reason ?? new Error('decoding it took too long'),
      );
    }, delayMs);
  }

  async #end(decoder: Decoder, cause: unknown): Promise<void> {
    if (!this.#decoders.delete(decoder)) return;
    clearTimeout(decoder.timer);
    decoder.job?.reject(cause);
    this.#dispatch();
    await decoder.thread.removeAllListeners('message').terminate();
  }
}

function closedError(): Error {
  return new Error('the decoders have been closed');
}
