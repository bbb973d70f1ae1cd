import type { Snapshot } from '../../app/cabinet/cabinet.ts';
import type { Model } from '../../app/model/model.ts';
import { t } from '../../app/ui-text.ts';
import type { Database } from '../database/database.ts';
import { tellFacts } from '../effects.ts';
import { threadUrl } from '../paths.ts';
import { Courier } from './courier.ts';
import { LinkService, type LinkServicePorts } from './link-service.ts';
import { NetworkThread } from './network-thread.ts';
import { profileParcel } from './parcels.ts';
import { ScoreClient, type ClientPorts } from './score-client.ts';

export interface NetworkPorts extends Pick<
  LinkServicePorts,
  'cabinet' | 'logFolder' | 'sendToView'
> {
  readonly database: Database;
}

/** The network thread, and its uses: linked cabinets, the score server and requests to other services. */
export class NetworkServices {
  readonly link: LinkService;
  readonly client: ScoreClient;
  readonly request: ClientPorts['request'] = (request) => this.#network.request(request);

  readonly #records: Database['records'];
  readonly #network: NetworkThread;
  readonly #courier: Courier;
  #postedRoster: Model['roster'] = null;

  constructor(ports: NetworkPorts) {
    const { cabinet } = ports;
    const { records, library } = ports.database;
    this.#records = records;
    this.#network = new NetworkThread(threadUrl('network'), {
      firstCommands: () => this.link.firstCommands(),
      onLinkReport: (report) =>
        report.kind === 'link'
          ? this.link.onNews(report.news)
          : tellFacts(cabinet, 'link', { problem: report.problem }),
      onStopped: (cause) => {
        this.link.onLinkLost();
        cabinet.warn(t`The network thread stopped and starts again: ${cause}`);
      },
    });
    this.link = new LinkService({
      ...ports,
      library,
      send: (command) => this.#network.send(command),
    });
    this.client = new ScoreClient({
      settings: () => cabinet.model().settings,
      request: this.request,
    });
    this.#courier = new Courier({
      ...{ client: this.client, records, library },
      onStatus: (server) => tellFacts(cabinet, 'machine', { server }),
      onRefused: (text) => cabinet.warn(text),
    });
  }

  follow(now: Snapshot, before: Snapshot): void {
    const { settings, roster } = now.model;
    const isInSong = now.traits.song === 'playing';
    this.link.follow(now);

    const former = before.model.settings;
    const isNewServer =
      settings.serverUrl !== former.serverUrl || settings.serverToken !== former.serverToken;
    const hasOpened = roster !== null && before.model.roster === null;
    const hasPlayed = before.traits.song === 'playing' && !isInSong;
    if (isNewServer || (this.client.hasServer && (hasOpened || hasPlayed))) this.#courier.wake();
    if (isInSong || roster === this.#postedRoster) return;
    if (this.client.hasServer) this.#postProfiles(now.model);
    this.#postedRoster = roster;
  }

  async close(): Promise<void> {
    this.#courier.stop();
    await this.#network.close();
  }

  /** Options follow a card. Those that change in a song go once it has ended. */
  #postProfiles({ game, roster, cards }: Model): void {
    for (const { profileId } of game?.players ?? []) {
      const profile = roster?.find(({ id }) => id === profileId);
      const isChanged = profile && this.#postedRoster?.includes(profile) === false;
      if (!isChanged || !cards.holders.includes(profile.id)) continue;

      void this.#records.post(profileParcel(profile));
      this.#courier.wake();
    }
  }
}
