import { availableParallelism } from 'node:os';
import { clamp } from '../../app/clamp.ts';
import { log } from '../log.ts';
import { ThreadPool } from '../threads/thread-pool.ts';
import type { DecoderCalls } from './decoder.thread.ts';

/** Two at least, so that a preview never waits for a long file that is being loaded ahead. */
const MAX_THREADS = clamp(availableParallelism() - 1, 2, 4);
/** A damaged file can send a decoder round in circles. The longest sound allowed takes far less. */
const DECODE_TIMEOUT_MS = 120_000;
/** A WebAssembly heap never shrinks, so only the end of its thread gives the memory back. */
const IDLE_MS = 500;

export type DecoderPool = ThreadPool<DecoderCalls>;

export function decoderPool(url: URL): DecoderPool {
  return new ThreadPool({
    url,
    name: 'decoder',
    mostThreads: MAX_THREADS,
    idleMs: IDLE_MS,
    longestJobMs: DECODE_TIMEOUT_MS,
    onDied: (error) => log.error('A decoder thread stopped:', error),
  });
}
