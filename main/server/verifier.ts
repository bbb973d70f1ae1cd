import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../../app/net/scores/api.ts';
import { errorCodeOf } from '../storage/text-file.ts';
import type { ChartFile, Description, Job, JobOutcome, Verified } from './verifier-jobs.ts';

export const VERIFIER_LIMITS = { waitingJobs: 200, jobMs: 20_000, heapMb: 1024 };

/** Hands jobs to its thread one at a time. One that is over a limit costs only that thread. */
export class Verifier {
  readonly #url: URL;
  readonly #limits: typeof VERIFIER_LIMITS;
  #thread: Worker | null = null;
  #lastJob: Promise<unknown> = Promise.resolve();
  #waitingJobs = 0;

  constructor(url: URL, limits = VERIFIER_LIMITS) {
    this.#url = url;
    this.#limits = limits;
  }

  describe(file: ChartFile): Promise<Description> {
    return this.#queue({ kind: 'describe', file }) as Promise<Description>;
  }

  verify(file: ChartFile, replay: unknown): Promise<Verified> {
    return this.#queue({ kind: 'verify', file, replay }) as Promise<Verified>;
  }

  async close(): Promise<void> {
    const thread = this.#thread;
    this.#thread = null;
    await thread?.terminate();
  }

  async #queue(job: Job): Promise<unknown> {
    if (this.#waitingJobs >= this.#limits.waitingJobs) {
      throw new Refusal('busy', 'The score server is busy.');
    }
    this.#waitingJobs++;
    const running = this.#lastJob.then(() => this.#run(job));
    this.#lastJob = running.catch(() => null).finally(() => this.#waitingJobs--);

    const outcome = await running;
    if ('refusal' in outcome) throw new Refusal(outcome.refusal, outcome.message);
    return outcome.value;
  }

  async #run(job: Job): Promise<JobOutcome> {
    const { jobMs, heapMb } = this.#limits;
    this.#thread ??= new Worker(this.#url, {
      name: 'verifier',
      resourceLimits: { maxOldGenerationSizeMb: heapMb },
    });
    try {
      this.#thread.postMessage(job);
      const signal = AbortSignal.timeout(jobMs);
      const [outcome] = (await once(this.#thread, 'message', { signal })) as [JobOutcome];
      return outcome;
    } catch (error) {
      await this.close();
      if (!['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'].includes(errorCodeOf(error) ?? ''))
        throw error;
      return { refusal: 'too-large', message: 'It takes too much time or memory to check.' };
    }
  }
}
