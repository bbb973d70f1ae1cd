import { createHash } from 'node:crypto';
import { textOf } from '../../app/errors.ts';
import type { Machine } from '../../app/model/machine.ts';
import type { Parcel } from '../../app/net/scores/parcel.ts';
import { CHART_LIMITS } from '../../app/rules/chart/limits.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { formatOf } from '../charts/load-chart.ts';
import type { Database } from '../database/database.ts';
import { readBytes } from '../storage/text-file.ts';
import type { ScoreClient, ServerAnswer } from './score-client.ts';

const TIMEOUT_MS = 30_000;
const PAUSE_MS = { first: 1000, longest: 30_000 };
/** Sending the same again would change nothing. */
const FINAL_REFUSALS = ['bad-request', 'too-large', 'not-ranked'];
/** These may pass, and say nothing of the parcels behind. */
const OWN_REFUSALS = ['failure', 'newer-engine'];

export interface CourierPorts {
  readonly client: Pick<ScoreClient, 'ask' | 'hasServer'>;
  readonly records: Pick<Database['records'], 'parcelAfter' | 'dropParcel' | 'parcelCount'>;
  readonly library: Pick<Database['library'], 'pathsOf'>;
  onStatus(status: Machine['server']): void;
  onRefused(text: UiText): void;
}

/**
 * Takes the outbox to the score server. A parcel leaves the disk only once the server has answered,
 * and the server takes each id once, so neither side's death loses or doubles one.
 */
export class Courier {
  readonly #ports: CourierPorts;
  #timer: NodeJS.Timeout | undefined;
  #pauseMs = PAUSE_MS.first;
  #isDue = false;
  #isOut = false;
  #isStopped = false;

  constructor(ports: CourierPorts) {
    this.#ports = ports;
  }

  /** There may be a new parcel, or another server. */
  wake(): void {
    this.#isDue = true;
    if (this.#isOut || this.#isStopped) return;
    clearTimeout(this.#timer);
    void this.#goOut();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  async #goOut(): Promise<void> {
    const ports = this.#ports;
    this.#isDue = false;
    if (!ports.client.hasServer) {
      ports.onStatus(null);
      return;
    }

    this.#isOut = true;
    const problem = await this.#round().catch(textOf);
    const waiting = await ports.records.parcelCount().catch(() => 0);
    this.#isOut = false;
    if (this.#isStopped) return;

    ports.onStatus({ problem, waiting });
    if (problem === null) this.#pauseMs = PAUSE_MS.first;
    const isIdle = problem === null && !(this.#isDue as boolean);
    this.#timer = setTimeout(() => this.wake(), isIdle ? PAUSE_MS.longest : this.#pauseMs);
    this.#pauseMs = Math.min(2 * this.#pauseMs, PAUSE_MS.longest);
  }

  /** Gives what kept it from finishing, if anything did. */
  async #round(): Promise<UiText | null> {
    const ports = this.#ports;
    const greeting = await ports.client.ask('cabinet', { method: 'GET', timeoutMs: TIMEOUT_MS });
    if (greeting.kind !== 'done') return greeting.message;

    let problem: UiText | null = null;
    let parcel = await ports.records.parcelAfter(0);
    for (; parcel && !this.#isStopped; parcel = await ports.records.parcelAfter(parcel.number)) {
      const answer = await this.#deliver(parcel);
      if (answer.kind === 'offline') return answer.message;

      if (answer.kind === 'refused') {
        // Its chart may be on a drive that comes back.
        if (answer.error === 'unknown-chart') continue;
        if (OWN_REFUSALS.includes(answer.error)) {
          problem = answer.message;
          continue;
        }
        if (!FINAL_REFUSALS.includes(answer.error)) return answer.message;
        ports.onRefused(t`The score server refused a score: ${answer.message}`);
      }
      await ports.records.dropParcel(parcel.number);
      this.#pauseMs = PAUSE_MS.first;
    }
    return problem;
  }

  async #deliver({ path, json, chart }: Parcel): Promise<ServerAnswer> {
    const put = (to: string, body: string | Uint8Array<ArrayBuffer>): Promise<ServerAnswer> =>
      this.#ports.client.ask(to, { method: 'PUT', body, timeoutMs: TIMEOUT_MS });

    const answer = await put(path, json);
    if (!chart || answer.kind !== 'refused' || answer.error !== 'unknown-chart') return answer;

    for (const file of [chart.path, ...(await this.#ports.library.pathsOf(chart.sha256))]) {
      const bytes = await readBytes(file, CHART_LIMITS.fileBytes).catch(() => null);
      if (!bytes || createHash('sha256').update(bytes).digest('hex') !== chart.sha256) continue;

      const taken = await put(
        `charts/${chart.sha256}?format=${formatOf(file)}`,
        new Uint8Array(bytes),
      );
      return taken.kind === 'done' ? put(path, json) : taken;
    }
    return answer;
  }
}
