import type { Chart, Note, SoundCue } from '../chart/chart.ts';
import { isScratch } from '../chart/lanes.ts';
import { seededRandom } from '../../random.ts';
import { arranged, flipped } from './arrangement.ts';
import type { PlaySetup, Stretch } from './play-setup.ts';

/** The chart with a play's options applied. It is this that the engine judges and the field shows. */
export function chartAsPlayed(
  chart: Chart,
  { seed, options }: Pick<PlaySetup, 'seed' | 'options'>,
): Chart {
  const { flip, arrangements, autoScratch, stretch } = options;
  const moved = arranged(flip ? flipped(chart) : chart, arrangements, seededRandom(seed));
  if (!autoScratch && !stretch) return moved;

  const isPlayers = ({ lane, timeUs }: Pick<Note, 'lane' | 'timeUs'>): boolean =>
    !(autoScratch && isScratch(lane)) && isWithin(stretch, timeUs);
  const byThemselves = moved.notes.filter((note) => !isPlayers(note)).flatMap(soundCuesOf);

  return {
    ...moved,
    notes: moved.notes.filter(isPlayers),
    mines: moved.mines.filter(isPlayers),
    background: [...moved.background, ...byThemselves].sort((a, b) => a.timeUs - b.timeUs),
  };
}

/** What a note sounds when it is played dead on time. */
export function soundCuesOf(note: Note): SoundCue[] {
  return [note, ...(note.tail ? [note.tail] : [])].flatMap(({ timeUs, sounds }) =>
    sounds.map((sound) => ({ timeUs, sound })),
  );
}

/** Measures count from 1. A stretch with no count runs to the end. */
export function stretchOf(chart: Chart, firstMeasure: number, count: number | null): Stretch {
  const startOf = (measure: number): number | undefined => chart.barLines[measure - 1]?.timeUs;
  return {
    fromUs: firstMeasure === 1 ? 0 : (startOf(firstMeasure) ?? 0),
    toUs: count === null ? null : (startOf(firstMeasure + count) ?? null),
  };
}

function isWithin(stretch: Stretch | null, timeUs: number): boolean {
  return !stretch || (timeUs >= stretch.fromUs && timeUs < (stretch.toUs ?? Infinity));
}
