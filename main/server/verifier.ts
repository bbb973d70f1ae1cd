import type { Analysis } from '../../app/net/scores/analysis.ts';
import { Refusal } from '../../app/net/scores/api.ts';
import { errorCodeOf } from '../storage/text-file.ts';
import { ThreadPool, TOO_SLOW } from '../threads/thread-pool.ts';
import { ThreadStopped } from '../threads/thread.ts';
import type { ChartFile, Description } from './store/chart-description.ts';
import type { Outcome, Verified, VERIFIER_CALLS } from './verifier-jobs.ts';

export const VERIFIER_LIMITS = { waitingJobs: 200, jobMs: 20_000, heapMb: 1024 };

const IDLE_MS = 60_000;

/** Hands jobs to its thread one at a time. One that is over a limit costs only that thread. */
export class Verifier {
  readonly #pool: ThreadPool<typeof VERIFIER_CALLS>;
  readonly #mostJobs: number;
  #jobCount = 0;

  constructor(url: URL, { waitingJobs, jobMs, heapMb } = VERIFIER_LIMITS) {
    this.#mostJobs = waitingJobs;
    this.#pool = new ThreadPool({
      url,
      name: 'verifier',
      mostThreads: 1,
      idleMs: IDLE_MS,
      longestJobMs: jobMs,
      resourceLimits: { maxOldGenerationSizeMb: heapMb },
    });
  }

  describe(file: ChartFile): Promise<Description> {
    return this.#run(() => this.#pool.call('describe', [file]));
  }

  verify(file: ChartFile, replay: unknown): Promise<Verified> {
    return this.#run(() => this.#pool.call('verify', [file, replay]));
  }

  study(file: ChartFile, deflatedReplay: Uint8Array): Promise<Analysis> {
    return this.#run(() => this.#pool.call('study', [file, deflatedReplay]));
  }

  close(): void {
    this.#pool.close();
  }

  async #run<Value>(job: () => Promise<Outcome<Value>>): Promise<Value> {
    if (this.#jobCount >= this.#mostJobs) throw new Refusal('busy', 'The score server is busy.');
    this.#jobCount++;
    try {
      const outcome = await job();
      if ('refusal' in outcome) throw new Refusal(outcome.refusal, outcome.message);
      return outcome.value;
    } catch (error) {
      if (!isOverLimit(error)) throw error;
      throw new Refusal('too-large', 'It takes too much time or memory to check.');
    } finally {
      this.#jobCount--;
    }
  }
}

function isOverLimit(error: unknown): boolean {
  if (!(error instanceof ThreadStopped)) return false;
  return error.text === TOO_SLOW || errorCodeOf(error.cause) === 'ERR_WORKER_OUT_OF_MEMORY';
}
