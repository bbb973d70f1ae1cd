import { ENGINE_VERSION } from '../../rules/chart/engine-version.ts';
import { RULE_SETS } from '../../rules/rule-sets/resolve-rules.ts';
import { t, type UiText } from '../../ui-text.ts';
import { OwnCatalogue } from './catalogue.ts';
import type { LinkView, Presence } from './link-news.ts';
import { MOST_SEATS, type LinkSong, type Part, type Room, type Status } from './messages.ts';
import type { Peer } from './peer.ts';
import { EMPTY_ROOM, hostRoom } from './room.ts';

/**
 * This cabinet's place among the others. Whoever has wanted a seat the longest is the host, so when
 * the host goes the next takes over, with the room as it last saw it.
 */
export class Lobby {
  room = EMPTY_ROOM;
  catalogue = new OwnCatalogue([]);
  presence: Presence = { name: '', rules: 'iidx', wantsSeat: false };

  readonly #id: string;
  readonly #peers: ReadonlyMap<string, Peer>;
  #rank: number | null = null;
  #pick: Status['pick'] = null;
  #isHost = false;
  #changedUs = 0;

  constructor(id: string, peers: ReadonlyMap<string, Peer>) {
    this.#id = id;
    this.#peers = peers;
  }

  get isSeated(): boolean {
    return this.room.seats.includes(this.#id);
  }

  get neighbours(): Peer[] {
    return this.isSeated ? this.room.seats.flatMap((id) => this.#peers.get(id) ?? []) : [];
  }

  pick(song: LinkSong): void {
    this.#pick = { round: this.room.round, song };
  }

  step(part: Part | null, nowUs: number): void {
    const before = this.room;
    const others = [...this.#peers.values()]
      .filter(({ status }) => this.#mismatchOf(status) === null)
      .flatMap(({ id, status }) =>
        status.rank === null ? [] : [{ ...status, id, rank: status.rank }],
      );

    if (!this.presence.wantsSeat) {
      this.#rank = this.#pick = null;
      this.#isHost = false;
      this.room = EMPTY_ROOM;
      return;
    }

    this.#rank ??= Math.max(0, ...others.map(({ rank }) => rank + 1));
    const own = { id: this.#id, rank: this.#rank, pick: this.#pick, part };
    const queue = [own, ...others].sort((a, b) => a.rank - b.rank || (a.id < b.id ? -1 : 1));
    const host = this.#peers.get(queue[0]?.id ?? '');

    this.#isHost = host === undefined;
    this.room = host
      ? (roomOf(host) ?? before)
      : hostRoom(before, queue, nowUs, nowUs - this.#changedUs);
    const { round, song } = this.room;
    if (round !== before.round || song?.seed !== before.song?.seed) this.#changedUs = nowUs;
  }

  status(part: Part | null): Status {
    const { name, rules } = this.presence;
    return {
      name,
      rules,
      part,
      engineVersion: ENGINE_VERSION,
      rank: this.#rank,
      catalogue: this.catalogue.label,
      addresses: [...this.#peers.values()].map(({ address }) => address),
      pick: this.#pick,
      room: this.#isHost ? this.room : null,
    };
  }

  view(part: Part | null): LinkView {
    const { room, neighbours, isSeated } = this;
    const { song, start, picker, round } = room;
    const hasMetAll = neighbours.length > 0 && neighbours.length === room.seats.length - 1;
    const isCompared = hasMetAll && neighbours.every((peer) => peer.catalogue.isWhole);
    const isChoosing = isSeated && song === null && picker !== null;
    const digests = [this.catalogue.label, ...neighbours.map((peer) => peer.catalogue)];

    return {
      cabinets: this.#peers.size,
      mismatches: [...this.#peers.values()].flatMap(({ status }) => this.#mismatchOf(status) ?? []),
      seats: (isSeated ? room.seats : []).map((id) => ({
        name: id === this.#id ? this.presence.name : (this.#peers.get(id)?.status.name ?? ''),
        isMine: id === this.#id,
      })),
      isFull: !isSeated && room.seats.length === MOST_SEATS,
      picker: isChoosing ? room.seats.indexOf(picker) : null,
      isMyTurn:
        isChoosing &&
        isCompared &&
        this.#doAllKnowEachOther &&
        picker === this.#id &&
        this.#pick?.round !== round,
      song: isSeated && start === null && song?.seed !== part?.seed ? song : null,
      shared: isCompared ? digests.map(({ digest }) => digest).join() : null,
    };
  }

  /** A seat that has not met another could not follow its input. */
  get #doAllKnowEachOther(): boolean {
    const { neighbours } = this;
    return neighbours.every(({ status }) => status.addresses.length >= neighbours.length);
  }

  #mismatchOf({ name, engineVersion, rules }: Status): UiText | null {
    if (engineVersion !== ENGINE_VERSION) {
      return t`${name} has engine version ${engineVersion}, and this cabinet ${ENGINE_VERSION}.`;
    }
    if (rules === this.presence.rules) return null;
    const [theirs, ours] = [RULE_SETS[rules].label, RULE_SETS[this.presence.rules].label];
    return t`${name} plays by ${theirs} rules, and this cabinet by ${ours}.`;
  }
}

/** The host's room, on our own clock. */
function roomOf({ status: { room }, offsetUs }: Peer): Room | null {
  if (room === null || offsetUs === null) return null;
  return { ...room, start: room.start && { ...room.start, atUs: room.start.atUs - offsetUs } };
}
