import type { PlaySide } from '../rules/play/play-setup.ts';
import { t, type UiText } from '../ui-text.ts';
import { DENSITY_STEPS } from './library/song.ts';
import type { Course } from './library/wheel.ts';
import type { Model } from './model.ts';
import type { Player } from './players/player.ts';
import type { Board } from './records/plays.ts';
import type { Settings } from './settings/settings.ts';
import { hasFailed, type FinishedPlay, type PlayerScore, type Practice } from './song-play.ts';

export const GAME_MODES = ['standard', 'free', 'timed', 'course', 'link'] as const;
export type GameMode = (typeof GAME_MODES)[number];

/** In standard mode, a first stage up to this level may be failed. */
const FORGIVEN_LEVEL = 5;
/** Clearing a final stage from this level up earns an extra one. */
export const EXTRA_STAGE_LEVEL = 8;

export type CourseStanding = Pick<PlayerScore, 'side' | 'result'>;

export interface CourseRun {
  readonly course: Course;
  /** Whose key started it. */
  readonly side: PlaySide;
  /** Where those who played stood after each stage so far. */
  readonly stages: readonly (readonly CourseStanding[])[];
}

/** One credit, from entry to game over. At home there is a single game that never ends. */
export interface Game {
  /** Null until the players have chosen. */
  readonly mode: GameMode | 'home' | null;
  readonly board: Board | null;
  readonly isDouble: boolean;
  /** Whether its player has asked for link play. */
  readonly isLinked: boolean;
  /** One or two, the left side first. */
  readonly players: readonly Player[];
  readonly stagesPlayed: number;
  /** When a timed game is up. */
  readonly endsAtUs: number | null;
  readonly course: CourseRun | null;
  /** How many songs in a row the timer has chosen that did not begin. */
  readonly failedPicks: number;
  readonly isOver: boolean;
  /** These two are chosen in the song menu, at home. */
  readonly autoplay: boolean;
  readonly practice: PracticeChoice;
}

/** Its range is in the steps of a chart's density graph, and the last is not included. */
export interface PracticeChoice extends Pick<Practice, 'loops' | 'raisesRate'> {
  readonly fromStep: number;
  readonly toStep: number;
}

/** Which ranking the cabinet plays for. At home there is none. */
export function boardOf({ coinMode, isEventOn }: Settings): Board | null {
  if (isEventOn) return 'event';
  return coinMode === 'home' ? null : 'house';
}

export function shownBoardOf(settings: Settings): Board {
  return boardOf(settings) ?? 'house';
}

export function newGame(board: Board | null, player: Player): Game {
  return {
    mode: board ? null : 'home',
    board,
    isDouble: false,
    isLinked: false,
    players: [player],
    stagesPlayed: 0,
    endsAtUs: null,
    course: null,
    failedPicks: 0,
    isOver: false,
    autoplay: false,
    practice: { fromStep: 0, toStep: DENSITY_STEPS / 8, loops: true, raisesRate: false },
  };
}

/** Free mode gives up one stage for the promise of all the others. */
export function stagesOf(mode: 'standard' | 'free' | 'link', { stages }: Settings): number {
  return mode === 'free' ? Math.max(1, stages - 1) : stages;
}

/** For every screen that asks something of a player, but the song list. */
const MENU_SECONDS = 30;

/** Null at home, and with the timers off. */
export function selectSecondsOf({ game, settings }: Model): number | null {
  return game?.board && settings.selectSeconds > 0 ? settings.selectSeconds : null;
}

export function menuSecondsOf(model: Model): number | null {
  return selectSecondsOf(model) && MENU_SECONDS;
}

export function afterStage(game: Game, play: FinishedPlay, settings: Settings): Game {
  const played = { ...game, stagesPlayed: game.stagesPlayed + 1 };
  if (game.course) {
    const stages = [...game.course.stages, play.scores];
    return { ...played, course: { ...game.course, stages } };
  }
  return { ...played, isOver: !goesOn(played, play, settings) };
}

/** A stage whose result never came counts as cleared, and earns no extra one. */
export function afterLostStage({ mode, stagesPlayed }: Game, settings: Settings): Partial<Game> {
  const isCounted = mode === 'standard' || mode === 'free' || mode === 'link';
  const isOver = isCounted ? stagesPlayed + 1 >= stagesOf(mode, settings) : mode === 'course';
  return { stagesPlayed: stagesPlayed + 1, isOver };
}

/** Where two play, one clear carries both. */
function goesOn({ mode, stagesPlayed }: Game, play: FinishedPlay, settings: Settings): boolean {
  if (mode === 'free' || mode === 'link') return stagesPlayed < stagesOf(mode, settings);
  if (mode !== 'standard') return true;

  const { level } = play.info;
  const isCleared = !hasFailed(play);
  const stagesLeft = stagesOf(mode, settings) - stagesPlayed;
  if (stagesLeft > 0) return isCleared || (stagesPlayed === 1 && level <= FORGIVEN_LEVEL);
  return stagesLeft === 0 && isCleared && level >= EXTRA_STAGE_LEVEL;
}

/** The name of the stage that comes next; null where stages are not counted. */
export function stageLabel(game: Game, settings: Settings): UiText | null {
  const { mode, course, stagesPlayed } = game;
  if (course) return t`Stage ${course.stages.length + 1} of ${course.course.stages.length}`;
  if (mode !== 'standard' && mode !== 'free' && mode !== 'link') return null;

  const stagesLeft = stagesOf(mode, settings) - stagesPlayed;
  if (stagesLeft <= 0) return t`Extra stage`;
  return stagesLeft === 1 ? t`Final stage` : t`Stage ${stagesPlayed + 1}`;
}
