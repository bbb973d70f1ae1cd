import { t } from '../../../ui-text.ts';
import type { Warnings } from '../../chart/warnings.ts';
import type { Headers } from './headers.ts';
import type { BmsObject, BmsSlot } from './object-grid.ts';

/** One note of a lane. A long one ends at `endBeat`, where it may sound `endId`. */
export interface NoteSpan {
  readonly head: BmsObject;
  endBeat: number | null;
  endId: number | null;
}

export interface LaneNotes {
  readonly spans: readonly NoteSpan[];
  /** Objects that make no note, but whose sound belongs to the music. */
  readonly unplayed: readonly BmsObject[];
}

/** Reads one lane's notes in all three notations. Both lists are in order of beat. */
export function pairLaneNotes(
  visible: readonly BmsObject[],
  long: readonly BmsSlot[],
  headers: Headers,
  warnings: Warnings,
): LaneNotes {
  const plain = endAtMarkers(visible, headers.longNoteEndId, warnings);
  if (long.length === 0) return { spans: plain, unplayed: [] };

  const isPaired = headers.longNoteNotation !== 2;
  const lane = settleClashes(plain, isPaired ? pairUp(long) : joinRuns(long), warnings);

  const unclosed = isPaired && long.length % 2 === 1 ? long.at(-1) : undefined;
  if (unclosed === undefined) return lane;

  warnings.atLine(unclosed.line, t`a long note that never ends plays as background`);
  return { spans: lane.spans, unplayed: [...lane.unplayed, unclosed] };
}

/** Where both channels start a note on one beat, the later line wins, as it does within one. */
function settleClashes(
  plain: readonly NoteSpan[],
  long: readonly NoteSpan[],
  warnings: Warnings,
): LaneNotes {
  const spans = new Map(plain.map((span) => [span.head.beat, span]));
  const unplayed: BmsObject[] = [];

  for (const span of long) {
    const rival = spans.get(span.head.beat) ?? span;
    const [loser, winner] = rival.head.line < span.head.line ? [rival, span] : [span, rival];
    spans.set(span.head.beat, winner);
    if (loser === winner) continue;

    warnings.atLine(loser.head.line, t`a note gives way to the one on line ${winner.head.line}`);
    if (loser.head.id !== winner.head.id) unplayed.push(loser.head);
  }
  return { spans: [...spans.values()], unplayed };
}

/** `#LNOBJ`: the marker turns the note before it into a long note. */
function endAtMarkers(
  objects: readonly BmsObject[],
  markerId: number | null,
  warnings: Warnings,
): NoteSpan[] {
  const spans: NoteSpan[] = [];

  for (const object of objects) {
    if (object.id !== markerId) {
      spans.push({ head: object, endBeat: null, endId: null });
      continue;
    }

    const previous = spans.at(-1);
    if (previous?.endBeat === null) previous.endBeat = object.beat;
    else warnings.atLine(object.line, t`the end of a long note (#LNOBJ) has no note before it`);
  }
  return spans;
}

/** `#LNTYPE 1`: objects take turns to start and to end. */
function pairUp(objects: readonly BmsObject[]): NoteSpan[] {
  return objects.flatMap((head, index) => {
    const end = index % 2 === 0 ? objects[index + 1] : undefined;
    return end === undefined ? [] : [{ head, endBeat: end.beat, endId: end.id }];
  });
}

/** `#LNTYPE 2`: a note lasts until the first empty slot, across bar lines too. */
function joinRuns(objects: readonly BmsSlot[]): NoteSpan[] {
  const spans: (NoteSpan & { endBeat: number })[] = [];

  for (const object of objects) {
    const run = spans.at(-1);
    if (run !== undefined && object.beat <= run.endBeat) {
      run.endBeat = Math.max(run.endBeat, object.endBeat);
    } else {
      spans.push({ head: object, endBeat: object.endBeat, endId: null });
    }
  }
  return spans;
}
