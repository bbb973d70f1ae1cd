// Reads a chart's leaderboard and a user's rivals from version 3 of Tachi's API. It sends no score.
import { z, type ZodType } from 'zod';
import { UiError } from '../../app/errors.ts';
import { scoreBoardOf, type ScoreBoard } from '../../app/model/records/score-board.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { log } from '../log.ts';
import type { ClientPorts } from '../network/score-client.ts';
import { BOKUTACHI_GAMES } from './bokutachi-games.ts';

const MINUTE_MS = 60_000;
/** A venue's cabinets share one address, and Tachi asks that to stay under 100. */
const REQUESTS_A_MINUTE = 24;
const CACHE = { freshMs: 10 * MINUTE_MS, answers: 1000 };
const TIMEOUT_MS = 10_000;

const chartSchema = z.object({ chart: z.object({ chartID: z.string() }) });
const usersSchema = z.array(z.object({ id: z.int(), username: z.string() }));
const bestsSchema = z.array(
  z.object({
    userID: z.int(),
    scoreData: z.object({ score: z.int() }),
    rankingData: z.object({ rank: z.int() }),
  }),
);
const leadersSchema = z.object({ pbs: bestsSchema, users: usersSchema });
const rivalsSchema = z.object({ pbs: bestsSchema, rivals: usersSchema });

export interface BokutachiSubject {
  readonly url: string;
  readonly user: string;
  readonly sha256: string;
  readonly keyCount: number;
}

export class BokutachiBoards {
  readonly #request: ClientPorts['request'];
  readonly #nowMs: () => number;
  /** The oldest first. A value is null for what Bokutachi does not have. */
  readonly #cache = new Map<string, { readonly atMs: number; readonly value: unknown }>();
  #askedAtMs: number[] = [];
  #failedAtMs = -Infinity;

  constructor(request: ClientPorts['request'], nowMs: () => number) {
    this.#request = request;
    this.#nowMs = nowMs;
  }

  /** Gives as much as can be had now. Once `signal` has aborted, it asks nothing more. */
  async boardsOf(
    { url, user, sha256, keyCount }: BokutachiSubject,
    signal: AbortSignal,
  ): Promise<ScoreBoard[]> {
    const game = BOKUTACHI_GAMES[keyCount];
    if (!game) return [];
    const read = <Value>(
      path: string,
      schema: ZodType<Value>,
      body?: object,
    ): Promise<Value | null> =>
      signal.aborted
        ? Promise.resolve(null)
        : this.#read(
            `${url.replace(/\/+$/, '')}/api/v1/${path}`,
            schema,
            body && JSON.stringify(body),
          );

    const match = { matchType: 'bmsChartHash', identifier: sha256 };
    const found = await read(`games/${game}/charts/resolve`, chartSchema, match);
    if (!found) return [];

    const chartId = encodeURIComponent(found.chart.chartID);
    const leaders = await read(`games/${game}/charts/${chartId}/pbs`, leadersSchema);
    const rivals = await read(`users/${user}/games/${game}/pbs/${chartId}/rivals`, rivalsSchema);
    return [
      boardOf('Bokutachi', user, leaders?.pbs, leaders?.users),
      boardOf(t`Bokutachi rivals`, user, rivals?.pbs, rivals?.rivals),
    ];
  }

  /** A stale answer stands in while no new one can be had. */
  async #read<Value>(url: string, schema: ZodType<Value>, body?: string): Promise<Value | null> {
    const key = `${url} ${body ?? ''}`;
    const cached = this.#cache.get(key);
    const known = (cached?.value ?? null) as Value | null;
    if ((cached && this.#nowMs() < cached.atMs + CACHE.freshMs) || !this.#takeTurn()) return known;

    const outcome = await this.#request({
      url,
      body,
      token: null,
      method: body ? 'POST' : 'GET',
      timeoutMs: TIMEOUT_MS,
    });
    try {
      if ('failure' in outcome) throw new UiError(outcome.failure);
      const value =
        outcome.status === 404
          ? null
          : schema.parse((JSON.parse(outcome.text) as { body?: unknown }).body);
      this.#cache.delete(key);
      this.#cache.set(key, { atMs: this.#nowMs(), value });
      for (const old of [...this.#cache.keys()].slice(0, -CACHE.answers)) this.#cache.delete(old);
      return value;
    } catch {
      log.warn(
        `${url} gave no scores:`,
        'failure' in outcome ? outcome.failure : `status ${outcome.status}`,
      );
      this.#failedAtMs = this.#nowMs();
      return known;
    }
  }

  /** After any failure, a refusal for being too fast included, it leaves the service alone for a minute. */
  #takeTurn(): boolean {
    const sinceMs = this.#nowMs() - MINUTE_MS;
    this.#askedAtMs = this.#askedAtMs.filter((atMs) => atMs > sinceMs);
    if (this.#failedAtMs > sinceMs || this.#askedAtMs.length >= REQUESTS_A_MINUTE) return false;
    this.#askedAtMs.push(this.#nowMs());
    return true;
  }
}

/** The user's own best comes with the rivals', and is the one that has no entry among `users`. */
function boardOf(
  title: UiText,
  user: string,
  bests: z.infer<typeof bestsSchema> = [],
  users: z.infer<typeof usersSchema> = [],
): ScoreBoard {
  const rows = bests.map(({ userID, scoreData, rankingData }) => {
    const name = users.find(({ id }) => id === userID)?.username ?? user;
    const isOwn = name.toLowerCase() === user.toLowerCase();
    return { place: rankingData.rank, name, exScore: scoreData.score, isOwn };
  });
  return scoreBoardOf(
    title,
    rows.sort((a, b) => a.place - b.place),
  );
}
