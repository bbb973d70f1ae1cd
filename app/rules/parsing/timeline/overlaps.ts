import { t, type UiText } from '../../../ui-text.ts';
import { lastIndexUpTo } from '../../chart/binary-search.ts';
import { LANE_COUNT, laneName } from '../../chart/lanes.ts';
import type { Warnings } from '../../chart/warnings.ts';
import {
  byBeat,
  isAscending,
  lastOnEachBeat,
  type LaneObject,
  type Score,
  type ScoreMine,
  type ScoreNote,
  type ScoreTail,
} from './score.ts';

/** Lane by lane, each in order of beat, with nothing on top of anything else. */
export interface PlayableLanes {
  readonly lanes: readonly (readonly ScoreNote[])[];
  readonly mines: readonly ScoreMine[];
  /** Notes under a long note. No finger is free for them, but they are part of the music. */
  readonly covered: readonly ScoreNote[];
}

const beatOf = (note: ScoreNote): number => note.beat;
const endBeatOf = (note: ScoreNote): number => (note.tail ?? note).beat;

export function resolveOverlaps(score: Score, warnings: Warnings): PlayableLanes {
  const covered: ScoreNote[] = [];

  function warn({ lane, beat }: LaneObject, message: UiText): void {
    const seconds = (score.tempo.timeUsAt(beat) / 1e6).toFixed(3);
    warnings.add(t`lane ${laneName(lane)} at ${seconds} s: ${message}`);
  }

  function uncoveredNotes(notes: readonly ScoreNote[]): ScoreNote[] {
    let busyUntilBeat = -1;

    return notes.filter((note) => {
      if (note.beat > busyUntilBeat) {
        busyUntilBeat = endBeatOf(note);
        return true;
      }
      warn(note, t`a note under a long note plays as background`);
      covered.push(note);
      return false;
    });
  }

  function isClearOfNotes(mine: ScoreMine): boolean {
    const notes = lanes[mine.lane] ?? [];
    const note = notes[lastIndexUpTo(notes, beatOf, mine.beat)];
    if (note === undefined || mine.beat < note.beat || mine.beat > endBeatOf(note)) return true;

    warn(mine, t`a mine on a note is left out`);
    return false;
  }

  const lanes = byLane(score.notes).map((notes) => uncoveredNotes(mergeLayers(notes)));
  const mines = byLane(score.mines).flatMap(lastOnEachBeat).filter(isClearOfNotes);
  return { lanes, mines, covered };
}

function byLane<Item extends LaneObject>(items: readonly Item[]): Item[][] {
  const lanes = Array.from({ length: LANE_COUNT }, (): Item[] => []);
  for (const item of items) lanes[item.lane]?.push(item);
  return lanes;
}

/** Notes of one lane that share a beat become one, which plays all their sounds. */
function mergeLayers(notes: readonly ScoreNote[]): readonly ScoreNote[] {
  if (isAscending(notes)) return notes;

  const sorted = notes.toSorted(byBeat);
  const merged: ScoreNote[] = [];
  let firstLayer = 0;

  sorted.forEach((note, index) => {
    if (note.beat === sorted[index + 1]?.beat) return;

    merged.push(index === firstLayer ? note : layered(note, sorted.slice(firstLayer, index + 1)));
    firstLayer = index + 1;
  });
  return merged;
}

function layered({ lane, beat }: LaneObject, layers: readonly ScoreNote[]): ScoreNote {
  const sounds = [...new Set(layers.flatMap((layer) => layer.sounds))];
  return { lane, beat, sounds, tail: layers.map((layer) => layer.tail).reduce(longerTail) };
}

function longerTail(a: ScoreTail | null, b: ScoreTail | null): ScoreTail | null {
  return a === null || (b !== null && b.beat > a.beat) ? b : a;
}
