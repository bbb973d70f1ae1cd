import type {
  BgaLayer,
  Chart,
  ChartInfo,
  ImageCue,
  LongNoteType,
  SoundId,
} from '../../chart/chart.ts';
import type { Lane } from '../../chart/lanes.ts';
import type { TempoMap } from './tempo-map.ts';

/**
 * What each format is read into: a chart still in beats. Its lists are in any order and its notes
 * may overlap.
 */
export interface Score extends Pick<
  Chart,
  'rank' | 'frameWindows' | 'total' | 'spacing' | 'sounds' | 'images' | 'draws' | 'engineVersion'
> {
  readonly info: Omit<ChartInfo, 'minBpm' | 'maxBpm' | 'mainBpm'>;
  readonly tempo: TempoMap;
  /** In order of beat. Each holds for the notes from there on. */
  readonly rankChanges: readonly (OnBeat & { readonly percent: number })[];
  readonly notes: readonly ScoreNote[];
  readonly mines: readonly ScoreMine[];
  readonly invisibleNotes: readonly LaneObject[];
  readonly background: readonly ScoreSound[];
  readonly barBeats: readonly number[];
  readonly bga: Readonly<Record<BgaLayer, readonly ScoreImage[]>>;
}

export interface OnBeat {
  readonly beat: number;
}

export interface LaneObject extends OnBeat {
  readonly lane: Lane;
  readonly sounds: readonly SoundId[];
}

export interface ScoreNote extends LaneObject {
  readonly tail: ScoreTail | null;
}

export interface ScoreTail extends OnBeat {
  readonly sounds: readonly SoundId[];
  readonly type: LongNoteType | null;
}

export interface ScoreMine extends LaneObject {
  readonly damagePercent: number;
}

export interface ScoreSound extends OnBeat {
  readonly sound: SoundId;
}

export type ScoreImage = OnBeat & Omit<ImageCue, 'timeUs'>;

export const SILENT: readonly SoundId[] = [];
export const BEATS_PER_MEASURE = 4;

const LONG_NOTE_TYPES: readonly LongNoteType[] = ['ln', 'cn', 'hcn'];

/** Both formats number the types from 1. */
export function longNoteTypeOf(code: number): LongNoteType | null {
  return LONG_NOTE_TYPES[code - 1] ?? null;
}

export function byBeat(a: OnBeat, b: OnBeat): number {
  return a.beat < b.beat ? -1 : a.beat > b.beat ? 1 : 0;
}

/** True of nearly every list that an editor wrote, which saves sorting it. */
export function isAscending(items: readonly OnBeat[]): boolean {
  let previous = -Infinity;
  for (const { beat } of items) {
    if (beat <= previous) return false;
    previous = beat;
  }
  return true;
}

/** Sorted by beat; of those that share one, only the last is kept. */
export function lastOnEachBeat<Item extends OnBeat>(items: readonly Item[]): readonly Item[] {
  if (isAscending(items)) return items;
  return items.toSorted(byBeat).filter((item, i, sorted) => item.beat !== sorted[i + 1]?.beat);
}
