import { isInSong } from '../../app/arcade/attract-flow.ts';
import type { CabinetEvent, CardEffect } from '../../app/cabinet/events.ts';
import type { CabinetMessage } from '../../app/cabinet/messages.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { messageOf } from '../../app/errors.ts';
import type { CardCommand, CardReport } from '../../native-io/cards/card-readers.ts';
import { CardDesk } from '../cards/card-desk.ts';
import type { Database } from '../database/database.ts';
import { Courier } from '../network/courier.ts';
import { LinkDesk } from '../network/link-desk.ts';
import { NetworkThread } from '../network/network-thread.ts';
import { profileParcel } from '../network/parcels.ts';
import { ScoreClient } from '../network/score-client.ts';
import { threadUrl } from '../paths.ts';
import { SupervisedThread } from '../supervision/supervised-thread.ts';

export interface NetworkPorts {
  readonly database: Database;
  readonly logFolder: string;
  state(): CabinetState;
  dispatch(event: CabinetEvent): void;
  sendToView(message: CabinetMessage): void;
}

/** All of the cabinet that faces outward: card readers, linked cabinets and the score server. */
export class NetworkServices {
  readonly link: LinkDesk;

  readonly #ports: NetworkPorts;
  readonly #network: NetworkThread;
  readonly #client: ScoreClient;
  readonly #courier: Courier;
  readonly #cards: CardDesk;
  #postedRoster: CabinetState['roster'] = null;
  #readers: SupervisedThread<CardCommand, CardReport> | null = null;

  constructor(ports: NetworkPorts) {
    const { records, library } = ports.database;
    this.#ports = ports;
    this.#network = new NetworkThread(threadUrl('network'), {
      firstCommands: () => this.link.firstCommands(),
      onLinkReport: (report) =>
        report.kind === 'link'
          ? this.link.onNews(report.news)
          : this.link.onProblem(report.problem),
      onStopped: (cause) => {
        this.link.onLinkLost();
        this.#say(`The network thread stopped and starts again: ${cause}`);
      },
    });
    this.link = new LinkDesk({ ...ports, library, send: (command) => this.#network.send(command) });

    const client = new ScoreClient({
      settings: () => ports.state().settings,
      request: (request) => this.#network.request(request),
    });
    this.#client = client;
    this.#cards = new CardDesk({ client, records, roster: () => ports.state().roster ?? [] });
    this.#courier = new Courier({
      ...{ client, records, library },
      onStatus: (server) => ports.dispatch({ kind: 'machine', facts: { server } }),
      onRefused: (text) => this.#say(text),
    });
  }

  follow(state: CabinetState, before: CabinetState): void {
    this.link.follow(state);
    if (state.machine.controllers.some(({ isCardReader }) => isCardReader)) {
      this.#readers ??= this.#startReaders();
    }
    if (isInSong(state) !== isInSong(before)) {
      this.#readers?.send(isInSong(state) ? 'pause-scans' : 'scan');
    }

    const [now, then] = [state.settings, before.settings];
    const isNewServer = now.serverUrl !== then.serverUrl || now.serverToken !== then.serverToken;
    const hasOpened = state.roster !== null && before.roster === null;
    const hasPlayed = before.screen.name === 'play' && state.screen.name !== 'play';
    if (isNewServer || (this.#client.hasServer && (hasOpened || hasPlayed))) this.#courier.wake();
    if (isInSong(state) || state.roster === this.#postedRoster) return;
    if (this.#client.hasServer) this.#postProfiles(state);
    this.#postedRoster = state.roster;
  }

  run(effect: CardEffect): void {
    void this.#cards
      .answer(effect)
      .catch((error: unknown) => ({ kind: 'refused', reason: messageOf(error) }) as const)
      .then((answer) => this.#ports.dispatch({ kind: 'card-answer', card: effect.card, answer }));
  }

  async close(): Promise<void> {
    this.#courier.stop();
    await Promise.all([this.#network.close(), this.#readers?.close()]);
  }

  /** Options follow a card. Those that change in a song go once it has ended. */
  #postProfiles({ game, roster, cards }: CabinetState): void {
    for (const { profileId } of game?.players ?? []) {
      const profile = roster?.find(({ id }) => id === profileId);
      const isChanged = profile && this.#postedRoster?.includes(profile) === false;
      if (!isChanged || !cards.holders.includes(profile.id)) continue;

      void this.#ports.database.records.post(profileParcel(profile));
      this.#courier.wake();
    }
  }

  #startReaders(): SupervisedThread<CardCommand, CardReport> {
    return new SupervisedThread<CardCommand, CardReport>({
      url: threadUrl('cards'),
      name: 'cards',
      closeCommand: 'close',
      workerData: () => null,
      onReport: (report) => {
        if (report.kind === 'heartbeat') return this.#readers?.beat();
        if (report.kind === 'card-tapped') return this.#ports.dispatch(report);
        this.#ports.dispatch({ kind: 'cards', news: { readers: report.readers } });
      },
      onStopped: (cause) => this.#say(`The card thread stopped and starts again: ${cause}`),
    });
  }

  #say(text: string): void {
    this.#ports.dispatch({ kind: 'notice', text });
  }
}
