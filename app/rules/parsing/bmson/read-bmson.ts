import { UiError } from '../../../errors.ts';
import { t } from '../../../ui-text.ts';
import type { FrameWindows, GaugeTotal, JudgeRank } from '../../chart/chart.ts';
import { FRAME_WINDOWS_RULE, toFrameWindows } from '../../chart/frame-windows.ts';
import { MODES, type Mode } from '../../chart/lanes.ts';
import { CHART_LIMITS, enforceLimit } from '../../chart/limits.ts';
import { quote, type Warnings } from '../../chart/warnings.ts';
import { ImageList } from '../timeline/image-list.ts';
import {
  BEATS_PER_MEASURE,
  type Score,
  type ScoreImage,
  type ScoreNote,
} from '../timeline/score.ts';
import { TempoMap, type TimingChange } from '../timeline/tempo-map.ts';
import { parseDocument, type Bmson } from './document.ts';
import { readChannels } from './read-channels.ts';

const DEFAULT_MODE: Mode = 'beat-7k';
const DIFFICULTY_NAMES = ['BEGINNER', 'NORMAL', 'HYPER', 'ANOTHER', 'INSANE'];
const HIGHEST_BMS_RANK = 4;

export function readBmson(text: string, warnings: Warnings): Score {
  const bmson = parseDocument(text);
  const { info } = bmson;
  const mode = modeOf(info.mode_hint);

  const tempo = readTempo(bmson, warnings);
  const contents = readChannels(bmson, mode, tempo, warnings);

  return {
    info: {
      title: info.title,
      subtitles: [info.subtitle, info.chart_name].filter((subtitle) => subtitle !== ''),
      artist: info.artist,
      subartists: info.subartists.filter((subartist) => subartist !== ''),
      genre: info.genre,
      mode,
      level: Math.max(0, Math.trunc(info.level)),
      difficulty: DIFFICULTY_NAMES.indexOf(info.chart_name.toUpperCase()) + 1,
      initialBpm: info.init_bpm,
      stageFile: info.eyecatch_image || null,
      bannerFile: info.banner_image || null,
      previewFile: info.preview_music || null,
    },
    rank: rankOf(info.judge_rank),
    frameWindows: frameWindowsOf(info.judge_frames, warnings),
    total: totalOf(info.total),
    tempo,
    ...contents,
    ...readBga(bmson),
    barBeats: bmson.lines?.map(({ y }) => y / info.resolution) ?? commonTime(contents.notes),
    spacing: [],
    rankChanges: [],
    engineVersion: 1,
    draws: [],
  };
}

function modeOf(hint: string): Mode {
  const mode = hint.toLowerCase() || DEFAULT_MODE;
  if (Object.hasOwn(MODES, mode)) return mode as Mode;

  throw new UiError(
    t`unsupported mode ${quote(hint)}: Vblank plays ${Object.keys(MODES).join(', ')}`,
  );
}

function readTempo(bmson: Bmson, warnings: Warnings): TempoMap {
  const { resolution, init_bpm: initialBpm } = bmson.info;
  const changes: TimingChange[] = [];

  for (const { y, bpm } of bmson.bpm_events) {
    if (bpm < CHART_LIMITS.slowestBpm) warnings.add(t`y = ${y}: a tempo of ${bpm} is left out`);
    else changes.push({ beat: y / resolution, kind: 'bpm', value: bpm });
  }
  for (const { y, duration } of bmson.stop_events) {
    if (duration < 0) warnings.add(t`y = ${y}: a stop of ${duration} is left out`);
    else changes.push({ beat: y / resolution, kind: 'stopBeats', value: duration / resolution });
  }
  for (const { y, rate } of bmson.scroll_events) {
    changes.push({ beat: y / resolution, kind: 'scroll', value: rate });
  }
  return new TempoMap(initialBpm, changes);
}

function readBga({ bga, info }: Bmson): Pick<Score, 'bga' | 'images'> {
  const files = new Map(bga?.bga_header.map(({ id, name }) => [id, name]));
  const images = new ImageList();
  const cuesOf = (events: readonly { y: number; id: number }[] = []): ScoreImage[] =>
    events.map(({ y, id }) => ({ beat: y / info.resolution, image: images.use(files.get(id)) }));

  const layers = {
    base: cuesOf(bga?.bga_events),
    overlay: cuesOf(bga?.layer_events),
    secondOverlay: [],
    miss: cuesOf(bga?.poor_events),
  };
  return { bga: layers, images: images.files() };
}

/** The bar lines of a chart that lists none: 4/4 up to its last note. */
function commonTime(notes: readonly ScoreNote[]): number[] {
  const lastBeat = notes.reduce((last, note) => Math.max(last, (note.tail ?? note).beat), 0);
  const length = Math.floor(lastBeat / BEATS_PER_MEASURE) + 1;

  enforceLimit(length, CHART_LIMITS.objects, t`measures`);
  return Array.from({ length }, (_, measure) => measure * BEATS_PER_MEASURE);
}

/** Converters from BMS copy `#RANK` into this field, which is meant to be a percentage. */
function rankOf(judgeRank: number): JudgeRank {
  if (judgeRank < 0) return { kind: 'default' };
  if (judgeRank < HIGHEST_BMS_RANK + 1) return { kind: 'rank', rank: Math.trunc(judgeRank) };
  return { kind: 'bmson', percent: judgeRank };
}

function totalOf(percent: number): GaugeTotal {
  return percent > 0 ? { kind: 'percent', value: percent } : { kind: 'default' };
}

function frameWindowsOf(value: unknown, warnings: Warnings): FrameWindows | null {
  if (value === undefined || value === null) return null;

  const windows = toFrameWindows(value);
  if (windows === null) warnings.add(t`info.judge_frames ${FRAME_WINDOWS_RULE}`);
  return windows;
}
