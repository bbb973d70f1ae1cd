import { SOUND_SERVER, type OutputDevice } from '../../../app/devices/sound/output.ts';
import { UiError } from '../../../app/errors.ts';
import type { Clock } from '../../../app/rules/timing/clock.ts';
import { t } from '../../../app/ui-text.ts';
import type { Pointer } from '../portaudio/c-api.ts';
import { CONTEXT_STATE, loadPulseApi, NO_AUTOSPAWN, type PulseApi, type Sink } from './c-api.ts';
import type { Connection, HeldConnection } from './held-connection.ts';

/** Longer than a device takes to wake, and shorter than the watchdog waits for this thread. */
const ANSWER_US = 2_000_000;

/** Unless a client says otherwise, PipeWire deals with it in pieces of 256 frames or more. */
const PROPERTIES = 'media.role=game pulse.min.req=32/48000 pulse.min.quantum=32/48000';

export const DEFAULT_SINK = '@DEFAULT_SINK@';

export function deviceOf({ description }: Sink): OutputDevice {
  return { hostApi: SOUND_SERVER, name: description };
}

export function closeConnection({ loop, context }: Connection, api = loadPulseApi()): void {
  api.disconnect(context);
  api.freeContext(context);
  api.freeLoop(loop);
}

/** A connection to PulseAudio or PipeWire. It has no thread: it gets on only while one waits. */
export class SoundServer {
  static #loadedApi: PulseApi | undefined;

  readonly api: PulseApi;
  readonly context: Pointer;
  readonly #loop: Pointer;
  readonly #clock: Clock;
  readonly #held: HeldConnection | undefined;

  /** Null where the system has none, or none is running. */
  static connect(clock: Clock, held?: HeldConnection): SoundServer | null {
    if (process.platform !== 'linux') return null;
    let server: SoundServer | undefined;
    try {
      server = new SoundServer((SoundServer.#loadedApi ??= loadPulseApi()), clock, held);
      const { api, context } = server;
      api.connect(context, null, NO_AUTOSPAWN, null);
      server.waitUntil(() => api.getContextState(context) === CONTEXT_STATE.ready);
      return server;
    } catch {
      server?.close();
      return null;
    }
  }

  private constructor(api: PulseApi, clock: Clock, held: HeldConnection | undefined) {
    this.api = api;
    this.#clock = clock;
    this.#loop = api.newLoop();
    this.context = api.newContext(api.getLoopApi(this.#loop), 'Vblank', PROPERTIES);
    this.#held = held;
    held?.write({ loop: this.#loop, context: this.context });
  }

  /** All of them, or the one of that name. */
  sinks(name: string | null = null): Sink[] {
    const sinks: Sink[] = [];
    let isComplete = false;
    const end = this.api.askForSinks(this.context, name, (sink) => {
      if (sink) sinks.push(sink);
      else isComplete = true;
    });
    try {
      this.waitUntil(() => isComplete);
      return sinks;
    } finally {
      end();
    }
  }

  /** Blocks. Throws if the server goes away or keeps silent. */
  waitUntil(isDone: () => boolean): void {
    const { api } = this;
    const deadlineUs = this.#clock() + ANSWER_US;
    while (!isDone()) {
      if (api.getContextState(this.context) >= CONTEXT_STATE.failed) throw this.error();
      const leftUs = deadlineUs - this.#clock();
      if (leftUs <= 0) throw new UiError(t`The sound server does not answer`);
      this.exchange(leftUs);
    }
  }

  /** Sends what is queued, and takes in what has come or comes within that time. */
  exchange(timeoutUs: number): void {
    this.api.prepare(this.#loop, timeoutUs);
    this.api.poll(this.#loop);
    this.api.dispatch(this.#loop);
  }

  error(): Error {
    return new Error(this.api.getErrorText(this.context));
  }

  close(): void {
    this.#held?.write(null);
    closeConnection({ loop: this.#loop, context: this.context }, this.api);
  }
}
