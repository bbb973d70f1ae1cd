import { columnOf, isScratch, MODES, sideOf, type Lane, type Mode } from '../../chart/lanes.ts';
import { longNoteTypeOf, SILENT } from '../timeline/score.ts';
import type { LaneObject, ScoreMine, ScoreNote } from '../timeline/score.ts';
import type { Warnings } from '../../chart/warnings.ts';
import { laneChannel, LANES } from './channels.ts';
import type { Headers } from './headers.ts';
import type { Keysounds } from './keysounds.ts';
import { pairLaneNotes } from './long-notes.ts';
import type { BmsObject, ObjectGrid } from './object-grid.ts';

const MINE_SOUND_ID = 0;

export interface LaneContents {
  readonly mode: Mode;
  readonly notes: readonly ScoreNote[];
  readonly mines: readonly ScoreMine[];
  readonly invisibleNotes: readonly LaneObject[];
  readonly unplayed: readonly BmsObject[];
}

export function readLanes(
  grid: ObjectGrid,
  headers: Headers,
  keysounds: Keysounds,
  warnings: Warnings,
): LaneContents {
  const notes: ScoreNote[] = [];
  const mines: ScoreMine[] = [];
  const invisibleNotes: LaneObject[] = [];
  const unplayed: (readonly BmsObject[])[] = [];
  const usedLanes: Lane[] = [];
  const type = longNoteTypeOf(headers.longNoteMode);

  for (const lane of LANES) {
    const visible = grid.merged(laneChannel('visible', lane), headers.base);
    const long = grid.mergedSlots(laneChannel('long', lane), headers.base);
    const invisible = grid.merged(laneChannel('invisible', lane), headers.base);
    // A mine's value is its damage, not an id, so `#BASE` leaves it alone.
    const mined = grid.merged(laneChannel('mine', lane), 36);
    if (visible.length + long.length + invisible.length + mined.length > 0) usedLanes.push(lane);

    const paired = pairLaneNotes(visible, long, headers, warnings);
    unplayed.push(paired.unplayed);

    for (const { head, endBeat, endId } of paired.spans) {
      const sounds = keysounds.use(head.id);
      const endSounds = endId === null ? SILENT : keysounds.use(endId);
      const tail = endBeat === null ? null : { beat: endBeat, sounds: endSounds, type };
      notes.push({ lane, beat: head.beat, sounds, tail });
    }
    for (const { beat, id } of invisible) {
      invisibleNotes.push({ lane, beat, sounds: keysounds.use(id) });
    }
    for (const { beat, id } of mined) {
      mines.push({ lane, beat, sounds: keysounds.use(MINE_SOUND_ID), damagePercent: id });
    }
  }

  return { mode: modeOf(usedLanes), notes, mines, invisibleNotes, unplayed: unplayed.flat() };
}

/** `#PLAYER` and the file's extension are wrong too often to count. */
function modeOf(lanes: readonly Lane[]): Mode {
  const { keysPerSide } = MODES['beat-5k'];
  const hasSevenKeys = lanes.some((lane) => !isScratch(lane) && columnOf(lane) >= keysPerSide);

  if (lanes.some((lane) => sideOf(lane) === 1)) return hasSevenKeys ? 'beat-14k' : 'beat-10k';
  return hasSevenKeys ? 'beat-7k' : 'beat-5k';
}
