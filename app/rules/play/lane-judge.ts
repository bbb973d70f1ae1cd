import type { Note, SoundId } from '../chart/chart.ts';
import { isScratch, type Lane } from '../chart/lanes.ts';
import { isChargeNote } from '../chart/long-note.ts';
import { isWorse, keepsCombo, type Grade, type TimedGrade } from '../rule-sets/grade.ts';
import type { JudgeRules, LaneRules } from '../rule-sets/play-rules.ts';
import { gradeAt } from '../rule-sets/windows.ts';
import type { InputValue } from './input-log.ts';
import type { LaneHazards } from './lane-hazards.ts';
import type { LaneNotes, PlayNote } from './lane-notes.ts';
import type { PlayListener } from './play-event.ts';

/** A long note whose head is taken and whose tail is not yet judged. */
interface Hold {
  readonly note: PlayNote;
  readonly tail: NonNullable<Note['tail']>;
  readonly headGrade: TimedGrade;
  readonly headOffsetUs: number;
  /** The way the turntable went at the head. */
  readonly direction: InputValue;
}

/** Judges one key or turntable against its notes. */
export class LaneJudge {
  readonly lane: Lane;
  value: InputValue = 0;

  readonly #notes: LaneNotes;
  readonly #hazards: LaneHazards;
  readonly #rules: JudgeRules;
  readonly #kind: 'key' | 'scratch';
  readonly #emit: PlayListener;
  #hold: Hold | null = null;
  #lastJudged: PlayNote | null = null;

  constructor(notes: LaneNotes, hazards: LaneHazards, rules: JudgeRules, emit: PlayListener) {
    this.lane = notes.lane;
    this.#notes = notes;
    this.#hazards = hazards;
    this.#rules = rules;
    this.#kind = isScratch(notes.lane) ? 'scratch' : 'key';
    this.#emit = emit;
  }

  get isHolding(): boolean {
    return this.#hold !== null;
  }

  /** The earliest time at which `settle` has anything to do. */
  get nextDueUs(): number {
    return Math.min(this.#missDueUs, this.#holdDueUs, this.#hazards.nextDueUs);
  }

  /** Decides all that happens by `nowUs` with no further input. */
  settle(nowUs: number): void {
    this.#hazards.settle(nowUs, this.value !== 0);

    if (this.#hold && this.#holdDueUs <= nowUs) this.#holdThrough(this.#hold, nowUs);

    while (this.#notes.oldest && this.#missDueUs <= nowUs) this.#miss(this.#notes.oldest, nowUs);
  }

  input(timeUs: number, value: InputValue): void {
    if (value === this.value) return;
    this.settle(timeUs);
    this.value = value;

    if (this.#hold) this.#changeDuringHold(this.#hold, timeUs);
    else if (value !== 0) this.#press(timeUs);
  }

  #windowsOf({ rank }: Note): LaneRules {
    const rules = rank === undefined ? undefined : this.#rules.otherRanks?.[rank];
    return (rules ?? this.#rules)[this.#kind];
  }

  get #missDueUs(): number {
    const note = this.#notes.oldest;
    return note ? note.timeUs + this.#windowsOf(note).press.bad.lateUs + 1 : Infinity;
  }

  get #holdDueUs(): number {
    if (!this.#hold) return Infinity;
    const { note, tail, headOffsetUs } = this.#hold;
    const graceUs = isChargeNote(note) ? this.#windowsOf(note).release.bad.lateUs + 1 : 0;
    // A late press can take a short note after its tail has passed.
    return Math.max(tail.timeUs + graceUs, note.timeUs + headOffsetUs);
  }

  #press(timeUs: number): void {
    let grade = this.#takeNote(timeUs);
    if (!grade) this.#strayPress(timeUs);

    while (grade === 'bad' && this.#rules.badAlsoTakesNextNote && !this.#hold) {
      grade = this.#takeNote(timeUs);
    }
  }

  #takeNote(timeUs: number): TimedGrade | undefined {
    const note = this.#pick(timeUs);
    const grade = note && gradeAt(this.#windowsOf(note).press, timeUs - note.timeUs);
    if (!note || !grade) return undefined;

    const offsetUs = timeUs - note.timeUs;
    this.#lastJudged = note;
    this.#sound('sound', timeUs, note.sounds);

    if (note.tail) {
      const direction = this.value;
      this.#hold = { note, tail: note.tail, headGrade: grade, headOffsetUs: offsetUs, direction };
      this.#notes.mark(note, 'held');
    } else {
      this.#notes.mark(note, keepsCombo(grade) ? 'hit' : 'missed');
    }

    // A plain LN is one note, judged when it ends.
    if (!note.tail || isChargeNote(note)) this.#judge(timeUs, grade, offsetUs);
    return grade;
  }

  #pick(timeUs: number): PlayNote | undefined {
    let note = this.#notes.oldest;
    if (this.#rules.pick === 'oldest') return note;

    while (note && timeUs - note.timeUs > this.#windowsOf(note).press.good.lateUs) {
      const next = this.#notes.waitingAfter(note);
      if (!next || next.timeUs - timeUs > this.#windowsOf(next).press.good.earlyUs) break;
      note = next;
    }
    return note;
  }

  #strayPress(timeUs: number): void {
    this.#hazards.strayPress(timeUs, this.#rules.mineReachUs);
    if (this.#hazards.isInHellNote(timeUs)) return;

    const { emptyPoorBeforeUs, emptyPoorAfterUs } = this.#rules[this.#kind];
    const coming = this.#notes.oldest;
    const past = this.#lastJudged;
    const isBefore = coming && coming.timeUs - timeUs <= emptyPoorBeforeUs;
    const isAfter = past && emptyPoorAfterUs !== null && timeUs - past.timeUs <= emptyPoorAfterUs;

    const soundsComing = isBefore && this.#rules.emptyPoorSoundsComingNote;
    this.#sound('sound', timeUs, soundsComing ? coming.sounds : this.#notes.straySounds(timeUs));

    if (isAfter) this.#judge(timeUs, 'emptyPoor', timeUs - past.timeUs);
    else if (isBefore) this.#judge(timeUs, 'emptyPoor', timeUs - coming.timeUs);
  }

  #changeDuringHold(hold: Hold, timeUs: number): void {
    const offsetUs = timeUs - hold.tail.timeUs;
    const grade = gradeAt(this.#windowsOf(hold.note).release, offsetUs);

    if (isChargeNote(hold.note)) {
      // A backspin ends with a reversal, and the platter has to stop on its way there.
      const awaitsReversal = isScratch(this.lane) && this.value !== -hold.direction;
      if (grade && awaitsReversal) return;
      this.#endHold(hold, timeUs, grade ?? 'poor', offsetUs);
    } else if (isWorse(grade ?? 'bad', hold.headGrade)) {
      this.#endHold(hold, timeUs, grade ?? 'bad', offsetUs);
    } else {
      this.#endHold(hold, timeUs, hold.headGrade, hold.headOffsetUs, hold.note.timeUs);
    }
  }

  #holdThrough(hold: Hold, nowUs: number): void {
    if (isChargeNote(hold.note)) this.#endHold(hold, nowUs, 'poor', nowUs - hold.tail.timeUs);
    else this.#endHold(hold, nowUs, hold.headGrade, hold.headOffsetUs, hold.note.timeUs);
  }

  #endHold(
    { note, tail }: Hold,
    timeUs: number,
    grade: Grade,
    offsetUs: number,
    noteUs = tail.timeUs,
  ): void {
    this.#hold = null;
    this.#notes.mark(note, keepsCombo(grade) ? 'hit' : 'missed');

    if (keepsCombo(grade)) {
      this.#sound('sound', timeUs, tail.sounds);
    } else if (this.#rules.droppedLongNoteFallsSilent && timeUs < tail.timeUs) {
      this.#sound('silence', timeUs, note.sounds);
    }
    this.#judge(timeUs, grade, offsetUs, noteUs);
  }

  #miss(note: PlayNote, nowUs: number): void {
    this.#notes.mark(note, 'missed');
    // A press may have passed over this note to take a later one.
    if (note.index > (this.#lastJudged?.index ?? -1)) this.#lastJudged = note;

    this.#judge(nowUs, 'poor', nowUs - note.timeUs);
    if (isChargeNote(note)) this.#judge(nowUs, 'poor', nowUs - note.timeUs);
  }

  #judge(timeUs: number, grade: Grade, offsetUs: number, noteUs = timeUs - offsetUs): void {
    this.#emit({ kind: 'judgement', timeUs, lane: this.lane, grade, noteUs, offsetUs });
  }

  #sound(kind: 'sound' | 'silence', timeUs: number, sounds: readonly SoundId[]): void {
    if (sounds.length > 0) this.#emit({ kind, timeUs, lane: this.lane, sounds });
  }
}
