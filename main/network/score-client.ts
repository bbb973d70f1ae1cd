import type { ZodType } from 'zod';
import type { Settings } from '../../app/model/settings/settings.ts';
import { refusalSchema, type RefusalBody } from '../../app/net/scores/api.ts';
import { REFUSAL_WORDS } from '../../app/net/scores/refusal-words.ts';
import { messageAmong, t, type UiText } from '../../app/ui-text.ts';
import type { HttpOutcome, HttpRequest } from '../../native-io/network/network-messages.ts';

const READING_MS = 4000;

export type ServerAnswer =
  | { readonly kind: 'done'; readonly value: unknown }
  | ({ readonly kind: 'refused'; readonly message: UiText } & Omit<RefusalBody, 'message'>)
  /** Nothing answered, or not as a score server does. */
  | { readonly kind: 'offline'; readonly message: UiText };

export interface ClientPorts {
  settings(): Pick<Settings, 'serverUrl' | 'serverToken'>;
  request(request: HttpRequest): Promise<HttpOutcome>;
}

/** Asks the score server that the settings name. */
export class ScoreClient {
  readonly #ports: ClientPorts;

  constructor(ports: ClientPorts) {
    this.#ports = ports;
  }

  get hasServer(): boolean {
    const { serverUrl, serverToken } = this.#ports.settings();
    return serverUrl !== null && serverToken !== null;
  }

  /** For what a screen can do without. Null unless the server answers as the schema says. */
  async read<Value>(
    path: string,
    query: Record<string, string>,
    schema: ZodType<Value>,
  ): Promise<Value | null> {
    const request = { method: 'GET', timeoutMs: READING_MS } as const;
    const answer = await this.ask(`${path}?${new URLSearchParams(query).toString()}`, request);
    return answer.kind === 'done' ? (schema.safeParse(answer.value).data ?? null) : null;
  }

  /** `path` is under /v1. It never rejects. */
  async ask(path: string, request: Omit<HttpRequest, 'url' | 'token'>): Promise<ServerAnswer> {
    const { serverUrl, serverToken: token } = this.#ports.settings();
    if (serverUrl === null || token === null) return offline(t`none is set`);

    const url = `${serverUrl.replace(/\/+$/, '')}/v1/${path}`;
    const outcome = await this.#ports.request({ ...request, url, token });
    if ('failure' in outcome) return offline(outcome.failure);

    try {
      const value: unknown = JSON.parse(outcome.text);
      if (outcome.status < 300) return { kind: 'done', value };
      const refusal = refusalSchema.parse(value);
      return { kind: 'refused', ...refusal, message: messageAmong(REFUSAL_WORDS, refusal.message) };
    } catch {
      return offline(t`something else answers at ${serverUrl}, with status ${outcome.status}`);
    }
  }
}

function offline(cause: UiText): ServerAnswer {
  return { kind: 'offline', message: t`The score server cannot be reached: ${cause}.` };
}
