import type { Chart } from '../../rules/chart/chart.ts';
import { chartAsPlayed } from '../../rules/play/chart-as-played.ts';
import { Feed } from './feed.ts';
import type { MatchNews, Standing } from './link-news.ts';
import { MatchSeat, type Contestant } from './match-seat.ts';
import type { MessageOf } from './messages.ts';

export const SILENCE_US = 3_000_000;
/** A cabinet may go on talking while its play stands still. */
const STANDSTILL_US = 15_000_000;

interface Rival {
  readonly seat: MatchSeat;
  /** How many of our items it has. */
  acked: number;
  heardUs: number;
  movedUs: number;
}

/** Every player's engine, in lockstep behind the music. Nothing of the local play waits for it. */
export class Match {
  readonly seed: number;
  readonly feed: Feed;
  /** In the order of the room. */
  readonly seats: readonly MatchSeat[];

  readonly #own: MatchSeat;
  readonly #rivals = new Map<string, Rival>();
  readonly #entriesTold = new Map<MatchSeat, number>();

  constructor(chart: Chart, own: Contestant, contestants: readonly Contestant[], startUs: number) {
    this.seed = own.setup.seed;
    this.feed = new Feed(chartAsPlayed(chart, own.setup), own.setup);
    this.#own = new MatchSeat(own, chart);
    this.seats = contestants.map((each) => (each === own ? this.#own : new MatchSeat(each, chart)));

    for (const seat of this.seats.filter((each) => each !== this.#own)) {
      this.#rivals.set(seat.contestant.id, { seat, acked: 0, heardUs: startUs, movedUs: startUs });
    }
  }

  get isOver(): boolean {
    return this.seats.every(({ state }) => state !== 'playing');
  }

  receive(id: string, input: MessageOf<'input'>, nowUs: number): void {
    const rival = this.#rivals.get(id);
    if (!rival || input.seed !== this.seed) return;

    const frameBefore = rival.seat.frame;
    rival.seat.take(input);
    rival.acked = Math.max(rival.acked, input.ack);
    rival.heardUs = Math.max(rival.heardUs, nowUs);
    if (rival.seat.frame > frameBefore) rival.movedUs = Math.max(rival.movedUs, nowUs);
  }

  /** Runs every seat up to the last frame that all have. */
  step(nowUs: number): void {
    this.#own.take(this.feed.stretchFrom(this.#own.itemCount, Infinity));

    for (const { seat, heardUs, movedUs } of this.#rivals.values()) {
      const isGone = nowUs > Math.min(heardUs + SILENCE_US, movedUs + STANDSTILL_US);
      if (isGone && seat.isAwaited) seat.state = 'dropped';
    }

    const frame = Math.min(...this.seats.map((seat) => (seat.isAwaited ? seat.frame : Infinity)));
    for (const seat of this.seats) seat.runTo(frame);
  }

  /** Null once that cabinet has all of our input and has had time to hear that we have its, or has left. */
  inputFor(id: string, nowUs: number): MessageOf<'input'> | null {
    const rival = this.#rivals.get(id);
    if (!rival || rival.seat.state === 'dropped') return null;

    const stretch = this.feed.stretchFrom(rival.acked);
    const quietSinceUs = stretch.items.length === 0 ? rival.movedUs : rival.heardUs;
    if (this.isOver && nowUs > quietSinceUs + SILENCE_US) return null;
    return { kind: 'input', seed: this.seed, ack: rival.seat.itemCount, ...stretch };
  }

  /** With the entries that are new since the last call. */
  takeNews(): MatchNews {
    const logs = this.seats.map((seat) => {
      const entries = seat.log.slice(this.#entriesTold.get(seat) ?? 0);
      this.#entriesTold.set(seat, seat.log.length);
      return { entries, watermarkUs: seat.watermarkUs };
    });
    return { logs, standings: this.seats.map((seat) => this.#standingOf(seat)) };
  }

  /** Equal scores share a place, and whoever has dropped out has none. */
  #standingOf(seat: MatchSeat): Standing {
    const { state, engine, contestant } = seat;
    const { exScore } = engine.score;
    const ahead = this.seats.filter(
      (other) => other.state !== 'dropped' && other.engine.score.exScore > exScore,
    );
    const place = state === 'dropped' ? null : ahead.length + 1;
    const isInSync = seat.differsAtUs === null;
    return { name: contestant.name, isMine: seat === this.#own, state, exScore, place, isInSync };
  }
}
