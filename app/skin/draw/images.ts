// The objects that are one cell of a picture.
import { clamp } from '../../clamp.ts';
import { seededRandom } from '../../random.ts';
import type { Figures } from '../facts/facts.ts';
import { rateOf } from '../format/assemble.ts';
import type { ObjectOf, CellGrid, SkinObject } from '../format/skin.ts';
import { elapsedReaderOf, readerOf, type Drawing, type DrawObject, type Read } from './drawing.ts';
import { cellOf, type Cell } from './pen.ts';

/** The cell at a place among those of a moment's frame. */
export type ReadCell = (facts: Figures, place?: number) => Cell | undefined;

/**
 * A sheet's cells run row by row. Either each frame has `places` of them in turn, as digits do, or
 * each place has all its frames in turn.
 */
export function cellReaderOf(
  sheet: CellGrid | null,
  drawing: Drawing,
  places = 1,
  order: 'by-frame' | 'by-place' = 'by-frame',
): ReadCell {
  const picture = sheet && drawing.assets.pictureOf(sheet.file);
  if (!sheet || !picture) return () => undefined;

  const { x, y, w, h, divx, divy, cycle } = picture.isVideo
    ? { x: 0, y: 0, w: -1, h: -1, divx: 1, divy: 1, cycle: 0 }
    : sheet;
  const width = Math.trunc((w === -1 ? picture.width : w) / divx);
  const height = Math.trunc((h === -1 ? picture.height : h) / divy);
  const frameCount = Math.max(1, Math.floor((divx * divy) / places));
  const readElapsedMs = elapsedReaderOf(sheet.timer, drawing);
  const cells = new Map<number, Cell>();

  return (facts, place = 0) => {
    const elapsedMs = cycle > 0 ? Math.max(0, readElapsedMs(facts) ?? 0) : 0;
    const frame = elapsedMs && Math.floor((elapsedMs * frameCount) / cycle) % frameCount;
    const at = order === 'by-frame' ? frame * places + place : place * frameCount + frame;

    let cell = cells.get(at);
    if (!cell) {
      cell = cellOf(
        picture,
        x + width * (at % divx),
        y + height * Math.floor(at / divx),
        width,
        height,
      );
      cells.set(at, cell);
    }
    return cell;
  };
}

export function fillDrawer(object: SkinObject, { pen }: Drawing): DrawObject {
  const rgba = object.kind === 'fill' && object.isWhite ? 0xffff_ffff : 0xff;
  return ({ x, y, w, h }) => pen.fill(x, y, w, h, rgba);
}

export function imageDrawer(
  { sheets, len, index, value }: ObjectOf<'image'>,
  drawing: Drawing,
): DrawObject {
  const places = Math.max(1, len);
  const readers = sheets.map((sheet) => cellReaderOf(sheet, drawing, places, 'by-place'));
  const choiceCount = Math.max(places, readers.length);
  const readChoice =
    value === undefined ? readerOf('index', index, drawing) : readerOf('number', value, drawing);

  return ({ x, y, w, h }, facts) => {
    const wanted = Math.trunc(readChoice(facts) ?? 0);
    if (wanted < 0) return;
    const choice = wanted < choiceCount ? wanted : 0;
    drawing.pen.cell(
      places > 1 ? readers[0]?.(facts, choice) : readers[choice]?.(facts),
      x,
      y,
      w,
      h,
    );
  };
}

function rateReaderOf(object: ObjectOf<'slider' | 'graph'>, drawing: Drawing): Read<number> {
  const [kind, reference] = rateOf(object);
  if (kind === 'rate') return readerOf('rate', reference, drawing);
  const { min, max } = object;
  const read = readerOf('number', reference, drawing);
  return (facts) => clamp(((read(facts) ?? min) - min) / (max - min), 0, 1) || 0;
}

export function sliderDrawer(slider: ObjectOf<'slider'>, drawing: Drawing): DrawObject {
  const [readCell, readRate] = [cellReaderOf(slider.sheet, drawing), rateReaderOf(slider, drawing)];
  // Up, right, down and left.
  const [across = 0, up = 0] =
    [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ][slider.angle] ?? [];
  return ({ x, y, w, h }, facts) => {
    const moved = readRate(facts) * slider.range;
    drawing.pen.cell(readCell(facts), x + across * moved, y + up * moved, w, h);
  };
}

export function graphDrawer(graph: ObjectOf<'graph'>, drawing: Drawing): DrawObject {
  const [readCell, readRate] = [cellReaderOf(graph.sheet, drawing), rateReaderOf(graph, drawing)];
  return ({ x, y, w, h }, facts) => {
    const [cell, rate] = [readCell(facts), readRate(facts)];
    if (!cell) return;
    if (graph.angle === 1)
      drawing.pen.cell({ ...cell, v0: cell.v1 + (cell.v0 - cell.v1) * rate }, x, y, w, h * rate);
    else drawing.pen.cell({ ...cell, u1: cell.u0 + (cell.u1 - cell.u0) * rate }, x, y, w * rate, h);
  };
}

/** HIDDEN+ and LIFT slide up from behind a line. */
export function coverDrawer(cover: ObjectOf<'cover'>, drawing: Drawing): DrawObject {
  const { pen, terms } = drawing;
  const readCell = cellReaderOf(cover.sheet, drawing);
  return ({ x, y, w, h }, facts) => {
    const liftY = cover.isDisapearLineLinkLift ? facts.scroll.lift * terms.laneHeight : 0;
    const lineY = cover.disapearLine + liftY;
    if (cover.disapearLine >= 0) pen.clip = { x, y: lineY, w, h: y + h - lineY };
    if (!pen.clip || pen.clip.h > 0) pen.cell(readCell(facts), x, y, w, h);
  };
}

/** By `type`: how far behind the tip the gauge is unlit, in each cycle. */
const FLICKERS: readonly ((cycle: number, range: number) => number)[] = [
  (cycle, range) => Math.floor(seededRandom(cycle)() * (range + 1)),
  (cycle, range) => range - (cycle % (range + 1)),
  (cycle, range) => cycle % (range + 1),
];
/** Within a gauge's six cells. The one after each is for below the clear zone. */
const GAUGE_CELLS = { lit: 0, unlit: 2, tip: 4 };
const MOST_GAUGE_PARTS = 1000;

export function gaugeDrawer(gauge: ObjectOf<'gauge'>, drawing: Drawing): DrawObject {
  const { pen } = drawing;
  const readers = gauge.cells.map((sheet) =>
    cellReaderOf(sheet && { ...sheet, cycle: 0 }, drawing),
  );
  const readKind = readerOf('index', 40, drawing);
  const parts = clamp(gauge.parts, 1, MOST_GAUGE_PARTS);
  const flicker = FLICKERS[gauge.type];

  return ({ x, y, w, h }, facts) => {
    const { percent, clearPercent } = facts.gauge;
    // The gauges of a course have the looks of the last three.
    const kind = readKind(facts);
    const firstCell = 6 * (kind >= 6 ? kind - 3 : kind);
    // Rounded down, so that a lit clear part always means a clear; but never empty while alive.
    const tip = Math.max(Math.sign(percent), Math.floor((percent * parts) / 100));
    const cycles = facts.nowUs / 1000 / Math.max(1, gauge.cycle);
    const litBelow = flicker ? tip - flicker(Math.floor(cycles), gauge.range) : tip + 1;
    const draw = (part: number, cell: number): void => {
      const isBelow = (100 * part) / parts < clearPercent;
      const read = readers[firstCell + cell + Number(isBelow)];
      pen.cell(read?.(facts), x + (w * (part - 1)) / parts, y, w / parts, h);
    };

    pen.degrees = pen.stretch = 0;
    for (let part = 1; part <= parts; part++) {
      const plain = part < litBelow ? GAUGE_CELLS.lit : GAUGE_CELLS.unlit;
      draw(part, flicker && part === tip ? GAUGE_CELLS.tip : plain);
    }
    if (flicker || tip === 0) return;
    pen.alpha *= 1 - Math.abs(2 * (cycles % 1) - 1);
    draw(tip, GAUGE_CELLS.tip);
  };
}
