import type { UiText } from '../../ui-text.ts';
import type { Lane, Mode } from './lanes.ts';

/**
 * A chart as plain data, whatever format it came from. Times are whole microseconds from the start
 * of the first measure, and every list is sorted by time. A position is in beats of scroll.
 */
export interface Chart {
  readonly info: ChartInfo;
  readonly rank: JudgeRank;
  /** Those that `#EXRANKxx` gives to some of the notes. */
  readonly otherRanks: readonly JudgeRank[];
  /** The oldest that plays it alike. A replay names this, so that older score servers take it. */
  readonly engineVersion: number;
  /** The chart's own timing windows, or null when it leaves them to the rules. */
  readonly frameWindows: FrameWindows | null;
  readonly total: GaugeTotal;
  /** Sorted by time, then lane. Notes of one lane never overlap. */
  readonly notes: readonly Note[];
  readonly mines: readonly Mine[];
  /** They change what a stray press sounds like, and are neither drawn nor judged. */
  readonly invisibleNotes: readonly InvisibleNote[];
  readonly background: readonly SoundCue[];
  readonly barLines: readonly BarLine[];
  /** Never empty; the first segment starts at 0 and also covers the time before it. */
  readonly motion: readonly MotionSegment[];
  /** `#SPEED`: a factor on note spacing, linear between points. Empty means 1. */
  readonly spacing: readonly SpacingPoint[];
  /** Only the sounds that something in the chart uses. */
  readonly sounds: readonly SoundSource[];
  /** File names as the chart spells them; only those that a BGA cue uses. */
  readonly images: readonly string[];
  readonly bga: Readonly<Record<BgaLayer, readonly ImageCue[]>>;
  /** The value that each `#RANDOM` and `#SWITCH` drew, in order. */
  readonly draws: readonly number[];
  readonly warnings: readonly UiText[];
}

export interface ChartInfo {
  /** As written: no subtitle is added or split off. */
  readonly title: string;
  readonly subtitles: readonly string[];
  readonly artist: string;
  readonly subartists: readonly string[];
  readonly genre: string;
  readonly mode: Mode;
  /** 0 when the chart gives none. */
  readonly level: number;
  /** 1 (beginner) to 5 (insane); 0 when the chart gives none. */
  readonly difficulty: number;
  readonly initialBpm: number;
  readonly minBpm: number;
  readonly maxBpm: number;
  /** The tempo at which most notes fall. */
  readonly mainBpm: number;
  /** The picture for the song list and the loading screen. */
  readonly stageFile: string | null;
  /** A wide strip with the song's name. */
  readonly bannerFile: string | null;
  /** A sound for the song list. */
  readonly previewFile: string | null;
}

export type JudgeRank =
  | { readonly kind: 'default' }
  | { readonly kind: 'rank'; readonly rank: number }
  | { readonly kind: 'defexrank' | 'bmson'; readonly percent: number };

/** Inclusive offsets from the note, in 60 Hz frames; negative is early. */
export type FrameWindow = readonly [early: number, late: number];

/** Each window contains the one before it. */
export interface FrameWindows {
  readonly pgreat: FrameWindow;
  readonly great: FrameWindow;
  readonly good: FrameWindow;
  readonly bad: FrameWindow;
}

export type GaugeTotal =
  { readonly kind: 'default' } | { readonly kind: 'absolute' | 'percent'; readonly value: number };

/** An index into `Chart.sounds`. Each has one voice per player, which a retrigger cuts. */
export type SoundId = number;

export interface SoundSource {
  /** The file name as the chart spells it. */
  readonly file: string;
  /** bmson plays slices of a file; BMS always plays from 0 to the end (null). */
  readonly startUs: number;
  readonly endUs: number | null;
  /** From `#VOLWAV`. With none it is 1. */
  readonly gain?: number;
}

export interface SoundCue {
  readonly timeUs: number;
  readonly sound: SoundId;
}

export type LongNoteType = 'ln' | 'cn' | 'hcn';

export interface Note {
  readonly lane: Lane;
  readonly timeUs: number;
  readonly position: number;
  /** Empty for a silent note; bmson may layer several. */
  readonly sounds: readonly SoundId[];
  readonly tail: Tail | null;
  /** An index into `Chart.otherRanks`, if it is not judged by the chart's own. */
  readonly rank?: number;
}

/** The end of a long note. */
export interface Tail {
  readonly timeUs: number;
  readonly position: number;
  /** What the release plays; never the head's own sound again. */
  readonly sounds: readonly SoundId[];
  /** Null when the chart leaves it to the rules. */
  readonly type: LongNoteType | null;
}

export interface Mine {
  readonly lane: Lane;
  readonly timeUs: number;
  readonly position: number;
  readonly sounds: readonly SoundId[];
  readonly damagePercent: number;
}

export interface InvisibleNote {
  readonly lane: Lane;
  readonly timeUs: number;
  readonly sounds: readonly SoundId[];
}

export interface BarLine {
  readonly timeUs: number;
  readonly position: number;
}

/** A stretch of constant motion. In a stop both rates are 0. */
export interface MotionSegment {
  readonly timeUs: number;
  readonly bpm: number;
  readonly beat: number;
  readonly beatsPerUs: number;
  readonly position: number;
  /** `beatsPerUs` times the `#SCROLL` factor, so it may be 0 or negative. */
  readonly positionPerUs: number;
}

export interface SpacingPoint {
  readonly beat: number;
  readonly factor: number;
}

export type BgaLayer = 'base' | 'overlay' | 'secondOverlay' | 'miss';

export interface ImageCue {
  readonly timeUs: number;
  /** An index into `Chart.images`; null clears the layer. */
  readonly image: number | null;
  readonly crop?: Crop | undefined;
}

/** `#BGAxx`: a part of a picture, and where it goes on the canvas of 256 by 256. All in pixels. */
export interface Crop {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly toX: number;
  readonly toY: number;
}
