import type { CabinetMessage, ViewMessage } from '../../app/cabinet/messages.ts';
import { UiError } from '../../app/errors.ts';
import type { SkinJob } from '../../app/skin/look-order.ts';
import { t } from '../../app/ui-text.ts';
import { unlessAborted } from '../threads/unless-aborted.ts';

/** A renderer gives up on a skin's scripts well before this. */
const LONGEST_JOB_MS = 60_000;

type SkinAnswer = Extract<ViewMessage, { kind: 'skin-answer' }>;

/** Asks the renderer to do something with a skin, and waits for its answer. */
export class SkinJobs {
  readonly #sendToView: (message: CabinetMessage) => void;
  readonly #open = new Map<number, PromiseWithResolvers<unknown>>();
  readonly #isViewReady = Promise.withResolvers<undefined>();
  #count = 0;

  constructor(sendToView: (message: CabinetMessage) => void) {
    this.#sendToView = sendToView;
  }

  async ask(job: SkinJob, signal: AbortSignal): Promise<unknown> {
    const limit = AbortSignal.any([signal, AbortSignal.timeout(LONGEST_JOB_MS)]);
    await unlessAborted(this.#isViewReady.promise, limit);

    const [id, answer] = [++this.#count, Promise.withResolvers()];
    this.#open.set(id, answer);
    this.#sendToView({ kind: 'skin-job', id, job });
    return unlessAborted(answer.promise, limit).finally(() => this.#open.delete(id));
  }

  onAnswer({ id, answer, failure }: SkinAnswer): void {
    if (failure === null) this.#open.get(id)?.resolve(answer);
    else this.#open.get(id)?.reject(new Error(failure));
  }

  /** A job is not sent again, since it may be what stopped the renderer. */
  onViewReady(): void {
    for (const each of this.#open.values())
      each.reject(new UiError(t`the picture stopped while it loaded`));
    this.#isViewReady.resolve(undefined);
  }
}
