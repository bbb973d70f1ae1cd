import { seededRandom } from '../../random.ts';
import type { Chart, Note, SoundCue } from '../chart/chart.ts';
import { isScratch } from '../chart/lanes.ts';
import { arranged, flipped, type ArrangedChart } from './arrangement.ts';
import { atConstantSpeed, atRate, withLongNoteMode, withoutLongNotes } from './chart-changes.ts';
import type { PlayOptions, PlaySetup, Stretch } from './play-setup.ts';

/** The chart with a play's options applied. It is this that the engine judges and the field shows. */
export function chartAsPlayed(
  chart: Chart,
  { seed, options }: Pick<PlaySetup, 'seed' | 'options'>,
): ArrangedChart {
  let changed = withLongNoteMode(options.flip ? flipped(chart) : chart, options.longNoteMode);
  if (options.removesLongNotes) changed = withoutLongNotes(changed);
  if (options.removesMines) changed = { ...changed, mines: [] };
  if (options.isConstantSpeed) changed = atConstantSpeed(changed);

  // The rate comes last, so that S-RANDOM gives one pattern at any rate.
  const moved = arranged(changed, options.arrangements, seededRandom(seed), options.keyOrder);
  return {
    ...atRate(playersPartOf(moved, options), options.ratePercent),
    keyOrders: moved.keyOrders,
  };
}

/** The other notes sound by themselves. */
function playersPartOf(chart: Chart, { autoScratch, stretch }: PlayOptions): Chart {
  if (!autoScratch && !stretch) return chart;

  const isPlayers = ({ lane, timeUs }: Pick<Note, 'lane' | 'timeUs'>): boolean =>
    !(autoScratch && isScratch(lane)) && isWithin(stretch, timeUs);
  const byThemselves = chart.notes.filter((note) => !isPlayers(note)).flatMap(soundCuesOf);

  return {
    ...chart,
    notes: chart.notes.filter(isPlayers),
    mines: chart.mines.filter(isPlayers),
    background: [...chart.background, ...byThemselves].sort((a, b) => a.timeUs - b.timeUs),
  };
}

/** Every sound of a perfect play, in order of time. */
export function autoplayCues(chart: Chart): SoundCue[] {
  return [...chart.background, ...chart.notes.flatMap(soundCuesOf)].sort(
    (a, b) => a.timeUs - b.timeUs,
  );
}

/** What a note sounds when it is played dead on time. */
export function soundCuesOf(note: Note): SoundCue[] {
  return [note, ...(note.tail ? [note.tail] : [])].flatMap(({ timeUs, sounds }) =>
    sounds.map((sound) => ({ timeUs, sound })),
  );
}

function isWithin(stretch: Stretch | null, timeUs: number): boolean {
  return !stretch || (timeUs >= stretch.fromUs && timeUs < (stretch.toUs ?? Infinity));
}
