import { UiError } from '../../../errors.ts';
import { t } from '../../../ui-text.ts';
import { lastIndexUpTo } from '../../chart/binary-search.ts';
import type {
  Chart,
  ChartInfo,
  ImageCue,
  MotionSegment,
  Note,
  SoundCue,
  Tail,
} from '../../chart/chart.ts';
import { CHART_LIMITS, MAX_TIME_US } from '../../chart/limits.ts';
import type { Warnings } from '../../chart/warnings.ts';
import { resolveOverlaps } from './overlaps.ts';
import { lastOnEachBeat, type Score, type ScoreImage, type ScoreNote } from './score.ts';
import { sortedByTime, type Timed } from './sort-by-time.ts';
import type { TempoMap } from './tempo-map.ts';

/** The stage that all formats share: settles overlaps, and turns beats into time. */
export function buildChart(score: Score, warnings: Warnings): Chart {
  const { tempo } = score;
  const { lanes, mines, covered } = resolveOverlaps(score, warnings);
  const motion = tempo.motion();

  // The sort is stable, so notes that share a time stay in order of lane.
  const notes = sortedByTime(placeNotes(lanes, tempo));
  if (notes.length === 0) throw new UiError(t`the chart has no notes`);

  return {
    info: {
      ...score.info,
      subtitles: score.info.subtitles.slice(0, CHART_LIMITS.subtitles),
      subartists: score.info.subartists.slice(0, CHART_LIMITS.subtitles),
      ...describeTempo(motion, lanes, tempo),
    },
    rank: score.rank,
    frameWindows: score.frameWindows,
    total: score.total,
    engineVersion: score.engineVersion,
    ...withRanks(notes, score),
    mines: inOrder(
      mines.map(({ lane, beat, sounds, damagePercent }) => ({
        lane,
        timeUs: tempo.timeUsAt(beat),
        position: tempo.positionAt(beat),
        sounds,
        damagePercent: Math.min(damagePercent, 100),
      })),
    ),
    invisibleNotes: inOrder(
      score.invisibleNotes.map(({ lane, beat, sounds }) => ({
        lane,
        timeUs: tempo.timeUsAt(beat),
        sounds,
      })),
    ),
    background: placeBackground(score, covered),
    barLines: inOrder(
      score.barBeats.map((beat) => ({
        timeUs: tempo.timeUsAt(beat),
        position: tempo.positionAt(beat),
      })),
    ),
    motion,
    spacing: lastOnEachBeat(score.spacing),
    sounds: score.sounds,
    images: score.images,
    bga: {
      base: placeImages(score.bga.base, tempo),
      overlay: placeImages(score.bga.overlay, tempo),
      secondOverlay: placeImages(score.bga.secondOverlay, tempo),
      miss: placeImages(score.bga.miss, tempo),
    },
    draws: score.draws,
    warnings: warnings.list(),
  };
}

function placeNotes(lanes: readonly (readonly ScoreNote[])[], tempo: TempoMap): Note[] {
  const notes: Note[] = [];
  let latestUs = -1;

  // At a tempo of millions, two beats can round to one microsecond. The second takes the next.
  function nextTimeUs(beat: number): number {
    latestUs = Math.max(tempo.timeUsAt(beat), latestUs + 1);
    if (latestUs > MAX_TIME_US)
      throw new UiError(t`the chart lasts over ${CHART_LIMITS.hours} hours`);
    return latestUs;
  }

  function placeTail({ tail, sounds: headSounds }: ScoreNote): Tail | null {
    if (tail === null) return null;

    const head = new Set(headSounds);
    return {
      timeUs: nextTimeUs(tail.beat),
      position: tempo.positionAt(tail.beat),
      sounds: tail.sounds.filter((sound) => !head.has(sound)),
      type: tail.type,
    };
  }

  for (const lane of lanes) {
    latestUs = -1;
    for (const note of lane) {
      notes.push({
        lane: note.lane,
        timeUs: nextTimeUs(note.beat),
        position: tempo.positionAt(note.beat),
        sounds: note.sounds,
        tail: placeTail(note),
      });
    }
  }
  return notes;
}

function withRanks(
  notes: readonly Note[],
  { rankChanges, tempo }: Score,
): Pick<Chart, 'notes' | 'otherRanks'> {
  if (rankChanges.length === 0) return { notes, otherRanks: [] };

  const percents = [...new Set(rankChanges.map(({ percent }) => percent))];
  const changes = rankChanges.map(({ beat, percent }) => ({
    timeUs: tempo.timeUsAt(beat),
    rank: percents.indexOf(percent),
  }));
  return {
    otherRanks: percents.map((percent) => ({ kind: 'defexrank', percent })),
    notes: notes.map((note) => {
      const change = changes[lastIndexUpTo(changes, ({ timeUs }) => timeUs, note.timeUs)];
      return change && change.timeUs <= note.timeUs ? { ...note, rank: change.rank } : note;
    }),
  };
}

function placeBackground(
  { background, tempo }: Score,
  covered: readonly ScoreNote[],
): readonly SoundCue[] {
  const uncovered = covered.flatMap(({ beat, sounds }) => sounds.map((sound) => ({ beat, sound })));

  return inOrder(
    background
      .concat(uncovered)
      .map(({ beat, sound }) => ({ timeUs: tempo.timeUsAt(beat), sound })),
  );
}

function placeImages(cues: readonly ScoreImage[], tempo: TempoMap): readonly ImageCue[] {
  return inOrder(
    lastOnEachBeat(cues).map(({ beat, image, crop }) => {
      const timeUs = tempo.timeUsAt(beat);
      return crop ? { timeUs, image, crop } : { timeUs, image };
    }),
  );
}

function describeTempo(
  motion: readonly MotionSegment[],
  lanes: readonly (readonly ScoreNote[])[],
  tempo: TempoMap,
): Pick<ChartInfo, 'minBpm' | 'maxBpm' | 'mainBpm'> {
  const noteCounts = new Map(motion.map(({ bpm }) => [bpm, { bpm, notes: 0 }]));
  let count: { bpm: number; notes: number } | undefined;
  for (const lane of lanes) {
    for (const { beat } of lane) {
      const bpm = tempo.bpmAt(beat);
      if (bpm !== count?.bpm) count = noteCounts.get(bpm);
      if (count !== undefined) count.notes++;
    }
  }

  const tempos = [...noteCounts.values()];
  return {
    minBpm: tempos.reduce((least, { bpm }) => Math.min(least, bpm), Infinity),
    maxBpm: tempos.reduce((most, { bpm }) => Math.max(most, bpm), 0),
    mainBpm: tempos.reduce((main, other) => (other.notes > main.notes ? other : main)).bpm,
  };
}

/** Some charts end on a stop that never ends; whatever follows it is left out. */
function inOrder<Item extends Timed>(items: readonly Item[]): readonly Item[] {
  const sorted = sortedByTime(items);
  const isInRange = ({ timeUs }: Timed): boolean => timeUs <= MAX_TIME_US;
  return sorted.slice(-1).every(isInRange) ? sorted : sorted.filter(isInRange);
}
