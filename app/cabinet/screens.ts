import type { CourseRun, GameMode } from '../model/game.ts';
import type { ChartInfo } from '../rules/chart/chart.ts';
import type { Side } from '../rules/chart/lanes.ts';
import type { LinkSong } from '../net/link/messages.ts';
import type { OperatorScreen } from '../operator/operator-screen.ts';
import type { PlaySetup, PlaySide } from '../rules/play/play-setup.ts';
import type { PlayResult } from '../rules/play/result.ts';
import type { Best } from '../rules/play/best.ts';
import type { TextSetting } from '../model/settings/text-settings.ts';
import type { MonitorCheckPlan, MonitorReading } from '../rules/timing/monitor-check.ts';

export type Screen =
  | { readonly name: 'boot'; readonly sinceUs: number | null }
  | MonitorCheckScreen
  | AttractScreen
  | EntryScreen
  | CardScreen
  | ModeScreen
  | SelectScreen
  | LoadingScreen
  | PlayScreen
  | ResultScreen
  | CourseResultScreen
  | { readonly name: 'game-over' }
  | TextScreen
  | PinScreen
  | OperatorScreen;

/** From loading to the result, where a retry needs the song's sounds and images again. */
export function holdsSong({ name }: Screen): boolean {
  return name === 'loading' || name === 'play' || name === 'result';
}

export interface MonitorCheckScreen {
  readonly name: 'monitor-check';
  readonly plan: MonitorCheckPlan;
  /** Tells one run from the next. */
  readonly startedUs: number;
  readonly outcome: { readonly reading: MonitorReading; readonly goOnAtUs: number } | null;
  readonly returnTo: OperatorScreen | null;
}

export interface AttractScreen {
  readonly name: 'attract';
  readonly page: 'title' | 'ranking';
}

export interface EntryScreen {
  readonly name: 'entry';
  readonly readySides: readonly Side[];
}

export interface CardScreen {
  readonly name: 'card';
  readonly side: Side;
  readonly card: string;
  /** While `waiting`, the records or the score server are being asked. */
  readonly step: 'waiting' | 'pin' | 'choose' | 'repeat';
  readonly digits: string;
  /** What was chosen, while it is being repeated. */
  readonly chosen: string;
  /** The digit that the turntable is on. */
  readonly dial: number;
  /** From the operator menu, the card is to be given to the profile in hand. */
  readonly returnTo: EntryScreen | SelectScreen | OperatorScreen;
}

export interface ModeScreen {
  readonly name: 'mode';
  readonly mode: GameMode;
  readonly isDouble: boolean;
}

/** The event's song list, or one of the operator's courses by its index. */
export type ListId = 'event' | number;

export interface SelectScreen {
  readonly name: 'select';
  /** The sides whose options are in view, and the line that each side is on. */
  readonly optionSides: readonly Side[];
  readonly optionCursors: readonly [number, number];
  readonly menu: { readonly page: 'song' | 'practice' | 'plays'; readonly cursor: number } | null;
  /** While the operator is choosing the charts of a list, and nobody plays. */
  readonly picking: { readonly list: ListId; readonly returnTo: OperatorScreen } | null;
}

export interface Practice {
  /** Counted from 1. */
  readonly firstMeasure: number;
  /** Null runs to the end. */
  readonly measureCount: number | null;
  readonly loops: boolean;
}

export type PlayRequest =
  | {
      readonly kind: 'chart';
      readonly path: string;
      readonly autoplay: boolean;
      /** The side whose key started it, for when the player's options leave that open. */
      readonly side: PlaySide;
      readonly practice?: Practice;
    }
  | { readonly kind: 'link'; readonly song: LinkSong }
  | { readonly kind: 'replay'; readonly path: string }
  | { readonly kind: 'demo' };

export interface LoadingScreen {
  readonly name: 'loading';
  readonly request: PlayRequest;
  readonly info: ChartInfo | null;
  readonly coverUrl: string | null;
  /** From 0 to 1. */
  readonly progress: number;
  /** The latest sign that the load is getting on. */
  readonly movedAtUs: number;
}

export interface PlayScreen {
  readonly name: 'play';
  readonly request: PlayRequest;
  /** Whether it begins again as soon as it has ended. */
  readonly isRetrying: boolean;
  /** When each side last tapped START and nothing else, for telling a double tap. */
  readonly startTappedUs: readonly [number | null, number | null];
}

export interface PlayerScore {
  readonly side: Side;
  readonly name: string | null;
  readonly setup: PlaySetup;
  readonly result: PlayResult;
  readonly bestBefore: Best | null;
  /** Null for what is not kept: autoplay, practice and replays. */
  readonly playId: string | null;
}

export interface FinishedPlay {
  readonly info: ChartInfo;
  readonly coverUrl: string | null;
  readonly scores: readonly PlayerScore[];
}

export interface ResultScreen extends FinishedPlay {
  readonly name: 'result';
  readonly request: PlayRequest;
  readonly sinceUs: number;
}

export interface CourseResultScreen {
  readonly name: 'course-result';
  readonly run: CourseRun;
}

export type TextPurpose =
  | { readonly kind: 'search' | 'new-profile' | 'new-course' | 'table-url' | TextSetting }
  | { readonly kind: 'card-name'; readonly from: CardScreen }
  | { readonly kind: 'guest-name'; readonly side: Side };

export interface TextScreen {
  readonly name: 'text';
  readonly purpose: TextPurpose;
  readonly text: string;
  /** The place on the ring of characters that the turntable moves along. */
  readonly ringIndex: number;
  /** Whether a keyboard's keys are letters, rather than the cabinet's controls. */
  readonly isTyped: boolean;
  /** Null goes on with the game. */
  readonly returnTo: SelectScreen | OperatorScreen | null;
}

export interface PinScreen {
  readonly name: 'pin';
  readonly purpose: 'unlock' | 'choose' | 'repeat';
  readonly digits: string;
  /** What was chosen, while it is being repeated. */
  readonly chosen: string;
  readonly untilUs: number;
  readonly returnTo: Screen;
}
