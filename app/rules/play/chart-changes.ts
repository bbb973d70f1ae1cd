// What the options do to a chart, apart from moving its lanes.
import type { Chart, LongNoteType } from '../chart/chart.ts';

export function withLongNoteMode(chart: Chart, type: LongNoteType): Chart {
  if (type === 'ln') return chart;
  const notes = chart.notes.map((note) =>
    note.tail?.type === null ? { ...note, tail: { ...note.tail, type } } : note,
  );
  return { ...chart, notes };
}

/** Each becomes a tap, and its end sounds by itself. */
export function withoutLongNotes(chart: Chart): Chart {
  const ends = chart.notes.flatMap(
    ({ tail }) => tail?.sounds.map((sound) => ({ timeUs: tail.timeUs, sound })) ?? [],
  );
  return {
    ...chart,
    notes: chart.notes.map((note) => ({ ...note, tail: null })),
    background: [...chart.background, ...ends].sort((a, b) => a.timeUs - b.timeUs),
  };
}

export function hasSpeedChanges({ motion, spacing }: Chart): boolean {
  return (
    spacing.length > 0 ||
    motion.some(({ positionPerUs }) => positionPerUs !== motion[0]?.positionPerUs)
  );
}

/** It scrolls at its opening tempo throughout. Times and beats stay. */
export function atConstantSpeed(chart: Chart): Chart {
  const { initialBpm: bpm } = chart.info;
  const positionPerUs = bpm / 60e6;
  const placed = <Item extends { readonly timeUs: number }>(item: Item): Item => ({
    ...item,
    position: item.timeUs * positionPerUs,
  });
  return {
    ...chart,
    info: { ...chart.info, minBpm: bpm, maxBpm: bpm, mainBpm: bpm },
    notes: chart.notes.map((note) => ({ ...placed(note), tail: note.tail && placed(note.tail) })),
    mines: chart.mines.map(placed),
    barLines: chart.barLines.map(placed),
    motion: chart.motion.map((segment) => ({ ...placed(segment), bpm, positionPerUs })),
    spacing: [],
  };
}

export function timeAtRateUs(timeUs: number, ratePercent: number): number {
  return Math.round((timeUs * 100) / ratePercent);
}

export function cuesAtRate<Cue extends { readonly timeUs: number }>(
  cues: readonly Cue[],
  ratePercent: number,
): Cue[] {
  return cues.map((cue) => ({ ...cue, timeUs: timeAtRateUs(cue.timeUs, ratePercent) }));
}

/** Its sounds are changed as they are loaded. */
export function atRate(chart: Chart, ratePercent: number): Chart {
  if (ratePercent === 100) return chart;
  const rate = ratePercent / 100;
  const { info, bga } = chart;
  const moved = <Cue extends { readonly timeUs: number }>(cues: readonly Cue[]): Cue[] =>
    cuesAtRate(cues, ratePercent);

  return {
    ...chart,
    info: {
      ...info,
      initialBpm: info.initialBpm * rate,
      minBpm: info.minBpm * rate,
      maxBpm: info.maxBpm * rate,
      mainBpm: info.mainBpm * rate,
    },
    notes: moved(chart.notes).map(({ tail, ...note }) => ({
      ...note,
      tail: tail && { ...tail, timeUs: timeAtRateUs(tail.timeUs, ratePercent) },
    })),
    mines: moved(chart.mines),
    invisibleNotes: moved(chart.invisibleNotes),
    background: moved(chart.background),
    barLines: moved(chart.barLines),
    motion: moved(chart.motion).map((segment) => ({
      ...segment,
      bpm: segment.bpm * rate,
      beatsPerUs: segment.beatsPerUs * rate,
      positionPerUs: segment.positionPerUs * rate,
    })),
    bga: {
      base: moved(bga.base),
      overlay: moved(bga.overlay),
      secondOverlay: moved(bga.secondOverlay),
      miss: moved(bga.miss),
    },
  };
}
