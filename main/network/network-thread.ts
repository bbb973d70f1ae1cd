import type {
  HttpOutcome,
  HttpRequest,
  NetworkCommand,
  NetworkReport,
} from '../../native-io/network/network-messages.ts';
import { SupervisedThread } from '../supervision/supervised-thread.ts';

export interface NetworkListener {
  onLinkReport(report: Extract<NetworkReport, { kind: 'link' | 'link-problem' }>): void;
  /** What a new thread has to be told to take over. */
  firstCommands(): readonly NetworkCommand[];
  onStopped(cause: string): void;
}

/** The main process's end of the network thread, which starts once there is work for it. */
export class NetworkThread {
  readonly #url: URL;
  readonly #listener: NetworkListener;
  readonly #waiting = new Map<number, (outcome: HttpOutcome) => void>();
  #thread: SupervisedThread<NetworkCommand, NetworkReport> | null = null;
  #requestCount = 0;
  #isClosed = false;

  constructor(url: URL, listener: NetworkListener) {
    this.#url = url;
    this.#listener = listener;
  }

  /** Gives whether a thread has it. */
  send(command: NetworkCommand): boolean {
    if (this.#isClosed) return false;
    this.#thread ??= this.#start();
    this.#thread.send(command);
    return this.#thread.isRunning;
  }

  /** It never rejects. */
  request(request: HttpRequest): Promise<HttpOutcome> {
    const number = ++this.#requestCount;
    return new Promise((resolve) => {
      if (this.send({ kind: 'request', number, request })) this.#waiting.set(number, resolve);
      else resolve({ failure: 'the network thread is not running' });
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#thread?.close();
  }

  #start(): SupervisedThread<NetworkCommand, NetworkReport> {
    return new SupervisedThread<NetworkCommand, NetworkReport>({
      url: this.#url,
      name: 'network',
      closeCommand: { kind: 'close' },
      workerData: () => null,
      firstCommands: () => (this.#thread ? this.#listener.firstCommands() : []),
      onReport: (report) => this.#onReport(report),
      onStopped: (cause) => {
        for (const answer of this.#waiting.values()) answer({ failure: cause });
        this.#waiting.clear();
        this.#listener.onStopped(cause);
      },
    });
  }

  #onReport(report: NetworkReport): void {
    switch (report.kind) {
      case 'heartbeat':
        return this.#thread?.beat();
      case 'response':
        this.#waiting.get(report.number)?.(report.outcome);
        this.#waiting.delete(report.number);
        return;
      default:
        return this.#listener.onLinkReport(report);
    }
  }
}
