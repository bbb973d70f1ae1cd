import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { convertVideo } from './ffmpeg.ts';
import type { VideoCache } from './video-cache.ts';

export const CONVERSION_LIMIT_MS = 10 * 60_000;
const MOST_WAITING = 16;

interface Job extends PromiseWithResolvers<string> {
  readonly source: string;
  readonly place: string;
}

/** Fills the cache, one video at a time and the latest wish first, but never during a song. */
export class VideoConverter {
  readonly #cache: VideoCache;
  readonly #convert: typeof convertVideo;
  /** The first is the one in hand, unless a song is running. */
  #jobs: Job[] = [];
  #running: { readonly job: Job; readonly stop: AbortController; done: Promise<void> } | null =
    null;
  #isSongRunning = false;
  #isClosed = false;

  constructor(cache: VideoCache, convert = convertVideo) {
    this.#cache = cache;
    this.#convert = convert;
  }

  /** The copy that was made earlier, if any. */
  async cached(source: string): Promise<string | null> {
    const place = await this.#cache.placeOf(source);
    return (await this.#cache.has(place)) ? place : null;
  }

  /** Gives the path of the copy, or rejects with the cause. `signal` gives the work up. */
  async convert(source: string, signal: AbortSignal): Promise<string> {
    const place = await this.#cache.placeOf(source);
    if (await this.#cache.has(place)) return place;
    signal.throwIfAborted();

    const job = this.#jobs.find((each) => each.place === place) ?? {
      source,
      place,
      ...Promise.withResolvers<string>(),
    };
    this.#jobs = [job, ...this.#jobs.filter((each) => each !== job)];
    for (const stale of this.#jobs.slice(MOST_WAITING))
      this.#drop(stale, new UiError(t`it gave way`));
    signal.addEventListener('abort', () => this.#drop(job, signal.reason));
    this.#schedule();
    return job.promise;
  }

  /** Work that a song interrupts starts again after it. */
  setSongRunning(isRunning: boolean): void {
    this.#isSongRunning = isRunning;
    this.#schedule();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#schedule();
    await this.#running?.done;
  }

  #drop(job: Job, cause: unknown): void {
    job.reject(cause);
    this.#jobs = this.#jobs.filter((each) => each !== job);
    this.#schedule();
  }

  #schedule(): void {
    const job = this.#isSongRunning || this.#isClosed ? undefined : this.#jobs[0];
    if (this.#running) {
      if (this.#running.job !== job) this.#running.stop.abort();
    } else if (job) {
      const stop = new AbortController();
      const done = this.#run(job, stop).then(() => {
        this.#running = null;
        this.#schedule();
      });
      this.#running = { job, stop, done };
    }
  }

  async #run(job: Job, { signal }: AbortController): Promise<void> {
    const limit = setTimeout(
      () => this.#drop(job, new UiError(t`it took too long`)),
      CONVERSION_LIMIT_MS,
    );
    try {
      await this.#cache.add(job.place, (path) => this.#convert(job.source, path, signal));
      job.resolve(job.place);
      this.#jobs = this.#jobs.filter((each) => each !== job);
    } catch (error) {
      if (!signal.aborted) this.#drop(job, error);
    } finally {
      clearTimeout(limit);
    }
  }
}
