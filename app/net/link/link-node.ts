import type { LinkCommand, LinkNews } from './link-news.ts';
import { OwnCatalogue } from './catalogue.ts';
import { FRAME_US } from './frames.ts';
import { Lobby } from './lobby.ts';
import { SILENCE_US } from './match.ts';
import {
  MOST_PEERS,
  type LinkMessage,
  type MessageOf,
  type Part,
  type Status,
} from './messages.ts';
import { Peer } from './peer.ts';
import { Round } from './round.ts';

/** Each tick sends each rival one packet of input. */
export const TICK_US = 3 * FRAME_US;

const HELLO_EVERY_US = 1_000_000;
const STATUS_EVERY_US = 180_000;
/** Between two cabinets that are playing, the input shows that they are there. */
const STATUS_IN_PLAY_EVERY_US = 1_000_000;

export interface LinkPorts {
  /** Null greets whoever is at that address. */
  send(id: string | null, address: string, message: LinkMessage): void;
  /** Where cabinets may be: typed addresses, and those of broadcasts. */
  addressesToGreet(): readonly string[];
  tell(news: LinkNews): void;
}

/** One cabinet's end of the link. It is given the time and its packets, and has no socket. */
export class LinkNode {
  readonly #id: string;
  readonly #ports: LinkPorts;
  readonly #peers = new Map<string, Peer>();
  readonly #lobby: Lobby;
  #round: Round | null = null;
  #declined: Part | null = null;
  #greetedUs = -Infinity;
  #told = { status: '', view: '', shared: null as string | null };

  constructor(id: string, ports: LinkPorts) {
    this.#id = id;
    this.#ports = ports;
    this.#lobby = new Lobby(id, this.#peers);
  }

  command(command: LinkCommand): void {
    switch (command.kind) {
      case 'presence':
        this.#lobby.presence = command.presence;
        break;
      case 'catalogue':
        this.#lobby.catalogue = new OwnCatalogue(command.sha256s);
        break;
      case 'pick':
        this.#lobby.pick(command.song);
        break;
      case 'ready': {
        const own = { id: this.#id, name: this.#lobby.presence.name, setup: command.setup };
        this.#round = new Round(command.chart, own, (news) => this.#ports.tell(news));
        this.#declined = null;
        break;
      }
      case 'log':
        this.#round?.match?.feed.add(command.entries, command.watermarkUs);
        break;
      case 'done':
        if (this.#round?.part.seed === command.seed) this.#round.end();
        else this.#declined = { seed: command.seed, stage: 'done', header: null };
        break;
    }
  }

  /** The sender has been authenticated, and all but a greeting was addressed to this very node. */
  receive(id: string, address: string, message: LinkMessage, nowUs: number): void {
    const peer = this.#peers.get(id);
    if (!peer) return this.#meet(id, address, message, nowUs);
    if (message.kind === 'hello') return;
    peer.heardUs = nowUs;

    switch (message.kind) {
      case 'status':
        return peer.follow(message, nowUs);
      case 'want':
        return this.#sendPages(peer, message);
      case 'page':
        if (message.digest !== peer.catalogue.digest) return;
        return peer.catalogue.add(message.page, message.prefixes);
      case 'input':
        return this.#round?.match?.receive(id, message, nowUs);
    }
  }

  tick(nowUs: number): void {
    for (const [id, { heardUs }] of this.#peers) {
      if (nowUs > heardUs + SILENCE_US) this.#peers.delete(id);
    }
    if (nowUs >= this.#greetedUs + HELLO_EVERY_US) this.#greet(nowUs);

    this.#lobby.step(this.#part, nowUs);
    this.#round?.step(this.#lobby.room, this.#peers, nowUs);

    this.#sendStatus(nowUs);
    this.#askForPages();
    for (const peer of this.#peers.values()) {
      const input = this.#round?.match?.inputFor(peer.id, nowUs);
      if (input) this.#send(peer, input);
    }
    this.#tellView();
  }

  get #part(): Part | null {
    return this.#declined ?? this.#round?.part ?? null;
  }

  /** A greeting may be a recording, so only the answer to our own status makes a peer. */
  #meet(id: string, address: string, message: LinkMessage, nowUs: number): void {
    if (this.#peers.size >= MOST_PEERS) return;
    if (message.kind === 'status') this.#peers.set(id, new Peer(id, address, message, nowUs));
    if (message.kind !== 'hello') return;

    const status = this.#lobby.status(this.#part);
    this.#ports.send(id, address, { kind: 'status', status, sentUs: nowUs, lagUs: null });
  }

  #greet(nowUs: number): void {
    this.#greetedUs = nowUs;
    const peers = [...this.#peers.values()];
    const heardOf = peers.flatMap(({ status }) => status.addresses);

    for (const address of new Set([...this.#ports.addressesToGreet(), ...heardOf])) {
      const isKnown = peers.some((peer) => peer.address === address);
      if (!isKnown) this.#ports.send(null, address, { kind: 'hello' });
    }
  }

  #sendStatus(nowUs: number): void {
    const status = this.#lobby.status(this.#part);
    const json = JSON.stringify(status);
    const hasChanged = json !== this.#told.status;
    this.#told.status = json;

    for (const peer of this.#peers.values()) {
      const areRivals = [status, peer.status].every((each) => isPlaying(each, status.part?.seed));
      const everyUs = areRivals && this.#round?.match ? STATUS_IN_PLAY_EVERY_US : STATUS_EVERY_US;
      if (!hasChanged && nowUs < peer.toldUs + everyUs) continue;

      peer.toldUs = nowUs;
      this.#send(peer, { kind: 'status', status, sentUs: nowUs, lagUs: peer.lagUs });
    }
  }

  /** Never during a song, whose packets must stay few. */
  #askForPages(): void {
    if (this.#lobby.room.start !== null) return;
    for (const peer of this.#lobby.neighbours.filter(({ catalogue }) => !catalogue.isWhole)) {
      const { catalogue } = peer;
      this.#send(peer, {
        kind: 'want',
        digest: catalogue.digest,
        pages: catalogue.pagesToAskFor(),
      });
    }
  }

  #sendPages(peer: Peer, { digest, pages }: MessageOf<'want'>): void {
    const { catalogue } = this.#lobby;
    if (digest !== catalogue.label.digest) return;
    for (const page of pages) {
      this.#send(peer, { kind: 'page', digest, page, prefixes: catalogue.page(page) });
    }
  }

  #tellView(): void {
    const lobby = this.#lobby;
    const view = lobby.view(this.#part);
    if (view.shared !== null && view.shared !== this.#told.shared) {
      this.#told.shared = view.shared;
      const sha256s = lobby.catalogue.sharedWith(
        lobby.neighbours.map(({ catalogue }) => catalogue),
      );
      this.#ports.tell({ kind: 'shared', sha256s });
    }

    const json = JSON.stringify(view);
    if (json !== this.#told.view) this.#ports.tell({ kind: 'view', view });
    this.#told.view = json;
  }

  #send({ id, address }: Peer, message: LinkMessage): void {
    this.#ports.send(id, address, message);
  }
}

function isPlaying({ part }: Status, seed: number | undefined): boolean {
  return part?.stage === 'playing' && part.seed === seed;
}
