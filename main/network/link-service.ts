import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '../../app/cabinet/cabinet.ts';
import type { CabinetMessage } from '../../app/cabinet/messages.ts';
import { textOf } from '../../app/errors.ts';
import { isLinkOn, presenceOf, type LinkState } from '../../app/model/link.ts';
import type { Settings } from '../../app/model/settings/settings.ts';
import { eventChartsOf } from '../../app/model/wheel-query.ts';
import {
  NO_LINK,
  type LinkCommand,
  type LinkNews,
  type Presence,
} from '../../app/net/link/link-news.ts';
import type { Replay } from '../../app/rules/play/replay.ts';
import { t } from '../../app/ui-text.ts';
import type { LinkOptions } from '../../native-io/network/link-socket.ts';
import type { NetworkCommand } from '../../native-io/network/network-messages.ts';
import type { Database } from '../database/database.ts';
import { tellFacts, type CabinetPort } from '../effects.ts';
import { newReplayPath, writeReplay } from '../storage/replay-file.ts';
import { LinkedPlay } from './linked-play.ts';

export interface LinkServicePorts {
  readonly library: Pick<Database['library'], 'catalogue' | 'share'>;
  readonly logFolder: string;
  send(command: NetworkCommand): void;
  readonly cabinet: CabinetPort;
  sendToView(message: CabinetMessage): void;
}

/** Keeps the network thread's end of the link in line with the cabinet, and passes its news on. */
export class LinkService {
  readonly #ports: LinkServicePorts;
  #options: LinkOptions | null = null;
  #presence: Presence | null = null;
  /** What the catalogue was last read for; null if it has to be read again. */
  #listed: { readonly only: readonly string[] | null } | null = null;
  #shared: readonly string[] = [];
  #play: LinkedPlay | null = null;

  constructor(ports: LinkServicePorts) {
    this.#ports = ports;
  }

  /** The cabinet's snapshots come a few times a second at least, so what is forgotten here is soon sent again. */
  follow({ model, traits: { seat } }: Snapshot): void {
    const options = model.singlePlay ? null : optionsOf(model.settings);
    if (!isDeepStrictEqual(options, this.#options)) {
      this.#options = options;
      this.#ports.send({ kind: 'open-link', options });
      this.onLinkLost();
    }
    if (options === null) return;

    const presence = presenceOf(model, seat !== undefined);
    if (!isDeepStrictEqual(presence, this.#presence)) {
      this.#presence = presence;
      this.#command({ kind: 'presence', presence });
    }
    if (presence.wantsSeat && seat === 'free') this.#list(eventChartsOf(model));
  }

  firstCommands(): NetworkCommand[] {
    this.#presence = this.#listed = null;
    return [{ kind: 'open-link', options: this.#options }];
  }

  /** The database may have been opened anew, and forgotten what is shared. */
  onLibraryChanged(): void {
    this.#listed = null;
    if (this.#shared.length > 0) this.#share(this.#shared);
  }

  /** The socket has gone, with all that it knew. */
  onLinkLost(): void {
    this.#presence = this.#listed = null;
    this.#play?.onLinkLost();
    this.#tell({ ...NO_LINK, problem: null });
  }

  pick(sha256: string): void {
    this.#command({ kind: 'pick', song: { sha256, seed: randomInt(2 ** 31) } });
  }

  join(seed: number): LinkedPlay {
    this.#play = new LinkedPlay(seed, {
      command: (command) => this.#command(command),
      sendToView: (message) => this.#ports.sendToView(message),
      onStandings: (standings) => {
        const { link } = this.#ports.cabinet.model();
        if (link.takenSeed === seed && !isDeepStrictEqual(standings, link.standings))
          this.#tell({ standings });
      },
    });
    return this.#play;
  }

  onNews(news: LinkNews): void {
    const play = 'seed' in news && news.seed === this.#play?.seed ? this.#play : null;
    switch (news.kind) {
      case 'view':
        return this.#tell(news.view);
      case 'shared':
        return this.#share(news.sha256s);
      case 'begin':
        return play?.onBegin(news);
      case 'match':
        return play?.onMatch(news);
      case 'notice':
        return this.#ports.cabinet.notify(news.text);
      case 'evidence':
        return this.#report(this.#keep(news.replays));
    }
  }

  #list(only: readonly string[] | null): void {
    if (isDeepStrictEqual({ only }, this.#listed)) return;
    this.#listed = { only };
    const listing = this.#ports.library.catalogue(only);
    this.#report(listing.then((sha256s) => this.#command({ kind: 'catalogue', sha256s })));
  }

  #share(sha256s: readonly string[]): void {
    this.#shared = sha256s;
    this.#report(this.#ports.library.share(sha256s));
  }

  async #keep(replays: readonly Replay[]): Promise<void> {
    const folder = join(this.#ports.logFolder, 'out-of-sync');
    await Promise.all(
      replays.map((replay) => writeReplay(newReplayPath(folder, new Date()), replay)),
    );
    this.#ports.cabinet.warn(t`Every seat's input is kept in ${folder}`);
  }

  #report(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.#ports.cabinet.warn(textOf(error)));
  }

  #command(command: LinkCommand): void {
    this.#ports.send({ kind: 'link', command });
  }

  #tell(news: Partial<LinkState>): void {
    tellFacts(this.#ports.cabinet, 'link', news);
  }
}

function optionsOf(settings: Settings): LinkOptions | null {
  const {
    linkCode: code,
    linkPort: port,
    linkDiscovery: searchesNetwork,
    linkPeer: peer,
  } = settings;
  return isLinkOn(settings) && code !== null ? { code, port, searchesNetwork, peer } : null;
}
