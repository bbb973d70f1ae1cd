import type { Chart, Mine } from '../chart/chart.ts';
import type { Lane } from '../chart/lanes.ts';
import type { LaneNotes, PlayNote } from './lane-notes.ts';
import { endOfNoteUs } from '../chart/long-note.ts';
import type { PlayListener } from './play-event.ts';

const HELL_TICK_US = 200_000;

/** What acts on the gauge by whether a key is down: mines, and the body of a hell charge note. */
export class LaneHazards {
  readonly #lane: Lane;
  readonly #mines: readonly Mine[];
  readonly #hellNotes: readonly PlayNote[];
  readonly #emit: PlayListener;
  #mineIndex = 0;
  #hellIndex = 0;
  #ticksInHellNote = 0;

  constructor(chart: Chart, notes: LaneNotes, emit: PlayListener) {
    // An era can round a mine onto the frame of a note, where a perfect press would set it off.
    const noteTimesUs = new Set(notes.all.flatMap((note) => [note.timeUs, endOfNoteUs(note)]));

    this.#lane = notes.lane;
    this.#mines = chart.mines.filter(
      ({ lane, timeUs }) => lane === notes.lane && !noteTimesUs.has(timeUs),
    );
    this.#hellNotes = notes.all.filter((note) => note.tail?.type === 'hcn');
    this.#emit = emit;
  }

  get nextDueUs(): number {
    return Math.min(this.#mineDueUs, this.#hellDueUs);
  }

  isInHellNote(nowUs: number): boolean {
    return (this.#hellNotes[this.#hellIndex]?.timeUs ?? Infinity) <= nowUs;
  }

  settle(nowUs: number, isDown: boolean): void {
    while (this.#mineDueUs <= nowUs) this.#passMine(nowUs, isDown);
    while (this.#hellDueUs <= nowUs) this.#tickHellNote(nowUs, isDown);
  }

  strayPress(nowUs: number, mineReachUs: number): void {
    const mine = this.#mines[this.#mineIndex];
    if (mine && mine.timeUs - nowUs <= mineReachUs) this.#passMine(nowUs, true);
  }

  /** Just past the mine, so that a release on its very time is safe. */
  get #mineDueUs(): number {
    return (this.#mines[this.#mineIndex]?.timeUs ?? Infinity) + 1;
  }

  /** The next tick, or the note's end if that comes first. */
  get #hellDueUs(): number {
    const note = this.#hellNotes[this.#hellIndex];
    if (!note) return Infinity;
    return Math.min(note.timeUs + (this.#ticksInHellNote + 1) * HELL_TICK_US, endOfNoteUs(note));
  }

  #passMine(timeUs: number, isDown: boolean): void {
    const mine = this.#mines[this.#mineIndex++];
    if (!mine || !isDown) return;

    const lane = this.#lane;
    if (mine.sounds.length > 0) this.#emit({ kind: 'sound', timeUs, lane, sounds: mine.sounds });
    this.#emit({ kind: 'mine', timeUs, lane, damagePercent: mine.damagePercent });
  }

  #tickHellNote(timeUs: number, isDown: boolean): void {
    const note = this.#hellNotes[this.#hellIndex];
    if (!note || this.#hellDueUs === endOfNoteUs(note)) {
      this.#hellIndex++;
      this.#ticksInHellNote = 0;
      return;
    }

    this.#ticksInHellNote++;
    // A release that was good enough for the tail also covers what is left of the body.
    const isHeld = isDown || note.state === 'hit';
    this.#emit({ kind: 'hell-tick', timeUs, lane: this.#lane, isHeld });
  }
}
