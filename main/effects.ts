// How the cabinet's effects are served. `app/shell/effects.ts` lists them.
import { setTimeout as sleep } from 'node:timers/promises';
import { textOf } from '../app/errors.ts';
import { withFacts, type Model } from '../app/model/model.ts';
import type { AnswerOf, EffectName, NewsOf, RequestOf, StartEffect } from '../app/shell/effects.ts';
import type { UiText } from '../app/ui-text.ts';
import { log } from './log.ts';

export interface Job<Name extends EffectName> {
  /** It aborts once nobody wants the answer. */
  readonly signal: AbortSignal;
  readonly tell: (news: NewsOf<Name>) => void;
}

export type Handlers<Names extends EffectName = EffectName> = {
  readonly [Name in Names]: (
    request: RequestOf<Name>,
    job: Job<Name>,
  ) => AnswerOf<Name> | Promise<AnswerOf<Name>>;
};

/** The cabinet, as a service has it. */
export interface CabinetPort {
  model(): Model;
  change(change: (model: Model) => Model): void;
  /** For the operator, and the log. */
  warn(text: UiText): void;
  /** For whoever is at the cabinet. */
  notify(text: UiText): void;
}

export function tellFacts<Part extends 'machine' | 'library' | 'cards' | 'link'>(
  cabinet: CabinetPort,
  part: Part,
  facts: Partial<Model[Part]>,
): void {
  cabinet.change((model) => withFacts(model, part, facts));
}

/** Runs each effect by its handler. One that has ended can no longer be cancelled. */
export class EffectRunner {
  readonly #handlers: Handlers;
  readonly #running = new Map<AbortController, Promise<unknown>>();
  #isStopped = false;

  constructor(handlers: Handlers) {
    this.#handlers = handlers;
  }

  readonly start: StartEffect = (name, request, reply) => {
    if (this.#isStopped) return () => undefined;
    const running = new AbortController();
    const { signal } = running;

    const ended = new Promise<AnswerOf<typeof name>>((resolve) =>
      resolve(this.#handlers[name](request, { signal, tell: reply.onNews })),
    ).then(
      (answer) => this.#running.delete(running) && reply.onAnswer(answer),
      (error: unknown) => {
        if (!this.#running.delete(running)) return;
        log.warn(`${name}:`, error);
        reply.onFailure(textOf(error));
      },
    );
    this.#running.set(running, ended);
    return () => this.#cancel(running);
  };

  /** Cancels all that runs, and starts nothing more. Resolves once that has tidied up. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    const ends = [...this.#running.values()];
    for (const running of this.#running.keys()) this.#cancel(running);
    await Promise.all(ends);
  }

  #cancel(running: AbortController): void {
    if (this.#running.delete(running)) running.abort();
  }
}

/** For an effect that only has news. */
export async function repeatEvery(
  intervalMs: number,
  signal: AbortSignal,
  action: () => void,
): Promise<never> {
  for (;;) {
    action();
    await sleep(intervalMs, null, { signal });
  }
}
