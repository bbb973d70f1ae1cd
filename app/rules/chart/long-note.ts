import type { Chart, Note } from './chart.ts';

export const LONG_NOTE_TYPES = ['ln', 'cn', 'hcn'] as const;

/** The long notes whose type the chart leaves to the player. */
export function untypedLongNoteCount({ notes }: Chart): number {
  return notes.filter(({ tail }) => tail?.type === null).length;
}

/** Charge notes (CN and HCN) score at both ends. A long note of no stated type is a plain LN. */
export function isChargeNote(note: Note): boolean {
  return note.tail?.type === 'cn' || note.tail?.type === 'hcn';
}

export function endOfNoteUs(note: Note): number {
  return note.tail?.timeUs ?? note.timeUs;
}

/** The number of judgements in a whole play, which is half of the best EX score. */
export function judgedNoteCount(chart: Chart): number {
  return chart.notes.reduce((count, note) => count + (isChargeNote(note) ? 2 : 1), 0);
}
