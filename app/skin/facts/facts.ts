// All that any look knows of a play. It is plain data. A time is on the clock of `nowUs`, unless it
// is a chart's, and is null for what has not happened.
import type { ChartInfo, Crop, LongNoteType } from '../../rules/chart/chart.ts';
import type { Lane, Side } from '../../rules/chart/lanes.ts';
import type { Best } from '../../rules/play/best.ts';
import type { PlayLamp } from '../../rules/play/engine.ts';
import type { PlayOptions } from '../../rules/play/play-setup.ts';
import type { PressMark } from '../../rules/play/press-marks.ts';
import type { Grade } from '../../rules/rule-sets/grade.ts';
import type { GaugeRules } from '../../rules/rule-sets/play-rules.ts';
import type { Windows } from '../../rules/rule-sets/windows.ts';

/** What only the cabinet knows of a player and their song. */
export interface PlayerFacts {
  readonly name: string;
  readonly best: Best | null;
  /** Such as `★12`. Empty if no table has the chart. */
  readonly tableLevel: string;
  /** Stages count from 1. */
  readonly course: { readonly stage: number; readonly stageCount: number } | null;
}

/** What holds for a whole play. */
export interface FixedFacts {
  readonly info: ChartInfo;
  readonly sha256: string;
  readonly md5: string;
  readonly noteCount: number;
  /** Taps and long notes of the keys, then of the turntables. */
  readonly noteKinds: readonly number[];
  /** In notes a second. */
  readonly density: { readonly peak: number; readonly mean: number; readonly end: number };
  readonly lastNoteUs: number;
  readonly endUs: number;
  /** 0 is very hard, and 4 very easy. */
  readonly rank: number;
  readonly total: number;
  readonly hasStops: boolean;
  readonly hasRandom: boolean;
  readonly windows: Windows;
  readonly options: PlayOptions;
  readonly keyOrders: readonly (string | null)[];
  readonly isReplay: boolean;
  /** The chart time at which this play began to be shown, or null if it has no lead-in. */
  readonly leadInFromUs: number | null;
  /** Our own side, where two play. */
  readonly seat: Side | null;
  readonly player: Omit<PlayerFacts, 'best'>;
  readonly best: Omit<Best, 'ghost'> | null;
  readonly target: { readonly name: string; readonly exScore: number } | null;
  /** Who plays and at what rate, if that is worth saying. */
  readonly playLabel: string;
  /** The rules and the era. */
  readonly judgingLabel: string;
  /** What can be done and with which buttons, by turns, in the player's language. */
  readonly help: readonly string[];
}

export interface LaneFacts {
  /** One of these two is null. */
  pressedAtUs: number | null;
  releasedAtUs: number | null;
  heldAtUs: number | null;
  mineAtUs: number | null;
  /** Of a hell charge note that is passing. */
  hell: { readonly isHeld: boolean; readonly sinceUs: number; latestUs: number } | null;
  /** The latest of each grade, best first. */
  readonly gradedAtUs: (number | null)[];
  /** But for a note that was let past. */
  latest: JudgementFacts | null;
}

export interface JudgementFacts {
  readonly grade: Grade;
  /** Negative is early. */
  readonly offsetUs: number;
  readonly combo: number;
  readonly atUs: number;
}

/** Covers are shares of a whole lane. */
export interface ScrollFacts {
  readonly lanesPerBeat: number;
  readonly cover: number;
  /** As it is set, whether or not it is on. */
  readonly coverSetting: number;
  readonly hidden: number;
  readonly lift: number;
}

/** What the window and the cabinet say, frame by frame. */
export interface Surroundings {
  readonly isWide: boolean;
  readonly hasBga: boolean;
  readonly hasCover: boolean;
  readonly hasBanner: boolean;
  readonly holdsStart: boolean;
  readonly ticker: string;
  readonly framesPerSecond: number;
  readonly uptimeUs: number;
  /** From the year to the second. */
  readonly localTime: readonly number[];
}

export type Milestone =
  'fullGauge' | 'decided' | 'stopped' | 'A' | 'AA' | 'AAA' | 'best' | 'target';

/** The part of the facts that has ids, and that a skin's scripts are sent. */
export interface Figures {
  readonly song: FixedFacts;
  readonly around: Surroundings;
  readonly nowUs: number;
  readonly chartUs: number;
  readonly bpm: number;
  readonly beatsSinceBar: number;
  readonly scroll: ScrollFacts;
  readonly showsBga: boolean;
  readonly judgeOffsetMs: number;
  readonly score: {
    readonly exScore: number;
    readonly judgedCount: number;
    readonly maxCombo: number;
    readonly counts: Readonly<Record<Grade, number>>;
    readonly earlyCounts: Readonly<Record<Grade, number>>;
    readonly slips: { readonly fast: number; readonly slow: number };
    /** What these two had after as many notes. */
    readonly bestSoFar: number;
    readonly targetSoFar: number;
  };
  readonly gauge: {
    readonly kind: GaugeRules['kind'];
    readonly percent: number;
    readonly clearPercent: number;
  };
  readonly lamp: PlayLamp;
  readonly reachedAtUs: Readonly<Partial<Record<Milestone, number | null>>>;
  readonly lanes: readonly Readonly<LaneFacts>[];
  /** These two are by side. Angles are anticlockwise. */
  readonly judgements: readonly (JudgementFacts | null)[];
  readonly turntableDegrees: readonly number[];
}

export type BodyState = 'waiting' | 'held' | 'regained' | 'draining';

/** Heights are above the judge line, in whole lanes. */
export interface NoteInView {
  readonly lane: Lane;
  readonly kind: 'tap' | 'mine' | LongNoteType;
  readonly height: number;
  readonly tailHeight: number;
  readonly body: BodyState;
  readonly isMissed: boolean;
}

export interface InView {
  readonly barHeights: readonly number[];
  readonly notes: readonly NoteInView[];
  readonly marks: readonly (PressMark & { readonly height: number })[];
}

/** The renderer owns the texture. Its version rises whenever its pixels change. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly texture: { readonly id: number; readonly version: number };
  readonly isVideo?: boolean;
}

export interface BgaFacts {
  /** The first is the base, and the others lie over it. */
  readonly layers: readonly ({ readonly picture: Picture; readonly crop?: Crop } | undefined)[];
  readonly isDimmed: boolean;
}

export interface Graphs {
  /** For each second, a count of each kind of note. */
  readonly noteKinds: readonly (readonly number[])[];
  /** For each second: notes to come, PGREAT, then GREAT to POOR early, then the same late. */
  readonly judgements: readonly (readonly number[])[];
  /** The speed of the scroll from each time on, in BPM. */
  readonly speeds: readonly { readonly timeUs: number; readonly bpm: number }[];
  /** Oldest first. Negative is early. */
  readonly recentErrorsMs: readonly number[];
}

export interface PlayFacts extends Figures {
  readonly inView: InView;
  readonly graphs: Graphs;
  readonly bga: BgaFacts;
}
