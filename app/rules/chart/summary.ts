import type { Chart } from './chart.ts';

export interface ChartSummary {
  /** Playable notes; a long note counts once. */
  readonly totalNotes: number;
  readonly longNotes: number;
  readonly mines: number;
  readonly firstNoteUs: number;
  readonly lastNoteUs: number;
  /** As `lastNoteUs`, but counting the ends of long notes. */
  readonly lastEndUs: number;
}

export function summarize(chart: Chart): ChartSummary {
  let longNotes = 0;
  let lastEndUs = 0;

  for (const note of chart.notes) {
    if (note.tail !== null) longNotes++;
    lastEndUs = Math.max(lastEndUs, (note.tail ?? note).timeUs);
  }

  return {
    totalNotes: chart.notes.length,
    longNotes,
    mines: chart.mines.length,
    firstNoteUs: chart.notes[0]?.timeUs ?? 0,
    lastNoteUs: chart.notes.at(-1)?.timeUs ?? 0,
    lastEndUs,
  };
}
