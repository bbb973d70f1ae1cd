import { textOf } from '../../app/errors.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import type {
  HttpOutcome,
  HttpRequest,
  NetworkCalls,
  NetworkCommand,
  NetworkReport,
} from '../../native-io/network/network-messages.ts';
import { SupervisedThread } from '../threads/supervised-thread.ts';

export interface NetworkListener {
  onLinkReport(report: Extract<NetworkReport, { kind: 'link' | 'link-problem' }>): void;
  /** What a new thread has to be told to take over. */
  firstCommands(): readonly NetworkCommand[];
  onStopped(cause: UiText): void;
}

type Supervised = SupervisedThread<NetworkCalls, NetworkCommand, NetworkReport>;

/** The main process's end of the network thread, which starts once there is work for it. */
export class NetworkThread {
  readonly #url: URL;
  readonly #listener: NetworkListener;
  #thread: Supervised | null = null;
  #isClosed = false;

  constructor(url: URL, listener: NetworkListener) {
    this.#url = url;
    this.#listener = listener;
  }

  send(command: NetworkCommand): void {
    if (!this.#isClosed) this.#started().send(command);
  }

  /** It never rejects. */
  async request(request: HttpRequest): Promise<HttpOutcome> {
    if (this.#isClosed) return { failure: t`the network thread is not running` };
    return this.#started()
      .call('sendRequest', request)
      .catch((error: unknown) => ({ failure: textOf(error) }));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#thread?.close();
  }

  #started(): Supervised {
    return (this.#thread ??= new SupervisedThread({
      url: this.#url,
      name: 'network',
      heartbeat: 'reported',
      firstCommands: () => (this.#thread ? this.#listener.firstCommands() : []),
      onReport: (report) =>
        report.kind === 'heartbeat' ? this.#thread?.beat() : this.#listener.onLinkReport(report),
      onStopped: (cause) => this.#listener.onStopped(cause),
    }));
  }
}
