import type { Chart } from '../../rules/chart/chart.ts';
import { Engine } from '../../rules/play/engine.ts';
import type { LogEntry } from '../../rules/play/input-log.ts';
import type { PlaySetup } from '../../rules/play/play-setup.ts';
import type { PlayTiming } from '../../rules/timing/play-timing.ts';
import {
  checkOf,
  FIRST_FRAME,
  FRAME_US,
  frameEndUs,
  FRAMES_PER_CHECK,
  lastWholeFrame,
} from './frames.ts';
import { ITEMS_PER_PACKET, type Item, type Stretch } from './messages.ts';

/** Cuts the local player's log into frames, with a hash now and then of what it has led to. */
export class Feed {
  readonly #timing: PlayTiming;
  readonly #engine: Engine;
  readonly #log: LogEntry[] = [];
  readonly #items: Item[] = [];
  #entriesFed = 0;
  #frame = FIRST_FRAME;
  #watermarkUs = FIRST_FRAME * FRAME_US;
  #hasEnded = false;

  constructor(playedChart: Chart, setup: PlaySetup) {
    this.#timing = setup.timing;
    this.#engine = new Engine(playedChart, setup, () => undefined);
  }

  add(entries: readonly LogEntry[], watermarkUs: number): void {
    if (this.#hasEnded) return;
    for (const entry of entries) this.#log.push(entry);
    this.#watermarkUs = watermarkUs;

    for (const last = lastWholeFrame(this.#timing, watermarkUs); this.#frame < last;) {
      const endUs = frameEndUs(this.#timing, ++this.#frame);
      this.#feedEntriesUpTo(endUs);
      if (this.#frame % FRAMES_PER_CHECK !== 0) continue;

      this.#engine.follow(this.#log, endUs, endUs);
      this.#items.push([this.#frame, checkOf(this.#engine)]);
    }
  }

  end(): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#feedEntriesUpTo(Infinity);
    this.#engine.follow(this.#log, this.#watermarkUs);
    this.#items.push([this.#watermarkUs, checkOf(this.#engine), 'end']);
  }

  /** All that someone lacks who has so many items, or as much of it as fits a packet. */
  stretchFrom(from: number, most = ITEMS_PER_PACKET): Stretch {
    const items = this.#items.slice(from, from + most);
    const isAll = from + items.length >= this.#items.length;
    return { from, items, frame: isAll ? this.#frame : FIRST_FRAME };
  }

  #feedEntriesUpTo(timeUs: number): void {
    let entry = this.#log[this.#entriesFed];
    while (entry && entry.timeUs <= timeUs) {
      const previousUs = this.#log[this.#entriesFed - 1]?.timeUs ?? FIRST_FRAME * FRAME_US;
      this.#items.push([entry.timeUs - previousUs, entry.lane, entry.value]);
      entry = this.#log[++this.#entriesFed];
    }
  }
}
