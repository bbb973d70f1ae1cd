// Where the wheel stands. Its rows come a page at a time, as `wheelQueryOf` asks for them.
import type { CabinetEvent } from '../cabinet/events.ts';
import type { SelectScreen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { wrapIndex } from '../cycle.ts';
import type { ChartEntry, Song } from '../model/library/song.ts';
import { hasRivals, isLinked } from '../model/link.ts';
import type { Shelf, WheelPlace, WheelQuery, WheelRow } from '../model/library/wheel.ts';

interface Stop {
  readonly shelf: Shelf;
  readonly title: string;
  readonly index: number;
}

export interface Wheel extends Stop {
  /** The shelves that lead to this one. */
  readonly trail: readonly Stop[];
  /** Once it has been turned, it holds on to its row while a scan adds others. */
  readonly isHeld: boolean;
  /** Which of a song's charts is wanted. */
  readonly chart: number;
}

export const ROWS_IN_VIEW = 9;

export const SELECT_SCREEN: SelectScreen = {
  name: 'select',
  optionSides: [],
  optionCursors: [0, 0],
  menu: null,
  picking: null,
};

/** It opens on all songs, one step below the top. In course mode there is nothing but courses. */
export function newWheel(kind: 'all' | 'courses' = 'all'): Wheel {
  const top: Stop = { shelf: { kind: 'top' }, title: 'Folders', index: 0 };
  const [title, trail] = kind === 'all' ? ['All songs', [top]] : ['Courses', []];
  return { shelf: { kind }, title, index: 0, trail, isHeld: false, chart: 0 };
}

/** Back to where the game in hand begins. */
export function withNewWheel(state: CabinetState): CabinetState {
  const wheel = newWheel(state.game?.mode === 'course' ? 'courses' : 'all');
  return { ...state, wheel, wheelPage: null };
}

export function wheelQueryOf(state: CabinetState): WheelQuery {
  const { wheel, screen, lists } = state;
  const game = screen.name === 'select' && screen.picking ? null : state.game;
  const [player, rival] = game?.players ?? [];
  const isAtHome = game?.mode === 'home';
  const isLinking = game !== null && isLinked(state);
  const isForBoth = !game || (isAtHome && !rival && !isLinking);
  const hasCourses = (isAtHome && !isLinking) || game?.mode === 'course';

  return {
    shelf: wheel.shelf,
    sort: player?.options.sort ?? 'title',
    profileId: player?.profileId ?? null,
    sides: isForBoth ? null : game.isDouble ? 2 : 1,
    only: game?.board === 'event' ? eventChartsOf(state) : null,
    sharedAs: isLinking && hasRivals(state) ? state.link.shared : null,
    ownCourses: hasCourses ? lists.courses : null,
    listsMissing: !game?.board,
  };
}

/** What a guest would be shown of a shelf. */
export function stockQueryOf(
  state: CabinetState,
  kind: 'all' | 'courses',
  sides: 1 | 2,
): WheelQuery {
  const forAnyone = {
    sort: 'title',
    profileId: null,
    sharedAs: null,
    listsMissing: false,
  } as const;
  const ownCourses = state.lists.courses;
  return { ...forAnyone, shelf: { kind }, sides, only: eventChartsOf(state), ownCourses };
}

/** Null if every chart may be played, as it may while the event's list is empty. */
export function eventChartsOf({ settings, lists }: CabinetState): string[] | null {
  const isRestricted = settings.isEventOn && lists.event.length > 0;
  return isRestricted ? lists.event.map(({ sha256 }) => sha256) : null;
}

export function wheelPlaceOf(state: CabinetState): WheelPlace {
  const { index, isHeld } = state.wheel;
  return { index, id: isHeld ? (selectedRow(state)?.id ?? null) : null };
}

export function selectedRow({ wheel, wheelPage }: CabinetState): WheelRow | undefined {
  return wheelPage?.rows[wheel.index];
}

/** A song with fewer charts than the wheel asks for gives its last, and the wish is kept. */
export function chartOfSong({ charts }: Song, { chart }: Wheel): ChartEntry {
  return charts[Math.min(chart, charts.length - 1)] ?? charts[0];
}

export function selectedChart(state: CabinetState): ChartEntry | undefined {
  const row = selectedRow(state);
  return row?.kind === 'song' ? chartOfSong(row, state.wheel) : undefined;
}

/** The wheel may have turned on since the page was asked for, and the row may have moved. */
export function withPage(
  state: CabinetState,
  { shelf, asked, page }: Extract<CabinetEvent, { kind: 'wheel-page' }>,
): CabinetState {
  const { wheel } = state;
  if (shelf !== wheel.shelf) return state;
  const index = wrapIndex(wheel.index, page.centre - asked.index, page.total);
  return { ...state, wheelPage: page, wheel: index === wheel.index ? wheel : { ...wheel, index } };
}

export function turned(state: CabinetState, steps: number): CabinetState {
  const { wheel, wheelPage } = state;
  const index = wrapIndex(wheel.index, steps, wheelPage?.total ?? 0);
  return wheelPage ? { ...state, wheel: { ...wheel, index, isHeld: true } } : state;
}

export function withChartChanged(state: CabinetState, steps: number): CabinetState {
  const row = selectedRow(state);
  if (row?.kind !== 'song') return state;
  const shown = row.charts.indexOf(chartOfSong(row, state.wheel));
  const chart = wrapIndex(shown, steps, row.charts.length);
  return { ...state, wheel: { ...state.wheel, chart, isHeld: true } };
}

/** One search takes the place of the last, so that a single press leads back out. */
export function openShelf(state: CabinetState, shelf: Shelf, title: string): CabinetState {
  const { wheel } = state;
  const here = { shelf: wheel.shelf, title: wheel.title, index: wheel.index };
  const trail = here.shelf.kind === 'search' ? wheel.trail : [...wheel.trail, here];
  const opened = { ...wheel, shelf, title, trail, index: 0, isHeld: false };
  return { ...state, wheel: opened, wheelPage: null };
}

export function closeShelf(state: CabinetState): CabinetState {
  const { wheel } = state;
  const outer = wheel.trail.at(-1);
  if (!outer) return state;
  const closed = { ...wheel, ...outer, trail: wheel.trail.slice(0, -1), isHeld: true };
  return { ...state, wheel: closed, wheelPage: null };
}
