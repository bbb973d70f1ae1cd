import type { BarLine, Chart, Mine } from '../../app/rules/chart/chart.ts';
import { beatAt, positionAt, spacingAt } from '../../app/rules/chart/motion.ts';
import { signedLabel } from '../../app/rules/labels/labels.ts';
import type { PlayNote } from '../../app/rules/play/lane-notes.ts';
import type { PressMark } from '../../app/rules/play/press-marks.ts';
import type { Painter } from '../gpu/painter.ts';
import { GRADE_COLOURS, PALETTE } from '../theme/palette.ts';
import { LANE_COLOURS } from './field.ts';
import type { LaneBox } from './layout.ts';
import type { Moment } from './moment.ts';

const NOTE_HEIGHT = 12;
const MISSED_ALPHA = 0.35;
/** What is nearer than this to the last one drawn adds nothing, so the lane's height bounds the cost. */
const LEAST_SPACING = 3;

/** Draws what scrolls. It remembers what has gone past, so a frame costs only what is in view. */
export class NoteScroller {
  readonly #chart: Chart;
  readonly #minesByLane: ReadonlyMap<number, readonly Mine[]>;
  readonly #marksByLane: ReadonlyMap<number, readonly PressMark[]>;
  /** With a negative `#SCROLL`, something out of view says nothing about what follows it. */
  readonly #isOrdered: boolean;
  readonly #firstLive = new Map<readonly unknown[], number>();
  #position = 0;
  #unitsPerBeat = 0;
  #judgeY = 0;

  constructor(chart: Chart, marks: readonly PressMark[] = []) {
    this.#marksByLane = Map.groupBy(marks, (mark) => mark.lane);
    this.#chart = chart;
    this.#minesByLane = Map.groupBy(chart.mines, (mine) => mine.lane);
    this.#isOrdered = chart.motion.every((segment) => segment.positionPerUs >= 0);
  }

  draw(painter: Painter, { layout, engine, chartUs, lanes, pulse }: Moment): void {
    const chart = this.#chart;
    const spacing = spacingAt(chart, beatAt(chart, chartUs));
    this.#position = positionAt(chart, chartUs);
    this.#unitsPerBeat = spacing * lanes.unitsPerBeat;
    this.#judgeY = lanes.judgeY;

    const hasPassed = ({ timeUs }: BarLine | Mine | PressMark): boolean => timeUs < chartUs;
    this.#eachInView(chart.barLines, hasPassed, (_, y) => {
      if (y > this.#judgeY) return;
      for (const { x, width } of layout.fields) painter.rect(x, y - 1, width, 1, PALETTE.dim, 0.7);
    });

    for (const field of layout.fields) {
      for (const lane of field.lanes) {
        this.#eachInView(this.#minesByLane.get(lane.lane), hasPassed, (_, y) => {
          if (y <= this.#judgeY)
            painter.sprite(painter.art.mine, lane.x, y - NOTE_HEIGHT, lane.width, NOTE_HEIGHT);
        });
        this.#eachInView(engine.notes[lane.lane]?.all, this.#isGone, (note, y) =>
          this.#drawNote(painter, lane, note, y, pulse),
        );
        this.#eachInView(this.#marksByLane.get(lane.lane), hasPassed, (mark, y) => {
          if (y <= this.#judgeY) drawMark(painter, lane, mark, y);
        });
      }
    }
  }

  #yOf(position: number): number {
    return this.#judgeY - (position - this.#position) * this.#unitsPerBeat;
  }

  readonly #isGone = (note: PlayNote): boolean =>
    note.state === 'hit' ||
    (note.state === 'missed' &&
      this.#yOf((note.tail ?? note).position) > this.#judgeY + NOTE_HEIGHT);

  #eachInView<Item extends { readonly position: number; readonly tail?: unknown }>(
    items: readonly Item[] | undefined,
    isGone: (item: Item) => boolean,
    draw: (item: Item, y: number) => void,
  ): void {
    if (!items) return;
    const first = this.#firstLive.get(items) ?? 0;
    let firstLive = first;
    let lastY = Infinity;

    for (let index = first, item = items[index]; item; item = items[++index]) {
      if (isGone(item)) {
        if (index === firstLive) firstLive++;
        continue;
      }
      const y = this.#yOf(item.position);
      if (y < 0 && this.#isOrdered) break;
      if (y < 0 || (!item.tail && Math.abs(y - lastY) < LEAST_SPACING)) continue;
      draw(item, y);
      lastY = y;
    }
    if (firstLive !== first) this.#firstLive.set(items, firstLive);
  }

  #drawNote(painter: Painter, lane: LaneBox, note: PlayNote, headY: number, pulse: number): void {
    const { x, width } = lane;
    const isHeld = note.state === 'held';
    const alpha = note.state === 'missed' ? MISSED_ALPHA : 1;
    const colour = LANE_COLOURS[lane.kind];
    const drawEnd = (y: number): void => {
      // It sinks into the judge line.
      const height = Math.min(NOTE_HEIGHT, this.#judgeY + NOTE_HEIGHT - y);
      if (height > 0)
        painter.sprite(painter.art.note, x, y - NOTE_HEIGHT, width, height, colour, alpha);
    };

    if (note.tail) {
      const tailY = this.#yOf(note.tail.position);
      const top = Math.max(0, Math.min(tailY, headY));
      const height = Math.min(this.#judgeY, isHeld ? this.#judgeY : Math.max(tailY, headY)) - top;
      const bodyColour = note.tail.type === 'hcn' ? PALETTE.violet : colour;

      if (height > 0) {
        const bodyAlpha = isHeld ? 0.7 + 0.25 * pulse : 0.42 * alpha;
        painter.sprite(painter.art.solid, x + 4, top, width - 8, height, bodyColour, bodyAlpha);
        painter.sprite(painter.art.solid, x + 3, top, 2, height, bodyColour, alpha);
        painter.sprite(painter.art.solid, x + width - 5, top, 2, height, bodyColour, alpha);
      }
      drawEnd(tailY);
    }
    drawEnd(isHeld ? this.#judgeY : headY);
  }
}

/** A line where the press fell, and its error in ms on the side of it that is away from its note. */
function drawMark(
  painter: Painter,
  { x, width }: LaneBox,
  { grade, errorMs }: PressMark,
  y: number,
): void {
  const colour = GRADE_COLOURS[grade];
  const textY = errorMs > 0 ? y - NOTE_HEIGHT - 16 : y + 4;
  painter.rect(x, y - 2, width, 3, colour);
  painter.text(
    painter.fonts.label,
    grade === 'emptyPoor' ? 'x' : signedLabel(errorMs),
    x + width / 2,
    textY,
    colour,
    'centre',
  );
}
