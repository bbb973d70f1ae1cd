// The objects that plot a whole chart.
import { clamp } from '../../clamp.ts';
import type { Graphs } from '../facts/facts.ts';
import type { ObjectOf } from '../format/skin.ts';
import { BLOCKS, type Drawing, type DrawObject } from './drawing.ts';
import { cellOf } from './pen.ts';

/** By `type`: kinds of note, judgements, and judgements early and late. All are RRGGBB. */
const STACK_COLOURS = [
  [0x44ff44, 0x228822, 0xff4444, 0x4444ff, 0x222288, 0xcccccc, 0x880000],
  [0x555555, 0x0088ff, 0x00ff88, 0xffff00, 0xff8800, 0xff0000],
  [
    0x555555, 0x44ff44, 0x0088ff, 0x0066cc, 0x004488, 0x002244, 0xff8800, 0xcc6600, 0x884400,
    0x442200,
  ],
];
const LEAST_ROWS = 20;
/** A tempo graph spans from an eighth of the main tempo to eight times it. */
const OCTAVES = 3;

const opaque = (rgb: number): number => rgb * 256 + 255;
const sumOf = (counts: readonly number[]): number => counts.reduce((sum, each) => sum + each, 0);

function stackOf(graphs: Graphs, type: number, column: number): readonly number[] {
  const counts = (type === 0 ? graphs.noteKinds : graphs.judgements)[column] ?? [];
  if (type !== 1) return counts;
  return counts.slice(0, 6).map((count, at) => count + (at < 2 ? 0 : (counts[at + 4] ?? 0)));
}

/** A stack of blocks for each second, with a line at the song's place. */
export function noteGraphDrawer(
  graph: ObjectOf<'judgegraph'>,
  { pen, assets }: Drawing,
): DrawObject {
  const type = clamp(graph.type, 0, STACK_COLOURS.length - 1);
  const colours = (STACK_COLOURS[type] ?? []).map(opaque);
  const blockWidth = graph.noGapX === 1 ? 1 : BLOCKS.size / BLOCKS.pitch;
  const stacks = Array.from({ length: BLOCKS.count + 1 }, (_, count) =>
    graph.noGap === 1 ? assets.white : cellOf(assets.blocks, 0, 0, 1, count * BLOCKS.pitch),
  );
  /** Stacking is done again only when something has been judged. */
  let plot: { graphs: Graphs; judgedCount: number; rows: number; bars: number[][] } | null = null;

  function plotOf(graphs: Graphs, judgedCount: number): NonNullable<typeof plot> {
    const columns = graphs.noteKinds.map((_, column) => stackOf(graphs, type, column));
    const most = Math.max(...columns.map(sumOf));
    const rows =
      most <= LEAST_ROWS ? LEAST_ROWS : Math.min(BLOCKS.count, 10 * Math.floor(most / 10) + 10);
    const bars = columns.flatMap((counts, column) => {
      const kinds = [...counts.keys()];
      let row = 0;
      return (graph.orderReverse === 1 ? kinds.reverse() : kinds).flatMap((kind) => {
        const count = Math.min(counts[kind] ?? 0, rows - row);
        row += count;
        return count > 0 ? [[column, row - count, count, kind]] : [];
      });
    });
    return { graphs, judgedCount, rows, bars };
  }

  return ({ x, y, w, h }, { graphs, score, chartUs, song }) => {
    const judgedCount = type === 0 ? 0 : score.judgedCount;
    if (plot?.graphs !== graphs || plot.judgedCount !== judgedCount)
      plot = plotOf(graphs, judgedCount);
    const columnCount = graphs.noteKinds.length;
    const [across, up] = [w / columnCount, h / plot.rows];
    pen.degrees = pen.stretch = 0;

    if (graph.backTexOff !== 1) {
      pen.fill(x, y, w, 10 * up, 0xcc);
      for (let row = 10; row < plot.rows; row += 10)
        pen.fill(x, y + row * up, w, 10 * up, opaque(Math.floor(1.785 * row) * 0x10100));
      for (let column = 0; column < columnCount; column += 10)
        pen.fill(
          x + column * across,
          y,
          across / BLOCKS.pitch,
          h,
          opaque(column % 60 ? 0x202020 : 0x404040),
        );
    }
    for (const [column = 0, row = 0, count = 0, kind = 0] of plot.bars) {
      const cell = stacks[count] ?? assets.white;
      pen.tinted(
        cell,
        x + column * across,
        y + row * up,
        blockWidth * across,
        count * up,
        colours[kind] ?? 0,
      );
    }
    const played = chartUs / Math.max(columnCount * 1e6, song.lastNoteUs);
    if (played >= 0 && played < 1) pen.fill(x + w * played, y, (3 * across) / BLOCKS.pitch, h);
  };
}

export function tempoGraphDrawer(graph: ObjectOf<'bpmgraph'>, { pen }: Drawing): DrawObject {
  const weight = graph.lineWidth > 0 ? graph.lineWidth : 2;

  return ({ x, y, w, h }, { graphs: { speeds }, song: { info, lastNoteUs } }) => {
    const xOf = (timeUs: number): number => x + w * Math.min(1, timeUs / (lastNoteUs + 1e6));
    const yOf = (bpm: number): number => {
      const octaves = clamp(Math.log2(Math.max(0, bpm) / info.mainBpm), -OCTAVES, OCTAVES);
      return y + ((h - weight) * (octaves + OCTAVES)) / (2 * OCTAVES);
    };
    const colourOf = (bpm: number): number => {
      const is = (other: number): boolean => Math.abs(bpm - other) < 0.01;
      if (is(info.mainBpm)) return graph.mainBPMColor;
      if (is(info.minBpm)) return graph.minBPMColor;
      if (is(info.maxBpm)) return graph.maxBPMColor;
      return bpm <= 0 ? graph.stopLineColor : graph.otherBPMColor;
    };

    pen.degrees = 0;
    speeds.forEach(({ timeUs, bpm }, at) => {
      const next = speeds[at + 1];
      const [fromX, toX, lineY] = [xOf(timeUs), xOf(next?.timeUs ?? Infinity), yOf(bpm)];
      if (next)
        pen.fill(toX, lineY, weight, yOf(next.bpm) - lineY, graph.transitionLineColor | 255);
      pen.fill(fromX, lineY, Math.min(toX + weight, x + w) - fromX, weight, colourOf(bpm) | 255);
    });
  };
}
