import type { Chart } from '../../rules/chart/chart.ts';
import { chartAsPlayed } from '../../rules/play/chart-as-played.ts';
import { Engine } from '../../rules/play/engine.ts';
import type { LogEntry } from '../../rules/play/input-log.ts';
import type { PlaySetup } from '../../rules/play/play-setup.ts';
import type { Replay } from '../../rules/play/replay.ts';
import { checkOf, FIRST_FRAME, FRAME_US, frameEndUs } from './frames.ts';
import type { Item, Stretch } from './messages.ts';

/** Hours of the densest play. */
const MOST_ITEMS = 2_000_000;

export interface Contestant {
  readonly id: string;
  readonly name: string;
  readonly setup: PlaySetup;
}

/** One player of a match, as this cabinet simulates them from their input. */
export class MatchSeat {
  readonly contestant: Contestant;
  readonly engine: Engine;
  readonly log: LogEntry[] = [];
  state: 'playing' | 'finished' | 'dropped' = 'playing';
  itemCount = 0;
  /** Its input is here up to the end of this frame. */
  frame = FIRST_FRAME;
  /** The engine has run this far. */
  watermarkUs = FIRST_FRAME * FRAME_US;
  /** The engine time at which its own hash was first found to differ from ours. */
  differsAtUs: number | null = null;

  readonly #checks: { readonly frame: number; readonly hash: string }[] = [];
  #end: { readonly timeUs: number; readonly hash: string } | null = null;

  constructor(contestant: Contestant, chart: Chart) {
    const { setup } = contestant;
    this.contestant = contestant;
    this.engine = new Engine(chartAsPlayed(chart, setup), setup, () => undefined);
  }

  /** Whether the match has to wait for more of its input. */
  get isAwaited(): boolean {
    return this.state === 'playing' && this.#end === null;
  }

  get replay(): Replay {
    const { engine, log, watermarkUs: endUs } = this;
    const outcome = { exScore: engine.score.exScore, hash: engine.hash };
    return { setup: this.contestant.setup, log, endUs, outcome };
  }

  /** A stretch that leaves a hole is of no use, and will come again. */
  take({ from, items, frame }: Stretch): void {
    if (!this.isAwaited || from > this.itemCount || this.itemCount > MOST_ITEMS) return;
    for (const item of items.slice(this.itemCount - from)) this.#add(item);
    this.frame = Math.max(this.frame, frame);
  }

  runTo(matchFrame: number): void {
    if (this.state === 'finished') return;
    const { timing } = this.contestant.setup;

    for (let check = this.#checks[0]; check && check.frame <= matchFrame; check = this.#checks[0]) {
      this.#checks.shift();
      this.#follow(frameEndUs(timing, check.frame));
      this.#compare(check.hash);
    }

    if (this.#end === null) {
      this.#follow(frameEndUs(timing, Math.min(matchFrame, this.frame)));
    } else if (frameEndUs(timing, matchFrame) < this.#end.timeUs) {
      this.#follow(frameEndUs(timing, matchFrame));
    } else {
      this.watermarkUs = this.#end.timeUs;
      this.engine.follow(this.log, this.watermarkUs);
      this.#compare(this.#end.hash);
      this.state = 'finished';
    }
  }

  #add(item: Item): void {
    this.itemCount++;
    if (item.length === 2) {
      this.#checks.push({ frame: item[0], hash: item[1] });
      this.frame = Math.max(this.frame, item[0]);
    } else if (item[2] === 'end') {
      this.#end = { timeUs: item[0], hash: item[1] };
    } else {
      const previousUs = this.log.at(-1)?.timeUs ?? FIRST_FRAME * FRAME_US;
      this.log.push({ timeUs: previousUs + item[0], lane: item[1], value: item[2] });
    }
  }

  #follow(timeUs: number): void {
    this.watermarkUs = timeUs;
    this.engine.follow(this.log, timeUs, timeUs);
  }

  #compare(theirHash: string): void {
    if (theirHash !== checkOf(this.engine)) this.differsAtUs ??= this.watermarkUs;
  }
}
