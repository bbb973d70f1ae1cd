const BPM = 150;
/** Sixteenths: ten rows a second at this tempo. */
const ROWS_PER_MEASURE = 16;
const NOTES_PER_ROW = 3;
const KEY_CHANNELS = ['11', '12', '13', '14', '15', '18', '19'];
const BACKGROUND_CHANNEL = '01';
const SOUND_COUNT = 16;

/** Two charts that differ only in length. */
export const NOTE_COUNTS = [4000, 40_000] as const;

/** A silent 7-key chart of so many notes, in a stream of chords at a constant density. */
export function denseChart(notes: number): string {
  const lines = [`#TITLE Dense ${notes}`, '#ARTIST Vblank', `#BPM ${BPM}`];
  const notesPerMeasure = ROWS_PER_MEASURE * NOTES_PER_ROW;
  for (let first = 0, measure = 1; first < notes; first += notesPerMeasure, measure++) {
    lines.push(...measureLines(measure, first, Math.min(notesPerMeasure, notes - first)));
  }
  return lines.join('\n');
}

function measureLines(measure: number, firstNote: number, count: number): string[] {
  const keys = KEY_CHANNELS.map(() => Array<string>(ROWS_PER_MEASURE).fill('00'));
  for (let index = 0; index < count; index++) {
    const note = firstNote + index;
    // Taking every other key in turn never repeats one within two rows.
    keys[(2 * note) % keys.length][Math.floor(index / NOTES_PER_ROW)] = idOf(note);
  }

  const prefix = `#${String(measure).padStart(3, '0')}`;
  return [
    `${prefix}${BACKGROUND_CHANNEL}:${[0, 1, 2, 3].map(idOf).join('')}`,
    ...keys.map((slots, key) => `${prefix}${KEY_CHANNELS[key]}:${slots.join('')}`),
  ];
}

function idOf(sound: number): string {
  return ((sound % SOUND_COUNT) + 1).toString(36).toUpperCase().padStart(2, '0');
}
