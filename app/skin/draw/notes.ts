import type { CellGrid, LongNoteLook, ObjectOf } from '../format/skin.ts';
import type { Drawing, DrawObject } from './drawing.ts';
import { cellReaderOf, fillDrawer, imageDrawer, type ReadCell } from './images.ts';
import type { Cell } from './pen.ts';
import { poseReaderOf } from './pose.ts';

const MISSED_ALPHA = 0.35;
/** A note whose picture is missing still has to be seen. */
const PLAIN_COLOURS = { note: 0xffff_ffff, body: 0xffff_0080, mine: 0xff00_00ff };
const PLAIN_HEIGHT = 10;

type LongNoteCells = Readonly<Record<keyof LongNoteLook, ReadCell>>;

function cellsOf(look: LongNoteLook, drawing: Drawing): LongNoteCells {
  const entries = Object.entries(look) as [string, CellGrid | null][];
  return Object.fromEntries(
    entries.map(([name, sheet]) => [name, cellReaderOf(sheet, drawing)]),
  ) as LongNoteCells;
}

/** The bar lines, and over them the notes. Its pose is what its offsets add up to. */
export function notesDrawer({ lanes, barLines }: ObjectOf<'notes'>, drawing: Drawing): DrawObject {
  const { pen } = drawing;
  const { y: bottomY = 0, h: laneHeight = 0 } = lanes[0]?.area ?? {};

  const lines = barLines.map(({ object, placing }) => ({
    placing,
    readPose: poseReaderOf(placing, drawing),
    draw: object.kind === 'image' ? imageDrawer(object, drawing) : fillDrawer(object, drawing),
  }));
  const byLane = new Map(
    lanes.map(({ lane, area, noteHeight, tap, mine, long }) => [
      lane,
      {
        ...{ area, noteHeight },
        ...{ tap: cellReaderOf(tap, drawing), mine: cellReaderOf(mine, drawing) },
        ...{ plain: cellsOf(long.plain, drawing), hell: cellsOf(long.hell, drawing) },
      },
    ]),
  );

  return (moved, facts) => {
    for (const { placing, readPose, draw } of lines) {
      const pose = readPose(facts);
      if (!pose) continue;
      pen.take(pose, placing);
      // A thinner line would come and go as it scrolls.
      const h = Math.max(pose.h, pen.pixelHeight);
      for (const height of facts.inView.barHeights)
        draw({ ...pose, h, y: pose.y + Math.trunc(height * laneHeight) }, facts);
    }

    const judgeY = bottomY + facts.scroll.lift * laneHeight + moved.y;
    const topY = bottomY + laneHeight + moved.y;
    pen.takePlain();
    for (const note of facts.inView.notes) {
      const look = byLane.get(note.lane);
      if (!look) continue;
      const tap = look.tap(facts);
      // A note grows to the right, not about its centre.
      const [x, w] = [look.area.x + moved.x + moved.w / 2, look.area.w + moved.w];
      const h = (look.noteHeight ?? tap?.height ?? PLAIN_HEIGHT) + moved.h;
      const [headY, tailY] = [
        judgeY + note.height * laneHeight,
        judgeY + note.tailHeight * laneHeight,
      ];

      const piece = (
        cell: Cell | undefined,
        y: number,
        height: number,
        plain = PLAIN_COLOURS.note,
      ): void => (cell ? pen.cell(cell, x, y, w, height) : pen.fill(x, y, w, height, plain));

      // What is late sinks into the judge line.
      pen.clip = Math.min(headY, tailY) < judgeY ? { x, y: judgeY, w, h: 2 * laneHeight } : null;
      pen.alpha = note.isMissed ? MISSED_ALPHA : 1;
      if (note.kind === 'tap' || note.kind === 'mine') {
        if (note.kind === 'tap') piece(tap, headY, h);
        else piece(look.mine(facts), headY, h, PLAIN_COLOURS.mine);
        continue;
      }

      const cells = note.kind === 'hcn' ? look.hell : look.plain;
      const [lowY, highY] = [Math.min(headY, tailY) + h, Math.min(topY, Math.max(headY, tailY))];
      if (highY > lowY) piece(cells[note.body](facts), lowY, highY - lowY, PLAIN_COLOURS.body);
      if (note.kind !== 'ln' && tailY <= topY) piece(cells.tail(facts), tailY, h);
      piece(cells.head(facts), headY, h);
    }
  };
}
