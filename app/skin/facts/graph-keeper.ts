import type { Chart, Note } from '../../rules/chart/chart.ts';
import { isScratch } from '../../rules/chart/lanes.ts';
import { endOfNoteUs, isChargeNote } from '../../rules/chart/long-note.ts';
import { summarize } from '../../rules/chart/summary.ts';
import type { Judgement } from '../../rules/play/play-event.ts';
import { GRADES } from '../../rules/rule-sets/grade.ts';
import type { Graphs } from './facts.ts';

/** A longer chart has more than a second to a column. */
const MOST_COLUMNS = 600;
export const RECENT_ERROR_COUNT = 100;

/** The order in which a graph stacks them. */
const KINDS = { scratchEnd: 0, scratchBody: 1, scratch: 2, keyEnd: 3, keyBody: 4, key: 5, mine: 6 };
const LATE_COLUMNS_ON = 4;

/** Keeps the figures behind a skin's graphs. */
export class GraphKeeper implements Graphs {
  readonly noteKinds: number[][];
  readonly judgements: number[][];
  readonly speeds: Graphs['speeds'];
  readonly recentErrorsMs: number[] = [];

  readonly #columnUs: number;

  constructor(chart: Chart) {
    const { lastEndUs } = summarize(chart);
    this.#columnUs = Math.max(1e6, lastEndUs / MOST_COLUMNS);
    const columns = (length: number): number[][] =>
      Array.from({ length: this.#columnOf(lastEndUs) + 1 }, () => Array<number>(length).fill(0));
    this.noteKinds = columns(Object.keys(KINDS).length);
    this.judgements = columns(2 + 2 * LATE_COLUMNS_ON);

    for (const note of chart.notes) this.#addNote(note);
    for (const { timeUs } of chart.mines)
      add(this.noteKinds[this.#columnOf(timeUs)], KINDS.mine, 1);

    // One point to a fraction of a column is all that can be seen.
    const byPlace = new Map(
      chart.motion.map(({ timeUs, positionPerUs }) => [
        Math.floor((4 * timeUs) / this.#columnUs),
        { timeUs, bpm: Math.round(positionPerUs * 60e9) / 1000 },
      ]),
    );
    this.speeds = [...byPlace.values()];
  }

  onJudgement({ grade, noteUs, offsetUs }: Judgement): void {
    if (grade === 'emptyPoor') return;
    const column = this.judgements[this.#columnOf(noteUs)];
    const isLate = grade !== 'pgreat' && offsetUs >= 0;
    add(column, 0, -1);
    add(column, 1 + GRADES.indexOf(grade) + (isLate ? LATE_COLUMNS_ON : 0), 1);

    if (grade === 'poor') return;
    if (this.recentErrorsMs.push(offsetUs / 1000) > RECENT_ERROR_COUNT) this.recentErrorsMs.shift();
  }

  #addNote(note: Note): void {
    const [first, last] = [this.#columnOf(note.timeUs), this.#columnOf(endOfNoteUs(note))];
    const [end, body, tap] = isScratch(note.lane)
      ? [KINDS.scratchEnd, KINDS.scratchBody, KINDS.scratch]
      : [KINDS.keyEnd, KINDS.keyBody, KINDS.key];

    for (let column = first; column < last; column++) add(this.noteKinds[column], body, 1);
    add(this.noteKinds[last], note.tail ? end : tap, 1);
    add(this.judgements[first], 0, 1);
    if (isChargeNote(note)) add(this.judgements[last], 0, 1);
  }

  #columnOf(timeUs: number): number {
    return Math.max(0, Math.floor(timeUs / this.#columnUs));
  }
}

function add(counts: number[] | undefined, index: number, amount: number): void {
  if (counts) counts[index] = Math.max(0, (counts[index] ?? 0) + amount);
}
