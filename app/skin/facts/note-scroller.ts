import type { BarLine, Chart, Mine } from '../../rules/chart/chart.ts';
import { beatAt, positionAt, spacingAt } from '../../rules/chart/motion.ts';
import type { Engine } from '../../rules/play/engine.ts';
import type { PlayNote } from '../../rules/play/lane-notes.ts';
import type { PressMark } from '../../rules/play/press-marks.ts';
import type { InView, NoteInView, ScrollFacts } from './facts.ts';

/** A missed note is kept until it has sunk so far into the judge line, in lanes. */
const DEEPEST = 0.1;
/** What is nearer than this to the one before adds nothing, so a lane's height bounds the cost. */
const LEAST_SPACING = 0.005;

/** Finds what is in view. It remembers what has gone past, so a frame costs only that much. */
export class NoteScroller {
  readonly #chart: Chart;
  readonly #minesByLane: ReadonlyMap<number, readonly Mine[]>;
  readonly #marksByLane: ReadonlyMap<number, readonly PressMark[]>;
  /** With a negative `#SCROLL`, something out of view says nothing about what follows it. */
  readonly #isOrdered: boolean;
  readonly #firstLive = new Map<readonly unknown[], number>();
  #position = 0;
  #lanesPerBeat = 0;
  #top = 1;

  constructor(chart: Chart, marks: readonly PressMark[]) {
    this.#marksByLane = Map.groupBy(marks, (mark) => mark.lane);
    this.#chart = chart;
    this.#minesByLane = Map.groupBy(chart.mines, (mine) => mine.lane);
    this.#isOrdered = chart.motion.every((segment) => segment.positionPerUs >= 0);
  }

  inViewAt(chartUs: number, engine: Engine, { lanesPerBeat, lift }: ScrollFacts): InView {
    const chart = this.#chart;
    this.#position = positionAt(chart, chartUs);
    this.#lanesPerBeat = spacingAt(chart, beatAt(chart, chartUs)) * lanesPerBeat;
    this.#top = 1 - lift;

    const barHeights: number[] = [];
    const notes: NoteInView[] = [];
    const marks: InView['marks'][number][] = [];
    const hasPassed = ({ timeUs }: BarLine | Mine | PressMark): boolean => timeUs < chartUs;

    this.#eachInView(chart.barLines, hasPassed, (_, height) => {
      if (height >= 0) barHeights.push(height);
    });
    for (const { lane, value } of engine.judges) {
      this.#eachInView(this.#minesByLane.get(lane), hasPassed, (_, height) => {
        notes.push({
          lane,
          kind: 'mine',
          height,
          tailHeight: height,
          body: 'waiting',
          isMissed: false,
        });
      });
      this.#eachInView(engine.notes[lane]?.all, this.#isGone, (note, height) => {
        notes.push(this.#noteAt(note, height, value !== 0));
      });
      this.#eachInView(this.#marksByLane.get(lane), hasPassed, (mark, height) => {
        if (height >= 0) marks.push({ ...mark, height });
      });
    }
    return { barHeights, notes, marks };
  }

  #noteAt({ lane, tail, state }: PlayNote, height: number, isPressed: boolean): NoteInView {
    const kind = tail ? (tail.type ?? 'ln') : 'tap';
    // A hell charge note can be taken up again.
    const isLoose = kind === 'hcn' && state === 'missed';
    const looseBody = isPressed ? 'regained' : 'draining';
    return {
      lane,
      kind,
      height: state === 'held' ? 0 : height,
      tailHeight: tail ? this.#heightOf(tail.position) : height,
      body: state === 'held' ? 'held' : isLoose ? looseBody : 'waiting',
      isMissed: state === 'missed' && !isLoose,
    };
  }

  #heightOf(position: number): number {
    return (position - this.#position) * this.#lanesPerBeat;
  }

  readonly #isGone = (note: PlayNote): boolean =>
    note.state === 'hit' ||
    (note.state === 'missed' && this.#heightOf((note.tail ?? note).position) < -DEEPEST);

  #eachInView<Item extends { readonly position: number; readonly tail?: unknown }>(
    items: readonly Item[] | undefined,
    isGone: (item: Item) => boolean,
    take: (item: Item, height: number) => void,
  ): void {
    if (!items) return;
    const first = this.#firstLive.get(items) ?? 0;
    let firstLive = first;
    let lastHeight = Infinity;

    for (let index = first, item = items[index]; item; item = items[++index]) {
      if (isGone(item)) {
        if (index === firstLive) firstLive++;
        continue;
      }
      const height = this.#heightOf(item.position);
      const isAbove = height > this.#top;
      if (isAbove && this.#isOrdered) break;
      if (isAbove || (!item.tail && Math.abs(height - lastHeight) < LEAST_SPACING)) continue;
      take(item, height);
      lastHeight = height;
    }
    if (firstLive !== first) this.#firstLive.set(items, firstLive);
  }
}
