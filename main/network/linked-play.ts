import { setTimeout as sleep } from 'node:timers/promises';
import type { CabinetMessage } from '../../app/cabinet/messages.ts';
import type { Chart } from '../../app/rules/chart/chart.ts';
import { FRAME_US } from '../../app/net/link/frames.ts';
import type {
  LinkCommand,
  LinkNews,
  LogPiece,
  MatchNews,
  Standing,
} from '../../app/net/link/link-news.ts';
import { chartAsPlayed } from '../../app/rules/play/chart-as-played.ts';
import type { LogEntry } from '../../app/rules/play/input-log.ts';
import type { PlaySetup } from '../../app/rules/play/play-setup.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';

type Begin = Extract<LinkNews, { kind: 'begin' }>;

export interface LinkedPlayPorts {
  command(command: LinkCommand): void;
  sendToView(message: CabinetMessage): void;
  onStandings(standings: readonly Standing[]): void;
}

/** Our side of one linked song. It keeps the rivals' logs, so a renderer may come and go. */
export class LinkedPlay {
  readonly seed: number;

  readonly #ports: LinkedPlayPorts;
  readonly #begun = Promise.withResolvers<Begin>();
  #rivals: Extract<CabinetMessage, { kind: 'rivals' }> | null = null;
  #logs: { readonly entries: LogEntry[]; watermarkUs: number }[] = [];
  #standings: readonly Standing[] = [];
  #unsent: LogPiece = { entries: [], watermarkUs: -Infinity };
  #sentUs = -Infinity;
  #isOver = false;

  constructor(seed: number, ports: LinkedPlayPorts) {
    this.seed = seed;
    this.#ports = ports;
  }

  /** Resolves when the lead-in is due on every cabinet, to how late we are for it. */
  async awaitStart(chart: Chart, setup: PlaySetup, signal: AbortSignal): Promise<number> {
    this.#ports.command({ kind: 'ready', chart, setup });
    signal.addEventListener('abort', () => this.onLinkLost());
    const { startUs, contestants } = await this.#begun.promise;

    const seats = contestants.map(({ setup: theirs, isMine }) =>
      isMine ? null : { chart: chartAsPlayed(chart, theirs), setup: theirs },
    );
    if (seats.length > 0) this.#rivals = { kind: 'rivals', seats };

    await sleep(Math.max(0, startUs - monotonicClock()) / 1000, null, { signal });
    return Math.max(0, monotonicClock() - startUs);
  }

  /** The network has a use for the log only a frame at a time. */
  onOwnLog({ entries, watermarkUs }: LogPiece): void {
    this.#unsent = { entries: [...this.#unsent.entries, ...entries], watermarkUs };
    if (watermarkUs >= this.#sentUs + FRAME_US) this.#flush();
  }

  /** Our play is over, or will never be. The match may go on. */
  end(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    if (this.#unsent.watermarkUs > -Infinity) this.#flush();
    this.#ports.command({ kind: 'done', seed: this.seed });
    this.#ports.onStandings(this.#standings);
  }

  onBegin(news: Begin): void {
    this.#logs = news.contestants.map(() => ({ entries: [], watermarkUs: -Infinity }));
    this.#begun.resolve(news);
  }

  onMatch(news: MatchNews): void {
    news.logs.forEach(({ entries, watermarkUs }, seat) => {
      const log = this.#logs[seat];
      for (const entry of entries) log?.entries.push(entry);
      if (log) log.watermarkUs = watermarkUs;
    });
    this.#standings = news.standings;

    if (this.#isOver) this.#ports.onStandings(news.standings);
    else this.#ports.sendToView({ kind: 'match', news });
  }

  /** The song is played, or played to its end, alone. */
  onLinkLost(): void {
    this.#begun.resolve({
      kind: 'begin',
      seed: this.seed,
      startUs: monotonicClock(),
      contestants: [],
    });
    const standings = this.#standings.map((each): Standing =>
      each.state === 'playing' ? { ...each, state: 'dropped', place: null } : each,
    );
    this.onMatch({ logs: [], standings });
  }

  /** To follow the play's orders, each time that they are sent. */
  sendRivals(): void {
    if (!this.#rivals) return;
    this.#ports.sendToView(this.#rivals);
    this.#ports.sendToView({
      kind: 'match',
      news: { logs: this.#logs, standings: this.#standings },
    });
  }

  #flush(): void {
    this.#ports.command({ kind: 'log', ...this.#unsent });
    this.#sentUs = this.#unsent.watermarkUs;
    this.#unsent = { entries: [], watermarkUs: this.#sentUs };
  }
}
