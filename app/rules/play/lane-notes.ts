import type { Chart, InvisibleNote, Note, SoundId } from '../chart/chart.ts';
import type { Lane } from '../chart/lanes.ts';

/** `missed` covers BAD too: such a note is still drawn as it goes past. */
export type NoteState = 'waiting' | 'held' | 'hit' | 'missed';

export interface PlayNote extends Note {
  /** Its place among the notes of its lane. */
  readonly index: number;
  state: NoteState;
}

/** The notes of one lane, and how far play has come through them. Time only moves forward. */
export class LaneNotes {
  readonly lane: Lane;
  readonly all: readonly PlayNote[];
  /** The oldest note that still waits for a press. */
  oldest: PlayNote | undefined;

  /** Notes and invisible notes together: each sets what a stray press sounds like. */
  readonly #soundChanges: readonly InvisibleNote[];
  #soundIndex = -1;

  constructor(chart: Chart, lane: Lane) {
    this.lane = lane;
    this.all = chart.notes
      .filter((note) => note.lane === lane)
      .map((note, index) => ({ ...note, index, state: 'waiting' }));
    this.oldest = this.all[0];

    const invisible = chart.invisibleNotes.filter((note) => note.lane === lane);
    this.#soundChanges = [...this.all, ...invisible].sort((a, b) => a.timeUs - b.timeUs);
  }

  waitingAfter(note: PlayNote): PlayNote | undefined {
    let next = this.all[note.index + 1];
    while (next && next.state !== 'waiting') next = this.all[next.index + 1];
    return next;
  }

  mark(note: PlayNote, state: Exclude<NoteState, 'waiting'>): void {
    note.state = state;
    if (note === this.oldest) this.oldest = this.waitingAfter(note);
  }

  /** What a press that takes no note plays: the lane's latest sound, or else its first note. */
  straySounds(nowUs: number): readonly SoundId[] {
    while ((this.#soundChanges[this.#soundIndex + 1]?.timeUs ?? Infinity) <= nowUs) {
      this.#soundIndex++;
    }
    return (this.#soundChanges[this.#soundIndex] ?? this.all[0])?.sounds ?? [];
  }
}
