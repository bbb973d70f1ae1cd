import { splitEntry } from '../../app/skin/choice.ts';
import type { ScriptResults } from '../../app/skin/draw/drawing.ts';
import type { Figures } from '../../app/skin/facts/facts.ts';
import type { SkinHeader } from '../../app/skin/format/header.ts';
import type { SkinPackage } from '../../app/skin/format/package-paths.ts';
import type { SkinSettings } from '../../app/skin/format/skin-settings.ts';
import type { Skin } from '../../app/skin/format/skin.ts';
import { skinPathOf } from '../../app/skin/look-order.ts';
import type { LiveResults } from './script/script-runner.ts';
import type { WorkerNews, WorkerOrder, WorkerSource } from './script/worker-messages.ts';

const LOAD_LIMIT_MS = 20_000;
/** For a script that is stuck where Lua counts no instructions, as in matching a pattern. */
const MOST_FRAMES_STUCK = 180;
/** How long a frame waits for its scripts. After that it is drawn with the results that there are. */
const PATIENCE_MS = 1;

/** The page's end of the thread that runs one skin's code. */
export class SkinWorker {
  /** Why the skin has stopped, if it has. */
  failure: string | null = null;

  readonly #source: WorkerSource;
  readonly #answer = Promise.withResolvers<WorkerNews>();
  readonly #isBusy = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  /** It starts when it is first asked something. */
  #worker: Worker | null = null;
  #results: LiveResults | null = null;
  #stuckFrames = 0;
  #sentAtMs = 0;

  constructor(source: WorkerSource) {
    this.#source = source;
  }

  async readHeader(): Promise<SkinHeader> {
    const { header } = await this.#ask({ kind: 'header', source: this.#source });
    this.close();
    return header;
  }

  /** A skin with no scripts needs its thread no longer. */
  async load(
    settings: SkinSettings,
    facts: Figures,
  ): Promise<{ skin: Skin; results: ScriptResults | null }> {
    const order = { source: this.#source, settings, facts: figuresOf(facts), isBusy: this.#isBusy };
    const loaded = await this.#ask({ kind: 'load', ...order });
    this.#results = loaded.results;
    if (!loaded.results) this.close();
    return loaded;
  }

  /** Has the scripts run for a frame, unless they are still at an earlier one. */
  startFrame(facts: Figures): void {
    if (!this.#results || this.failure !== null) return;
    if (Atomics.exchange(this.#isBusy, 0, 1) === 0) {
      this.#stuckFrames = 0;
      this.#sentAtMs = performance.now();
      this.#worker?.postMessage({ kind: 'frame', facts: figuresOf(facts) } satisfies WorkerOrder);
    } else if (++this.#stuckFrames > MOST_FRAMES_STUCK) {
      this.#fail(`${this.#source.entryFile}: a script does not return`);
    }
  }

  /** A page may not sleep, and results that came a frame late would flicker against the rest. */
  awaitFrame(): void {
    while (Atomics.load(this.#isBusy, 0) === 1 && performance.now() < this.#sentAtMs + PATIENCE_MS);
  }

  close(): void {
    this.#worker?.terminate();
    this.#answer.resolve({ kind: 'failure', cause: this.failure ?? 'it is no longer wanted' });
  }

  async #ask<Kind extends 'header' | 'load'>(
    order: WorkerOrder & { kind: Kind },
  ): Promise<Extract<WorkerNews, { kind: Kind }>> {
    const tooLong = `${this.#source.entryFile}: it has not loaded after ${LOAD_LIMIT_MS / 1000} s`;
    const timer = setTimeout(() => this.#fail(tooLong), LOAD_LIMIT_MS);
    this.#start().postMessage(order);
    const answer = await this.#answer.promise;
    clearTimeout(timer);
    if (answer.kind === 'failure') throw new Error(answer.cause);
    return answer as Extract<WorkerNews, { kind: Kind }>;
  }

  #start(): Worker {
    this.#worker = new Worker(new URL('skin.worker.js', import.meta.url), { type: 'module' });
    this.#worker.addEventListener('error', () => this.#fail('its thread has stopped'));
    this.#worker.addEventListener('message', ({ data }: MessageEvent<WorkerNews>) => {
      if (data.kind === 'failure') this.#fail(data.cause);
      else if (data.kind === 'texts') Object.assign(this.#results?.texts ?? {}, data.texts);
      else this.#answer.resolve(data);
    });
    return this.#worker;
  }

  #fail(cause: string): void {
    this.failure ??= cause;
    this.close();
  }
}

/** The rest has no ids, and holds textures. */
function figuresOf(facts: Figures): Figures {
  return { ...facts, ...{ inView: undefined, graphs: undefined, bga: undefined } };
}

export async function fetchOk(url: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export async function sourceOf(entry: string, signal?: AbortSignal): Promise<WorkerSource> {
  const [packageName, entryFile] = splitEntry(entry);
  const listing = await fetchOk(skinPathOf(packageName), signal);
  return { package: (await listing.json()) as SkinPackage, packageName, entryFile };
}
