import type { Chart } from '../../rules/chart/chart.ts';
import { isMessage, t } from '../../ui-text.ts';
import { headerOf, setupOfRival } from './header.ts';
import type { LinkNews } from './link-news.ts';
import type { Contestant, MatchSeat } from './match-seat.ts';
import { Match, SILENCE_US } from './match.ts';
import type { Part, Room } from './messages.ts';
import type { Peer } from './peer.ts';

/** Our share in one song, from being ready for it until its match has been decided. */
export class Round {
  part: Part;
  match: Match | null = null;

  readonly #chart: Chart;
  readonly #own: Contestant;
  readonly #tell: (news: LinkNews) => void;
  readonly #reported = new Set<MatchSeat>();
  #hasToldEnd = false;

  constructor(chart: Chart, own: Contestant, tell: (news: LinkNews) => void) {
    this.part = { seed: own.setup.seed, stage: 'ready', header: headerOf(own.setup) };
    this.#chart = chart;
    this.#own = own;
    this.#tell = tell;
  }

  end(): void {
    this.part = { ...this.part, stage: 'done' };
    this.match?.feed.end();
  }

  step(room: Room, peers: ReadonlyMap<string, Peer>, nowUs: number): void {
    if (this.part.stage === 'ready') this.#awaitStart(room, peers, nowUs);
    if (this.match && !this.#hasToldEnd) this.#runMatch(this.match, nowUs);
  }

  #awaitStart({ song, start }: Room, peers: ReadonlyMap<string, Peer>, nowUs: number): void {
    const { seed } = this.part;
    if (song?.seed !== seed || start?.players.includes(this.#own.id) === false) {
      this.#tell({ kind: 'notice', text: t`The link has gone on without this cabinet.` });
      return this.#begin([], nowUs);
    }

    if (!start) return;
    const { players, atUs } = start;
    const isAwaited = (id: string): boolean =>
      id !== this.#own.id && peers.get(id)?.status.part?.seed !== seed;
    if (players.some(isAwaited) && nowUs < atUs + SILENCE_US) return;

    const contestants = players.flatMap((id) =>
      id === this.#own.id ? [this.#own] : this.#admit(peers.get(id)),
    );
    this.#begin(contestants.length > 1 ? contestants : [], Math.round(atUs));
  }

  #admit(peer: Peer | undefined): Contestant[] {
    const { header, seed } = peer?.status.part ?? {};
    if (!peer || !header || seed !== this.part.seed) return [];

    const { name } = peer.status;
    const setup = setupOfRival(header, this.#chart, this.#own.setup);
    if (!isMessage(setup)) return [{ id: peer.id, name, setup }];
    this.#tell({ kind: 'notice', text: t`${name} is left out: the cabinets differ in ${setup}.` });
    return [];
  }

  #begin(all: readonly Contestant[], startUs: number): void {
    this.part = { ...this.part, stage: 'playing' };
    if (all.length > 0) this.match = new Match(this.#chart, this.#own, all, startUs);

    const contestants = all.map((each) => ({ ...each, isMine: each === this.#own }));
    this.#tell({ kind: 'begin', seed: this.part.seed, startUs, contestants });
  }

  #runMatch(match: Match, nowUs: number): void {
    match.step(nowUs);
    this.#tell({ kind: 'match', seed: match.seed, ...match.takeNews() });

    for (const seat of match.seats) {
      if (seat.differsAtUs === null || this.#reported.has(seat)) continue;
      this.#reported.add(seat);
      const seconds = (seat.differsAtUs / 1e6).toFixed(1);
      const text = t`Out of sync: at ${seconds} s ${seat.contestant.name}'s cabinet judged otherwise.`;
      this.#tell({ kind: 'notice', text });
    }

    this.#hasToldEnd = match.isOver;
    if (match.isOver && this.#reported.size > 0) {
      this.#tell({ kind: 'evidence', replays: match.seats.map(({ replay }) => replay) });
    }
  }
}
